package dev.ladle.analysis.chart;

import static dev.ladle.analysis.chart.Easel.GAP;
import static dev.ladle.analysis.chart.Easel.LINE;

import dev.ladle.drawing.Area;
import dev.ladle.drawing.Ink;
import dev.ladle.drawing.Point;
import java.util.ArrayList;
import java.util.List;

/** Slices for the values above zero, and beside them a key with each one's value and share. */
record PiePlot(Easel easel, Shown shown) implements Plot {
    private static final double LEAST_ARC_FOR_A_LABEL = 44;

    @Override
    public void fit(Area area) {
        shown.keepFirstSeries(1);
        int all = shown.categories().size();
        shown.keepCategories(c -> shown.value(0, c) > 0);
        shown.noteLeftOut(
                all - shown.categories().size(), "group with no value above zero", "groups with no value above zero");
        shown.mergeSmallestCategories(Palette.SERIES);
    }

    @Override
    public List<Mark> paint(Area area) {
        List<Shown.Name> slices = shown.categories();
        double largest = shown.values().max().orElse(1);
        double total = shown.values().map(value -> value / largest).sum();
        double figures = easel.width("888.8M   100.0%") + 2 * GAP;
        double keyWidth = Math.min(LINE + easel.widest(slices) + figures, area.width() * 0.55);
        double radius = Math.max(1, Math.min(area.height(), area.width() - keyWidth - 3 * GAP) / 2);
        Point hub = new Point(
                area.center().x() - (keyWidth + 3 * GAP) / 2, area.center().y());
        double line = Math.min(LINE + GAP / 2, area.height() / slices.size());
        Area key = new Area(
                hub.x() + radius + 3 * GAP, hub.y() - line * slices.size() / 2, keyWidth, line * slices.size());
        List<Mark> marks = new ArrayList<>();
        double from = 0;
        for (int c = 0; c < slices.size(); c++) {
            double share = shown.value(0, c) / largest / total;
            Mark.Slice slice = new Mark.Slice(hub, radius, from, from + share);
            Ink ink = easel.ink(slices, c);
            easel.pen().polygon(slice.outline(), ink);
            easel.pen().polyline(slice.outline(), 1, easel.palette().background());
            if (share * Math.TAU * radius * 0.68 >= LEAST_ARC_FOR_A_LABEL) {
                easel.centered(
                        Figures.percent(share),
                        slice.center().x(),
                        slice.center().y(),
                        radius,
                        Palette.on(ink));
            }
            double y = key.y() + (c + 0.5) * line;
            easel.swatch(key.x(), y, ink);
            easel.left(
                    slices.get(c).label(),
                    key.x() + LINE,
                    y,
                    keyWidth - LINE - figures,
                    easel.palette().text());
            easel.right(
                    Figures.brief(shown.value(0, c)),
                    key.right() - figures / 2,
                    y,
                    figures,
                    easel.palette().text());
            easel.right(
                    Figures.percent(share),
                    key.right(),
                    y,
                    figures,
                    easel.palette().muted());
            marks.add(shown.mark(0, c, slice, " (" + Figures.percent(share) + ")"));
            from += share;
        }
        return marks;
    }
}
