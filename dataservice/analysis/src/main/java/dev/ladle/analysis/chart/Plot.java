package dev.ladle.analysis.chart;

import dev.ladle.drawing.Area;
import java.util.List;

/** One kind of chart, without the title, the legend and the notes around it. */
interface Plot {
    /** Leaves out what has no room in about this area. */
    void fit(Area area);

    /** The position of the first series that the legend names. */
    default int firstInLegend() {
        return 0;
    }

    List<Mark> paint(Area area);
}
