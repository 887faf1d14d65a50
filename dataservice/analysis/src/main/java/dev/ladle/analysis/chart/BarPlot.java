package dev.ladle.analysis.chart;

import static dev.ladle.analysis.chart.Easel.GAP;
import static dev.ladle.analysis.chart.Easel.LINE;

import dev.ladle.drawing.Area;
import dev.ladle.drawing.Ink;
import dev.ladle.drawing.Point;
import java.util.ArrayList;
import java.util.List;

/** Bars stand if their labels fit below them, and otherwise lie. */
final class BarPlot implements Plot {
    private static final double THINNEST = 3;
    private static final double THICKEST = 72;
    private static final double FILLED = 0.76;
    private static final double ROOM_FOR_AXES = 64;

    private final Easel easel;
    private final Shown shown;
    private final Axes axes;
    private boolean standing;

    BarPlot(Easel easel, Shown shown) {
        this.easel = easel;
        this.shown = shown;
        axes = new Axes(easel);
    }

    @Override
    public void fit(Area area) {
        shown.limitSeries(Palette.SERIES, true);
        double thinnest = sideBySide() * THINNEST / FILLED;
        double slot = (area.width() - ROOM_FOR_AXES) / shown.categories().size();
        standing = slot >= thinnest
                && (shown.chart.is(Chart.Trait.ORDERED) || easel.widest(shown.categories()) + GAP <= slot);
        if (!standing) {
            shown.keepLargestCategories(
                    (int) Math.max(1, (area.height() - ROOM_FOR_AXES) / Math.max(LINE - 1, thinnest)));
        }
    }

    @Override
    public List<Mark> paint(Area area) {
        Chart.Titles titles = shown.chart.titles();
        double steps = standing ? area.height() / Axes.ROOM_FOR_A_TICK_UP : area.width() / Axes.ROOM_FOR_A_TICK_ACROSS;
        Scale scale = Scale.covering(shown.extent(), true, shown.whole(), (int) steps);
        Area plot;
        if (standing) {
            plot = axes.valuesUp(axes.titles(area, titles.values(), titles.categories()), scale);
            axes.categoriesAcross(plot, shown.categories());
        } else {
            plot = axes.categoriesDown(axes.titles(area, titles.categories(), titles.values()), shown.categories());
            plot = Easel.inset(plot, 0, 0, axes.overhang(scale), 0);
            axes.valuesAcross(plot, scale);
        }
        List<Mark> marks = new ArrayList<>();
        for (int s = 0; s < shown.series().size(); s++) {
            for (int c = 0; c < shown.categories().size(); c++) {
                if (!Double.isNaN(shown.value(s, c))) {
                    Area bar = bar(plot, scale, s, c);
                    easel.pen().fill(bar, 0, easel.ink(shown.series(), s));
                    paintValue(shown.value(s, c), bar, plot);
                    marks.add(shown.mark(s, c, new Mark.Box(bar)));
                }
            }
        }
        return marks;
    }

    private int sideBySide() {
        return shown.stacked() ? 1 : shown.series().size();
    }

    private Area bar(Area plot, Scale scale, int series, int category) {
        double slot =
                (standing ? plot.width() : plot.height()) / shown.categories().size();
        double thickness = Math.min(THICKEST, slot * FILLED / sideBySide());
        double from = (category + 0.5) * slot + thickness * ((shown.stacked() ? 0 : series) - sideBySide() / 2.0);
        double to = from + thickness - (thickness > 2 * THINNEST ? 1 : 0);
        double base = shown.base(series, category);
        double top = shown.top(series, category);
        return standing
                ? Area.between(
                        new Point(plot.x() + from, Axes.y(plot, scale, base)),
                        new Point(plot.x() + to, Axes.y(plot, scale, top)))
                : Area.between(
                        new Point(Axes.x(plot, scale, base), plot.y() + from),
                        new Point(Axes.x(plot, scale, top), plot.y() + to));
    }

    /** Beyond the end of a lone series' bar, or within it where the plot ends. */
    private void paintValue(double value, Area bar, Area plot) {
        String text = Figures.brief(value);
        double width = easel.width(text);
        if (shown.series().size() > 1 || (standing && bar.width() < easel.width("-888M"))) {
            return;
        }
        double reach = Math.copySign(standing ? LINE / 2 : (width + GAP) / 2, value + 0.0);
        Point outside = beyondEnd(bar, reach, reach);
        boolean fits = plot.contains(beyondEnd(bar, reach, 2 * reach));
        Point at = fits ? outside : beyondEnd(bar, reach, -reach);
        if (fits || bar.contains(beyondEnd(bar, reach, -2 * reach))) {
            Ink ink = fits ? easel.palette().muted() : Palette.on(easel.ink(shown.series(), 0));
            easel.centered(text, at.x(), at.y(), width, ink);
        }
    }

    private Point beyondEnd(Area bar, double direction, double distance) {
        return standing
                ? new Point(bar.center().x(), (direction > 0 ? bar.y() : bar.bottom()) - distance)
                : new Point(
                        (direction > 0 ? bar.right() : bar.x()) + distance,
                        bar.center().y());
    }
}
