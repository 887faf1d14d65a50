package dev.ladle.analysis.chart;

import dev.ladle.drawing.Area;
import dev.ladle.drawing.Pen;
import dev.ladle.drawing.PixelPen;
import dev.ladle.drawing.SvgPen;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What a chart shows, whatever its size and wherever it is drawn.
 *
 * @param categories the labels along the axis, of the slices, of a scatter's dots or of a heat map's rows
 */
public record Chart(Kind kind, List<String> categories, List<Series> series, Titles titles, Set<Trait> traits) {
    public enum Kind {
        BAR("Bar"),
        LINE("Line"),
        AREA("Area"),
        /** The first series runs across, and the others up. A lone series is set over its categories. */
        SCATTER("Scatter"),
        /** Shows the first series. */
        PIE("Pie"),
        /** Has a column for each series. */
        HEAT_MAP("Heat map");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    public enum Trait {
        /** Values add up, as sums and counts do and averages do not. So what has no room can become "Other". */
        ADDITIVE,
        /** Bars and areas stand on each other. */
        STACKED,
        /** The categories are a sequence, such as months, so a label can be skipped. */
        ORDERED
    }

    /** Any of them may be empty. */
    public record Titles(String chart, String categories, String values) {}

    public Chart {
        categories = List.copyOf(categories);
        series = List.copyOf(series);
        traits = Set.copyOf(traits);
        for (Series one : series) {
            if (one.values().size() != categories.size()) {
                throw new IllegalArgumentException("The series " + one.name() + " needs one value for each category");
            }
        }
    }

    public Chart(Kind kind, List<String> categories, List<Series> series, Titles titles) {
        this(kind, categories, series, titles, Set.of());
    }

    public Chart with(Trait trait) {
        Set<Trait> more = EnumSet.of(trait);
        more.addAll(traits);
        return new Chart(kind, categories, series, titles, more);
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    /** Draws within the frame, on whatever background is there. */
    public Drawn draw(Pen pen, Area frame, boolean dark) {
        return new ChartPainter(new Easel(pen, dark)).paint(this, frame);
    }

    public String svg(int width, int height, boolean dark) {
        Area frame = new Area(0, 0, width, height);
        SvgPen pen = new SvgPen();
        drawOnBackground(pen, frame, dark);
        return pen.finish(frame);
    }

    /** Has two pixels for each unit of the size, to stay sharp in print. */
    public byte[] png(int width, int height, boolean dark) {
        Area frame = new Area(0, 0, width, height);
        PixelPen pen = new PixelPen(frame, 2);
        drawOnBackground(pen, frame, dark);
        return pen.finish();
    }

    private void drawOnBackground(Pen pen, Area frame, boolean dark) {
        pen.fill(frame, 0, Palette.of(dark).background());
        draw(pen, frame, dark);
    }
}
