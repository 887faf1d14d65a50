package dev.ladle.analysis.chart;

import static dev.ladle.analysis.chart.Easel.GAP;
import static dev.ladle.analysis.chart.Easel.LINE;

import dev.ladle.drawing.Area;
import dev.ladle.drawing.Ink;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** A row for each category and a column for each series. A cell with no value stays blank. */
record HeatPlot(Easel easel, Shown shown) implements Plot {
    private static final double NARROWEST = 44;
    private static final double TALLEST = 56;
    private static final double KEY_WIDTH = 120;
    private static final int KEY_STEPS = 24;
    private static final double ABOVE = LINE + GAP / 2;
    private static final double BELOW = LINE + GAP;

    @Override
    public void fit(Area area) {
        shown.limitSeries((int) Math.max(1, area.width() * 0.66 / NARROWEST), false);
        shown.keepLargestCategories((int) Math.max(1, (area.height() - ABOVE - BELOW) / LINE));
    }

    @Override
    public int firstInLegend() {
        return shown.series().size();
    }

    @Override
    public List<Mark> paint(Area area) {
        int rows = shown.categories().size();
        Area grid = Easel.inset(area, 0, ABOVE, 0, Math.max(BELOW, area.height() - ABOVE - rows * TALLEST));
        Area plot = new Axes(easel).categoriesDown(grid, shown.categories());
        double width = plot.width() / shown.series().size();
        double height = plot.height() / rows;
        DoubleSummaryStatistics range = shown.values().summaryStatistics();
        List<Mark> marks = new ArrayList<>();
        for (int s = 0; s < shown.series().size(); s++) {
            double x = plot.x() + s * width;
            easel.centered(
                    shown.series().get(s).label(),
                    x + width / 2,
                    area.y() + LINE / 2,
                    width - 4,
                    easel.palette().text());
            for (int c = 0; c < rows; c++) {
                Area cell = Easel.inset(new Area(x, plot.y() + c * height, width, height), 0.5, 0.5, 0.5, 0.5);
                if (!Double.isNaN(shown.value(s, c))) {
                    paintCell(cell, shown.value(s, c), range);
                    marks.add(shown.mark(s, c, new Mark.Box(cell)));
                }
            }
        }
        paintKey(plot, range);
        return marks;
    }

    private void paintCell(Area cell, double value, DoubleSummaryStatistics range) {
        Ink ink = ink(value, range);
        easel.pen().fill(cell, 1, ink);
        String text = Figures.brief(value);
        if (easel.width(text) < cell.width()) {
            easel.centered(text, cell.center().x(), cell.center().y(), cell.width(), Palette.on(ink));
        }
    }

    private void paintKey(Area plot, DoubleSummaryStatistics range) {
        double y = plot.bottom() + GAP + LINE / 2;
        String high = Figures.brief(range.getMax());
        String low = Figures.brief(range.getMin());
        double left = plot.right() - easel.width(high) - GAP - KEY_WIDTH;
        for (int i = 0; i < KEY_STEPS; i++) {
            double share = i / (KEY_STEPS - 1.0);
            Area step = new Area(left + i * KEY_WIDTH / KEY_STEPS, y - 4, KEY_WIDTH / KEY_STEPS + 0.5, 8);
            easel.pen().fill(step, 0, ink(range.getMin() * (1 - share) + range.getMax() * share, range));
        }
        Ink muted = easel.palette().muted();
        easel.right(high, plot.right(), y, KEY_WIDTH, muted);
        easel.right(low, left - GAP, y, KEY_WIDTH, muted);
        double end = left - 3 * GAP - easel.width(low);
        if (end - plot.x() > NARROWEST) {
            easel.right(shown.chart.titles().values(), end, y, end - plot.x(), muted);
        }
    }

    /** Values of both signs fade towards zero; others fade towards the one nearest to it. */
    private Ink ink(double value, DoubleSummaryStatistics range) {
        double strongest = Math.max(Math.abs(range.getMin()), Math.abs(range.getMax()));
        double faintest = Math.abs(Math.clamp(0.0, range.getMin() + 0.0, range.getMax() + 0.0));
        double share = strongest == faintest ? 0.5 : (Math.abs(value) - faintest) / (strongest - faintest);
        return easel.palette().heat(Math.copySign(Math.clamp(share, 0, 1), value));
    }
}
