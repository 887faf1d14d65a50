package dev.ladle.analysis.report;

import static dev.ladle.analysis.report.PageSetup.MARGIN;
import static dev.ladle.analysis.report.print.PagePen.POINTS_PER_PIXEL;

import dev.ladle.analysis.report.print.Page;
import dev.ladle.analysis.report.print.PagePen;
import dev.ladle.analysis.report.print.Style;
import dev.ladle.analysis.report.print.TextLine;
import dev.ladle.drawing.Area;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Lays a report out, a page at a time. A row stays on one page with the headings before it and the totals after it. */
final class Pages implements Source<Page> {
    private static final double EDGE = 24;
    private static final double ROOM_FOR_THE_NUMBER = 100;

    private final Content content;
    private final Look look = Look.usual();
    private final Blocks blocks;
    private final Block header;
    private final Block footer;
    private final Block captions;
    private final double top;
    private final double bottom;
    private final Source<Band> bands;

    /** What is to be kept together, and has not been painted yet. */
    private final Deque<Item> waiting = new ArrayDeque<>();

    /** The headings of the groups that have begun, outermost first. */
    private final List<Band.Heading> open = new ArrayList<>();

    private @Nullable Band ahead;
    private int linesPainted;
    private boolean begun;

    private record Item(Band band, Block block) {}

    Pages(Content content) {
        this.content = content;
        PageSetup setup = content.page;
        blocks = new Blocks(content, look);
        header = text(setup.header(), setup.textWidth(), look.margin());
        footer = text(setup.footer(), setup.textWidth() - ROOM_FOR_THE_NUMBER, look.margin());
        captions = blocks.captions();
        top = EDGE + header.height() + 12;
        bottom = setup.height() - EDGE - footer.height() - 10;
        requireRoom(top + captions.height(), "The header, the footer and the captions leave");
        bands = content.bands();
        ahead = bands.next();
    }

    /** No page has room for more. */
    long mostRowsOnAPage() {
        return (long) ((bottom - top) / blocks.message("").height()) + 1;
    }

    @Override
    public @Nullable Page next() {
        if (begun && !hasMore()) {
            return null;
        }
        Page page = blank();
        header.paint(page, EDGE);
        boolean first = !begun;
        begun = true;
        double y = first ? paintOpening(page) : top;
        // The opening may leave too little room for the table to start.
        if (first && hasMore() && !startsAt(y + captions.height())) {
            return page;
        }
        y += captions.paint(page, y);
        if (content.rowCount == 0) {
            blocks.message(Content.NO_ROWS).paint(page, y);
        } else {
            fill(page, y + paintContinued(page, y));
        }
        return page;
    }

    Page blank() {
        return new Page(content.page.width(), content.page.height());
    }

    /** Adds the footer and the number. The count of pages is empty if it is not known. */
    Page numbered(Page page, int number, OptionalInt count) {
        footer.paint(page, page.height() - EDGE - footer.height());
        Style style = look.margin();
        TextLine line = style.setter().set("Page " + number + (count.isPresent() ? " of " + count.getAsInt() : ""));
        page.write(
                line,
                page.width() - MARGIN - line.width(style.size()),
                page.height() - EDGE - style.lineHeight() / 2,
                style);
        return page;
    }

    private double paintOpening(Page page) {
        double y = top;
        if (!content.title.isBlank()) {
            y += text(content.title, content.page.textWidth(), look.title()).paint(page, y) + 10;
            requireRoom(y, "The title leaves");
        }
        if (content.chart.isPresent()) {
            double height = content.page.chartHeight();
            Area frame = new Area(
                    MARGIN / POINTS_PER_PIXEL,
                    y / POINTS_PER_PIXEL,
                    content.page.textWidth() / POINTS_PER_PIXEL,
                    height / POINTS_PER_PIXEL);
            var _ = content.chart.get().draw(new PagePen(page, look.regular(), look.bold()), frame, false);
            y += height + 8;
        }
        return y;
    }

    private double paintContinued(Page page, double y) {
        if (hasMore() && waiting.element().band() instanceof Band.Heading next) {
            closeGroupsBelow(next.depth() - 1);
        }
        double height = 0;
        for (Band.Heading heading : open) {
            height += blocks.continued(heading).paint(page, y + height);
        }
        return height;
    }

    /** Paints at least one line, so that the report comes to an end. */
    private void fill(Page page, double start) {
        double y = start;
        do {
            while (!waiting.isEmpty()) {
                Block block = waiting.element().block();
                int fitting = (int) ((bottom - y - block.height(0)) / block.lineHeight() + 0.001);
                int lines = Math.min(block.lines() - linesPainted, y > start ? fitting : Math.max(1, fitting));
                if (lines <= 0) {
                    return;
                }
                y += block.paint(page, y, linesPainted, lines);
                linesPainted += lines;
                if (linesPainted < block.lines()) {
                    return;
                }
                linesPainted = 0;
                if (waiting.remove().band() instanceof Band.Heading heading) {
                    closeGroupsBelow(heading.depth() - 1);
                    open.add(heading);
                }
            }
        } while (hasMore() && startsAt(y) && !asksForNewPage());
    }

    /** Whether what waits can start here: all of it, or its headings and some lines if no page has room for all. */
    private boolean startsAt(double y) {
        double all = waiting.stream().mapToDouble(item -> item.block().height()).sum();
        if (y + all <= bottom) {
            return true;
        }
        double headings = waiting.stream()
                .filter(item -> item.band() instanceof Band.Heading)
                .mapToDouble(item -> item.block().height())
                .sum();
        return all > (bottom - top) * 0.6 && y + headings + captions.height(3) <= bottom;
    }

    private boolean asksForNewPage() {
        return waiting.stream().anyMatch(item -> item.band() instanceof Band.Heading heading && heading.newPage());
    }

    /** Takes the next row with its headings and totals, once the last has been painted. */
    private boolean hasMore() {
        if (waiting.isEmpty()) {
            while (ahead != null
                    && (waiting.isEmpty()
                            || waiting.getLast().band() instanceof Band.Heading
                            || ahead instanceof Band.Totals)) {
                waiting.add(new Item(ahead, blocks.of(ahead)));
                ahead = bands.next();
            }
        }
        return !waiting.isEmpty();
    }

    private void closeGroupsBelow(int depth) {
        open.removeIf(heading -> heading.depth() > depth);
    }

    private void requireRoom(double y, String culprit) {
        if (bottom - y < content.page.height() * 0.45) {
            throw new LadleException(culprit + " too little room on the page. Use fewer words or larger paper.");
        }
    }

    private static Block text(String text, double width, Style style) {
        return new Block(List.of(Block.Cell.wrapped(text, 0, width, style)), style.lineHeight(), Block.Trim.NONE);
    }
}
