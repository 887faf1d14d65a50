package dev.ladle.analysis.chart;

import static dev.ladle.analysis.chart.Easel.GAP;
import static dev.ladle.analysis.chart.Easel.LINE;

import dev.ladle.drawing.Area;
import dev.ladle.drawing.Ink;
import java.util.List;
import java.util.stream.IntStream;

/** Paints ticks, grid lines, labels and titles. No text is turned: an upright axis has its title above it. */
record Axes(Easel easel) {
    static final double ROOM_FOR_A_TICK_UP = 44;
    static final double ROOM_FOR_A_TICK_ACROSS = 90;

    private static final double WIDEST_LABEL_ACROSS = 130;

    /** Paints the titles and gives the area that is left above the labels of the lower axis. */
    Area titles(Area area, String up, String across) {
        easel.left(
                up, area.x(), area.y() + LINE / 2, area.width(), easel.palette().muted());
        easel.centered(
                across,
                area.center().x(),
                area.bottom() - LINE / 2,
                area.width(),
                easel.palette().muted());
        return Easel.inset(area, 0, (up.isEmpty() ? 0 : LINE) + GAP, 0, (across.isEmpty() ? 0 : LINE) + LINE + GAP / 2);
    }

    /** Gives the area to the right of the labels. */
    Area valuesUp(Area area, Scale scale) {
        double width = scale.ticks().stream()
                .mapToDouble(tick -> easel.width(scale.label(tick)))
                .max()
                .orElse(0);
        Area plot = Easel.inset(area, width + GAP, 0, 0, 0);
        for (double tick : scale.ticks()) {
            double y = y(plot, scale, tick);
            easel.rule(plot.x(), y, plot.right(), y, lineInk(tick));
            easel.right(
                    scale.label(tick), plot.x() - GAP, y, width, easel.palette().muted());
        }
        return plot;
    }

    /** How far the last label of an axis reaches beyond the plot. */
    double overhang(Scale scale) {
        return easel.width(scale.label(scale.ticks().getLast())) / 2;
    }

    void valuesAcross(Area plot, Scale scale) {
        double free = Double.NEGATIVE_INFINITY;
        for (double tick : scale.ticks()) {
            double x = x(plot, scale, tick);
            double width = easel.width(scale.label(tick));
            easel.rule(x, plot.y(), x, plot.bottom(), lineInk(tick));
            if (x - width / 2 >= free) {
                easel.centered(
                        scale.label(tick),
                        x,
                        below(plot),
                        width,
                        easel.palette().muted());
                free = x + width / 2 + GAP;
            }
        }
    }

    /** Labels as many as have room, at even distances. */
    void categoriesAcross(Area plot, List<Shown.Name> categories) {
        double slot = plot.width() / categories.size();
        double wanted = Math.min(easel.widest(sample(categories)), WIDEST_LABEL_ACROSS) + GAP;
        int stride = (int) Math.min(categories.size(), Math.ceil(wanted / slot));
        for (int i = (stride - 1) / 2; i < categories.size(); i += stride) {
            double x = plot.x() + (i + 0.5) * slot;
            double room = Math.min(stride * slot - GAP, 2 * (plot.right() + GAP - x));
            if (room >= wanted - GAP || stride == 1) {
                easel.centered(
                        categories.get(i).label(),
                        x,
                        below(plot),
                        room,
                        easel.palette().text());
            }
            if (stride > 1) {
                easel.rule(
                        x, plot.bottom(), x, plot.bottom() + 3, easel.palette().other());
            }
        }
    }

    /** Gives the area to the right of the labels. */
    Area categoriesDown(Area area, List<Shown.Name> categories) {
        double width = Math.min(easel.widest(categories), area.width() * 0.34);
        double slot = area.height() / categories.size();
        for (int i = 0; i < categories.size(); i++) {
            easel.right(
                    categories.get(i).label(),
                    area.x() + width,
                    area.y() + (i + 0.5) * slot,
                    width,
                    easel.palette().text());
        }
        return Easel.inset(area, width + GAP, 0, 0, 0);
    }

    static double x(Area plot, Scale scale, double value) {
        return plot.x() + plot.width() * scale.share(value);
    }

    static double y(Area plot, Scale scale, double value) {
        return plot.bottom() - plot.height() * scale.share(value);
    }

    private static double below(Area plot) {
        return plot.bottom() + (LINE + GAP) / 2;
    }

    private Ink lineInk(double tick) {
        return tick == 0 ? easel.palette().other() : easel.palette().grid();
    }

    private static List<Shown.Name> sample(List<Shown.Name> names) {
        int stride = Math.ceilDiv(names.size(), 200);
        return IntStream.iterate(0, i -> i < names.size(), i -> i + stride)
                .mapToObj(names::get)
                .toList();
    }
}
