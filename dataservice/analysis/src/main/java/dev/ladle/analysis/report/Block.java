package dev.ladle.analysis.report;

import dev.ladle.analysis.report.print.Page;
import dev.ladle.analysis.report.print.Style;
import dev.ladle.analysis.report.print.TextLine;
import dev.ladle.drawing.Ink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Texts side by side, broken into lines, with what is painted behind them. It can be cut between any two lines. */
record Block(List<Cell> cells, double lineHeight, Trim trim) {
    /** The left side is measured from the margin. */
    record Cell(List<TextLine> lines, double left, double width, boolean atRight, Style style) {
        static Cell wrapped(String text, double left, double width, Style style) {
            return new Cell(style.wrap(text, width), left, width, false, style);
        }
    }

    /** Room that is left above, room within at the top and at the bottom, a background, and rules. */
    record Trim(
            double gap,
            double padding,
            @Nullable Ink background,
            @Nullable Ink above,
            @Nullable Ink below) {
        static final Trim NONE = new Trim(0, 0, null, null, null);
    }

    private static final double RULE = 0.5;

    int lines() {
        int lines = 1;
        for (Cell cell : cells) {
            lines = Math.max(lines, cell.lines().size());
        }
        return lines;
    }

    double height() {
        return height(lines());
    }

    double height(int lines) {
        return trim.gap() + 2 * trim.padding() + lines * lineHeight;
    }

    /** Gives the height that it took. */
    double paint(Page page, double top) {
        return paint(page, top, 0, lines());
    }

    double paint(Page page, double top, int from, int count) {
        double y = top + trim.gap();
        double height = height(count) - trim.gap();
        strip(page, y, height, trim.background());
        strip(page, y - RULE, RULE, trim.above());
        strip(page, y + height - RULE, RULE, trim.below());
        for (Cell cell : cells) {
            for (int i = from; i < Math.min(from + count, cell.lines().size()); i++) {
                TextLine line = cell.lines().get(i);
                // The lines of a right-to-left paragraph begin at the right.
                boolean atRight =
                        cell.atRight() || (line.rightToLeft() && cell.lines().size() > 1);
                double indent = atRight ? cell.width() - line.width(cell.style().size()) : 0;
                double middle = y + trim.padding() + (i - from + 0.5) * lineHeight;
                page.write(line, PageSetup.MARGIN + cell.left() + indent, middle, cell.style());
            }
        }
        return height(count);
    }

    private static void strip(Page page, double y, double height, @Nullable Ink ink) {
        if (ink != null) {
            page.fill(PageSetup.MARGIN, y, page.width() - 2 * PageSetup.MARGIN, height, ink);
        }
    }
}
