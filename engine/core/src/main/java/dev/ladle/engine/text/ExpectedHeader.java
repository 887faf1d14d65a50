package dev.ladle.engine.text;

import dev.ladle.engine.log.Log;
import dev.ladle.engine.value.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A step's fields, as a table's header would name them. A header that names them shows where the table and its columns
 * are. Any other header shows nothing, since fields may have been renamed, and the table is read by position.
 */
public final class ExpectedHeader {
    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final int SEVERAL = -2;

    private final Schema fields;
    private final List<String> wanted;
    private final boolean takesTitles;

    /** @param copesWithTitles whether the step is set to get past lines that are no data, as by ignoring errors */
    public ExpectedHeader(Schema fields, boolean copesWithTitles) {
        this.fields = fields;
        wanted = comparable(fields.names());
        takesTitles = copesWithTitles
                || fields.fields().stream()
                        .noneMatch(field ->
                                field.type().isNumeric() || field.type().isTemporal());
    }

    Schema fields() {
        return fields;
    }

    /** Whether these cells name every field. One name alone could be chance. */
    public boolean isIn(List<String> cells) {
        List<String> found = comparable(cells);
        return wanted.size() > 1 && (startsInOrder(found) || isComplete(places(wanted, found)));
    }

    /** Whether a row is too empty to be the header, so that one may come below it. */
    public boolean mayBeTitle(List<String> cells) {
        return wanted.size() > 1 && TableShape.filled(cells) < wanted.size();
    }

    /**
     * Whether to pass over what stands above a header that was found lower than the step expects. A step that can read
     * those rows keeps them, as its flow may use them or count on their number.
     */
    public boolean skipsTo(String place, Log log) {
        if (takesTitles) {
            log.minimal(place + " looks like the header, but the step's settings make it data.");
        } else {
            log.minimal(place + " is the header. What stands above it is skipped.");
        }
        return !takesTitles;
    }

    /** Where the fields are under this header. The log says if it does not list them as the step does. */
    public FieldColumns columns(String place, List<String> header, Log log) {
        List<String> found = comparable(header);
        FieldColumns byPosition = byPosition();
        if (startsInOrder(found)) {
            return byPosition;
        }
        List<Integer> named = places(wanted, found);
        boolean moved = byPosition.ofFields().stream().anyMatch(i -> named.get(i) >= 0 && named.get(i) != (int) i);
        boolean onlyLacksSome = found.size() > 1 && isComplete(places(found, wanted));
        if (moved && wanted.size() > 1 && (isComplete(named) || onlyLacksSome)) {
            log.minimal(place + ": the header has the fields in other columns than the step lists them."
                    + " They are read by name" + lacking(named) + ".");
            return new FieldColumns(named);
        }
        if (moved || found.size() < wanted.size()) {
            log.minimal(place + ": the header names "
                    + named.stream().filter(column -> column >= 0).count()
                    + " of the step's " + wanted.size() + " fields in its " + found.size()
                    + (found.size() == 1 ? " column" : " columns") + ". They are read by position.");
        }
        return byPosition;
    }

    public FieldColumns byPosition() {
        return FieldColumns.byPosition(wanted.size());
    }

    /** Whether one cell starts with the names of the first two fields. */
    boolean isRunTogetherIn(String cell) {
        String first = wanted.size() > 1 ? wanted.get(0) + wanted.get(1) : "";
        return !first.isEmpty() && comparable(List.of(cell)).getFirst().startsWith(first);
    }

    private String lacking(List<Integer> named) {
        int first = named.indexOf(FieldColumns.MISSING);
        return first < 0
                ? ""
                : ", and those that it lacks, such as '" + fields.field(first).name() + "', are null";
    }

    private boolean startsInOrder(List<String> found) {
        return found.size() >= wanted.size() && found.subList(0, wanted.size()).equals(wanted);
    }

    /** Whether each name has a place of its own. */
    private static boolean isComplete(List<Integer> places) {
        return places.stream().filter(place -> place >= 0).distinct().count() == places.size();
    }

    private static List<Integer> places(List<String> names, List<String> among) {
        Map<String, Integer> places = new HashMap<>();
        for (int i = 0; i < among.size(); i++) {
            places.merge(among.get(i), i, (_, _) -> SEVERAL);
        }
        places.remove("");
        return names.stream()
                .map(name -> places.getOrDefault(name, FieldColumns.MISSING))
                .toList();
    }

    /** Get Fields in Spoon turns spaces and dashes into underscores, so only letters and digits count. */
    private static List<String> comparable(List<String> names) {
        return names.stream()
                .map(name -> PUNCTUATION.matcher(name).replaceAll("").toLowerCase(Locale.ROOT))
                .toList();
    }
}
