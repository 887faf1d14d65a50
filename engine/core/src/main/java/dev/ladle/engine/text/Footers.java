package dev.ladle.engine.text;

import dev.ladle.engine.log.Log;
import dev.ladle.engine.value.RowErrors;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Tells a total or a remark below a table from its rows. It cannot be sure, so the row is only pointed out. */
public final class Footers {
    private static final Set<String> TOTALS =
            Set.of("total", "totals", "grand total", "sum", "summe", "gesamt", "totale", "totaal", "итого", "合计", "合計");

    private Footers() {}

    /** Takes the last row of a table that is that many cells wide. */
    public static void pointOut(String place, List<String> cells, int width, Log log) {
        String first =
                cells.stream().filter(cell -> !cell.isBlank()).findFirst().orElse("");
        boolean isTotal = TOTALS.contains(first.strip().replace(":", "").toLowerCase(Locale.ROOT));
        boolean isRemark = cells.size() == 1 && !first.isEmpty() && width > 2;
        if (width > 1 && (isTotal || isRemark)) {
            log.minimal(place + ": the last row, " + RowErrors.quote(first) + ", looks like "
                    + (isTotal ? "a total" : "a remark or is cut short") + ", but is read as data.");
        }
    }
}
