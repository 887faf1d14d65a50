package dev.ladle.analysis.report;

import dev.ladle.analysis.report.print.Style;
import dev.ladle.analysis.report.print.TextLine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Sets a report's bands in the table's columns. */
final class Blocks {
    private final Table table;
    private final ColumnWidths.Fit fit;
    private final Look look;
    private final double width;

    Blocks(Content content, Look usual) {
        this.table = content.table;
        this.width = content.page.textWidth();
        this.fit = new ColumnWidths(content, usual).fit(width);
        this.look = fit.look();
    }

    Block captions() {
        List<Block.Cell> cells = IntStream.range(0, table.columns().size())
                .mapToObj(i -> cell(i, table.columns().get(i).caption(), look.caption(), true))
                .toList();
        return block(cells, look.caption(), new Block.Trim(0, look.size() * 0.5, Look.ACCENT, null, null));
    }

    Block of(Band band) {
        return switch (band) {
            case Band.Heading heading ->
                heading(heading, look.heading(heading.depth()).wrap(heading.text(), room(heading)));
            case Band.Row row -> block(cells(row.cells(), look.cell()), look.cell(), plain());
            case Band.Totals totals -> totals(totals);
        };
    }

    /** For the top of a later page. */
    Block continued(Band.Heading heading) {
        return heading(
                heading,
                List.of(look.heading(heading.depth()).shortened(heading.text(), " (continued)", room(heading))));
    }

    Block message(String text) {
        Style style = look.margin().sized(look.size());
        return block(List.of(Block.Cell.wrapped(text, look.padding(), width, style)), style, plain());
    }

    private Block heading(Band.Heading heading, List<TextLine> lines) {
        Style style = look.heading(heading.depth());
        Block.Trim trim = heading.depth() == 1
                ? new Block.Trim(look.size() * 0.7, look.size() * 0.4, Look.TINT, null, null)
                : new Block.Trim(look.size() * 0.4, look.size() * 0.3, null, null, Look.RULE);
        return block(List.of(new Block.Cell(lines, indent(heading), room(heading), false, style)), style, trim);
    }

    private Block totals(Band.Totals totals) {
        List<Block.Cell> cells = cells(totals.cells(), look.total());
        double room = fit.left(table.labelSpan()) - 2 * look.padding();
        cells.addFirst(Block.Cell.wrapped(totals.label(), look.padding(), room, look.total()));
        Block.Trim trim = totals.depth() == 0
                ? new Block.Trim(look.size() * 0.3, look.size() * 0.5, Look.TINT, Look.ACCENT, null)
                : new Block.Trim(0, look.size() * 0.3, null, Look.RULE, null);
        return block(cells, look.total(), trim);
    }

    private List<Block.Cell> cells(List<String> texts, Style style) {
        List<Block.Cell> cells = new ArrayList<>();
        for (int i = 0; i < texts.size(); i++) {
            if (!texts.get(i).isEmpty()) {
                cells.add(cell(i, texts.get(i), style, table.columns().get(i).wraps()));
            }
        }
        return cells;
    }

    private Block.Cell cell(int column, String text, Style style, boolean wraps) {
        double room = fit.widths().get(column) - 2 * look.padding();
        double left = fit.left(column) + look.padding();
        boolean number = table.columns().get(column).number();
        if (wraps) {
            return new Block.Cell(style.wrap(text, room), left, room, number, style);
        }
        // A number that is broken in two would be misread, so one that is wider than was foreseen gets smaller type.
        Style fitting = style.sized(style.size() * Math.clamp(room / style.width(text), 0.6, 1));
        return new Block.Cell(fitting.wrap(text, room), left, room, number, fitting);
    }

    private Block.Trim plain() {
        return new Block.Trim(0, look.size() * 0.28, null, null, Look.HAIRLINE);
    }

    private double indent(Band.Heading heading) {
        return look.padding() + (heading.depth() - 1) * look.size();
    }

    private double room(Band.Heading heading) {
        return width - indent(heading) - look.padding();
    }

    private static Block block(List<Block.Cell> cells, Style style, Block.Trim trim) {
        return new Block(cells, style.lineHeight(), trim);
    }
}
