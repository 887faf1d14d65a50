package dev.ladle.analysis.report;

import java.util.List;

/** One row of a report's table. Depth 0 is the whole report, and 1 the outermost group. */
sealed interface Band {
    record Heading(int depth, String text, boolean newPage) implements Band {}

    record Row(List<String> cells) implements Band {}

    /** The label takes the place of the first {@link Table#labelSpan} cells, which are empty. */
    record Totals(int depth, String label, List<String> cells) implements Band {}
}
