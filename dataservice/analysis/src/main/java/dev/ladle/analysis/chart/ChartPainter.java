package dev.ladle.analysis.chart;

import static dev.ladle.analysis.chart.Easel.GAP;
import static dev.ladle.analysis.chart.Easel.LINE;

import dev.ladle.drawing.Area;
import dev.ladle.drawing.Lettering;
import java.util.List;

/** Sets the title and the legend above a plot, and the notes below it. */
record ChartPainter(Easel easel) {
    private static final Lettering TITLE = new Lettering("", 14, true, false);
    private static final double MARGIN = 12;
    private static final double WIDEST_KEY = 190;

    Drawn paint(Chart chart, Area frame) {
        Area area = Easel.inset(frame, MARGIN, MARGIN, MARGIN, MARGIN);
        if (!chart.titles().chart().isEmpty()) {
            easel.left(
                    chart.titles().chart(),
                    area.x(),
                    area.y() + GAP,
                    area.width(),
                    TITLE,
                    easel.palette().text());
            area = Easel.inset(area, 0, LINE + GAP, 0, 0);
        }
        Shown shown = new Shown(chart);
        Plot plot = plot(shown);
        if (!isEmpty(shown)) {
            plot.fit(Easel.inset(area, 0, shown.series().size() > 1 ? LINE + GAP : 0, 0, LINE + GAP));
        }
        area = paintNotes(shown.notes, area);
        if (isEmpty(shown)) {
            easel.centered(
                    "No values to show",
                    area.center().x(),
                    area.center().y(),
                    area.width(),
                    easel.palette().muted());
            return new Drawn(List.of(), shown.notes);
        }
        return new Drawn(plot.paint(paintLegend(shown.series(), plot.firstInLegend(), area)), shown.notes);
    }

    private Plot plot(Shown shown) {
        return switch (shown.chart.kind()) {
            case BAR -> new BarPlot(easel, shown);
            case LINE, AREA -> new LinePlot(easel, shown);
            case SCATTER -> shown.series().size() > 1 ? new ScatterPlot(easel, shown) : new LinePlot(easel, shown);
            case PIE -> new PiePlot(easel, shown);
            case HEAT_MAP -> new HeatPlot(easel, shown);
        };
    }

    private static boolean isEmpty(Shown shown) {
        return shown.values().findAny().isEmpty();
    }

    private Area paintNotes(List<String> notes, Area area) {
        String joined = String.join(" ", notes);
        List<String> lines = !notes.isEmpty() && easel.width(joined) <= area.width() ? List.of(joined) : notes;
        for (int i = 0; i < lines.size(); i++) {
            double y = area.bottom() - (lines.size() - i - 0.5) * LINE;
            easel.left(lines.get(i), area.x(), y, area.width(), easel.palette().muted());
        }
        return Easel.inset(area, 0, 0, 0, lines.isEmpty() ? 0 : lines.size() * LINE + GAP / 2);
    }

    private Area paintLegend(List<Shown.Name> series, int first, Area area) {
        if (series.size() - first < 2) {
            return area;
        }
        List<Shown.Name> named = series.subList(first, series.size());
        double x = area.x();
        double y = area.y() + LINE / 2;
        for (int i = 0; i < named.size(); i++) {
            double width = Math.min(easel.width(named.get(i).label()), Math.min(WIDEST_KEY, area.width() - LINE));
            if (x > area.x() && x + LINE + width > area.right()) {
                x = area.x();
                y += LINE;
            }
            easel.swatch(x, y, easel.ink(named, i));
            easel.left(
                    named.get(i).label(),
                    x + LINE - 1,
                    y,
                    width,
                    easel.palette().text());
            x += width + 2 * LINE;
        }
        return Easel.inset(area, 0, y - area.y() + LINE / 2 + GAP, 0, 0);
    }
}
