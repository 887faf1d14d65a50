package dev.ladle.analysis.chart;

import dev.ladle.drawing.Area;
import dev.ladle.drawing.Ink;
import dev.ladle.drawing.Point;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** A dot for each category, placed across by the first series and up by each of the others. */
record ScatterPlot(Easel easel, Shown shown) implements Plot {
    @Override
    public void fit(Area area) {
        shown.keepFirstSeries(Palette.SERIES + 1);
        int all = shown.categories().size();
        shown.keepCategories(c ->
                !Double.isNaN(shown.value(0, c)) && upright().anyMatch(s -> !Double.isNaN(shown.value(s, c))));
        shown.noteLeftOut(all - shown.categories().size(), "group that lacks a value", "groups that lack a value");
    }

    @Override
    public int firstInLegend() {
        return 1;
    }

    @Override
    public List<Mark> paint(Area area) {
        Axes axes = new Axes(easel);
        List<Shown.Name> named = shown.series().subList(1, shown.series().size());
        DoubleSummaryStatistics heights =
                upright().boxed().flatMapToDouble(shown::values).summaryStatistics();
        Scale up = Scale.covering(heights, false, shown.whole(), (int) (area.height() / Axes.ROOM_FOR_A_TICK_UP));
        Scale across = Scale.covering(shown.values(0).summaryStatistics(), false, shown.whole(), (int)
                (area.width() / Axes.ROOM_FOR_A_TICK_ACROSS));
        String title = named.size() == 1
                ? named.getFirst().label()
                : shown.chart.titles().values();
        Area within = axes.titles(area, title, shown.series().getFirst().label());
        Area plot = axes.valuesUp(Easel.inset(within, 0, 0, axes.overhang(across), 0), up);
        axes.valuesAcross(plot, across);
        List<Mark> marks = new ArrayList<>();
        for (int s = 1; s < shown.series().size(); s++) {
            for (int c = 0; c < shown.categories().size(); c++) {
                if (!Double.isNaN(shown.value(s, c))) {
                    Point at = new Point(Axes.x(plot, across, shown.value(0, c)), Axes.y(plot, up, shown.value(s, c)));
                    paintDot(easel, at, shown.categories().size(), easel.ink(named, s - 1));
                    marks.add(shown.mark(s, c, new Mark.Dot(at), "\n" + shown.describe(0, c)));
                }
            }
        }
        return marks;
    }

    /** In a crowd dots are small and faint, so that its density shows. */
    static void paintDot(Easel easel, Point at, int crowd, Ink ink) {
        easel.dot(at, crowd > 500 ? 1.8 : 4, ink.faded(crowd > 500 ? 0.4 : 0.85));
    }

    private IntStream upright() {
        return IntStream.range(1, shown.series().size());
    }
}
