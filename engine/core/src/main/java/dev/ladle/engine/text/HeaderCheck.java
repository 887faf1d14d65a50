package dev.ladle.engine.text;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.value.RowErrors;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Compares a file's header with a step's fields, to name the cause when the file is not laid out as the step expects.
 * It never changes how the file is read.
 */
public final class HeaderCheck {
    private static final int ROWS_SEARCHED = 20;
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");

    private final List<String> fields;
    private final FieldSplitter splitter;
    private final Log log;
    private int rowsToSearch;

    private HeaderCheck(List<String> fields, Dialect dialect, Log log, int rowsToSearch) {
        this.fields = fields;
        this.splitter = new FieldSplitter(dialect);
        this.log = log;
        this.rowsToSearch = rowsToSearch;
    }

    /** Refuses a header that shows the file to have another separator, and logs one that is short or in another order. */
    public static HeaderCheck of(String place, List<String> header, List<String> fields, Dialect dialect, Log log) {
        List<String> found = comparable(header);
        List<String> wanted = comparable(fields);
        if (found.size() == 1 && wanted.size() > 1 && namesFirstFields(found.getFirst(), wanted)) {
            throw new LadleException(place + ": the header " + RowErrors.quote(header.getFirst())
                    + " is not divided by the separator '" + dialect.separator()
                    + "'. Set Separator to the one that the file uses.");
        }
        logDifferences(place, header, fields, log);
        return new HeaderCheck(wanted, dialect, log, startsWith(found, wanted) ? 0 : ROWS_SEARCHED);
    }

    /** Logs a header that is short, or in another order than the fields. */
    public static void logDifferences(String place, List<String> header, List<String> fields, Log log) {
        List<String> found = comparable(header);
        List<String> wanted = comparable(fields);
        if (!startsWith(found, wanted) && Set.copyOf(found).containsAll(wanted)) {
            log.minimal(place + ": the header has the fields in other positions than the step lists them."
                    + " Columns are read by position, not by name.");
        } else if (found.size() < wanted.size()) {
            log.minimal(place + ": the header has " + found.size() + " of the " + wanted.size()
                    + " columns that the step lists. Columns are read by position, not by name.");
        }
    }

    /** Logs it if one of the first rows is the real header, as under a title. Call it before the block is split. */
    public void lookForLaterHeader(RecordBlock block) {
        for (int row = 0; row < block.size() && rowsToSearch > 0; row++, rowsToSearch--) {
            if (startsWith(comparable(splitter.fieldsOf(block.records(), row)), fields)) {
                log.minimal(block.place(row) + " looks like the header, but is read as data: only the first line is"
                        + " skipped. Remove the lines above it.");
                rowsToSearch = 0;
            }
        }
    }

    private static boolean namesFirstFields(String line, List<String> fields) {
        String first = fields.get(0) + fields.get(1);
        return !first.isEmpty() && line.startsWith(first);
    }

    private static boolean startsWith(List<String> names, List<String> fields) {
        return names.size() >= fields.size() && names.subList(0, fields.size()).equals(fields);
    }

    /** Get Fields in Spoon turns spaces and dashes into underscores, so only letters and digits count. */
    private static List<String> comparable(List<String> names) {
        return names.stream()
                .map(name -> PUNCTUATION.matcher(name).replaceAll("").toLowerCase(Locale.ROOT))
                .toList();
    }
}
