package dev.ladle.analysis.chart;

import dev.ladle.drawing.Area;
import dev.ladle.drawing.Ink;
import dev.ladle.drawing.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Lines, areas or dots over the categories. A null breaks a line, and adds nothing to a stack. */
record LinePlot(Easel easel, Shown shown) implements Plot {
    private static final double LEAST_SLOT_FOR_DOTS = 12;

    @Override
    public void fit(Area area) {
        shown.limitSeries(Palette.SERIES, shown.stacked());
    }

    @Override
    public List<Mark> paint(Area area) {
        Axes axes = new Axes(easel);
        Chart.Kind kind = shown.chart.kind();
        Scale scale = Scale.covering(shown.extent(), kind == Chart.Kind.AREA, shown.whole(), (int)
                (area.height() / Axes.ROOM_FOR_A_TICK_UP));
        Area plot = axes.valuesUp(
                axes.titles(
                        area,
                        shown.chart.titles().values(),
                        shown.chart.titles().categories()),
                scale);
        axes.categoriesAcross(plot, shown.categories());
        double slot = plot.width() / shown.categories().size();
        List<Mark> marks = new ArrayList<>();
        for (int s = 0; s < shown.series().size(); s++) {
            List<Point> tops = new ArrayList<>();
            List<Point> bases = new ArrayList<>();
            for (int c = 0; c < shown.categories().size(); c++) {
                double x = plot.x() + (c + 0.5) * slot;
                if (Double.isNaN(shown.value(s, c)) && shown.stacked()) {
                    tops.add(new Point(x, Axes.y(plot, scale, shown.base(s, c))));
                    bases.add(tops.getLast());
                } else if (Double.isNaN(shown.value(s, c))) {
                    paintStretch(tops, bases, slot, easel.ink(shown.series(), s));
                    tops.clear();
                    bases.clear();
                } else {
                    tops.add(new Point(x, Axes.y(plot, scale, shown.top(s, c))));
                    bases.add(new Point(x, Axes.y(plot, scale, shown.base(s, c))));
                    marks.add(shown.mark(s, c, new Mark.Dot(tops.getLast())));
                }
            }
            paintStretch(tops, bases, slot, easel.ink(shown.series(), s));
        }
        return marks;
    }

    private void paintStretch(List<Point> tops, List<Point> bases, double slot, Ink ink) {
        Chart.Kind kind = shown.chart.kind();
        if (kind == Chart.Kind.SCATTER) {
            tops.forEach(point ->
                    ScatterPlot.paintDot(easel, point, shown.categories().size(), ink));
            return;
        }
        if (tops.size() > 1) {
            List<Point> line = thinned(tops);
            if (kind == Chart.Kind.AREA) {
                List<Point> corners = new ArrayList<>(line);
                corners.addAll(thinned(bases).reversed());
                easel.pen().polygon(corners, ink.faded(shown.stacked() ? 0.8 : 0.25));
            }
            easel.pen().polyline(line, slot < 2 || shown.stacked() ? 1 : 2, ink);
        }
        if (tops.size() == 1 || (slot >= LEAST_SLOT_FOR_DOTS && !shown.stacked())) {
            tops.forEach(point -> easel.dot(point, slot < 2 ? 1.5 : 3, ink));
        }
    }

    /** The highest and the lowest point of each column of pixels, which look the same as all of them. */
    private static List<Point> thinned(List<Point> points) {
        List<Point> kept = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= points.size(); end++) {
            if (end == points.size()
                    || (int) points.get(end).x() != (int) points.get(start).x()) {
                List<Point> column = points.subList(start, end);
                Comparator<Point> height = Comparator.comparingDouble(Point::y);
                Stream.of(Collections.min(column, height), Collections.max(column, height))
                        .distinct()
                        .sorted(Comparator.comparingDouble(Point::x))
                        .forEach(kept::add);
                start = end;
            }
        }
        return kept;
    }
}
