package dev.ladle.engine.value;

import dev.ladle.engine.LadleException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one batch that failed. Column-wise code goes on past a bad row and notes it here; each row keeps its first
 * error, which is the one that row-wise code would have met.
 */
public final class RowErrors {
    private static final int LONGEST_VALUE_SHOWN = 200;

    private final NavigableMap<Integer, RowError> byRow = new TreeMap<>();
    private final List<RowError> further = new ArrayList<>();
    private final Map<Integer, List<Mismatch>> mismatches = new TreeMap<>();
    private @Nullable BiFunction<RowError, List<Mismatch>, RowError> wording;
    private @Nullable IntFunction<String> places;
    private String code = "";
    private boolean verbatim;

    /** A value as error messages show it: quoted, and cut when it is very long. */
    public static String quote(String value) {
        return "'" + (value.length() > LONGEST_VALUE_SHOWN ? value.substring(0, LONGEST_VALUE_SHOWN) + "..." : value)
                + "'";
    }

    public void add(int row, String field, String message) {
        byRow.putIfAbsent(row, new RowError(row, field, message));
    }

    /** As {@link #add}, and keeps the particulars for {@link #wordedBy}. */
    public void addMismatch(int row, String message, Mismatch mismatch) {
        if (!has(row) || mismatches.containsKey(row)) {
            mismatches.computeIfAbsent(row, _ -> new ArrayList<>()).add(mismatch);
        }
        add(row, mismatch.field().name(), message);
    }

    /** Keeps the error even if its row has failed before. An error hop then gets the row once for each. */
    public void addEvery(RowError error) {
        if (byRow.putIfAbsent(error.row(), error) != null) {
            further.add(error);
        }
    }

    /** Names rows by where they came from ({@code orders.csv, line 7}) instead of by their number in the step's input. */
    public RowErrors placedBy(IntFunction<String> places) {
        this.places = places;
        return this;
    }

    /** Sets what an error hop's code field holds, such as {@code SELECT001}. */
    public RowErrors coded(String code) {
        this.code = code;
        return this;
    }

    /** Makes an error hop's description the message alone, for one that the user wrote. */
    public RowErrors verbatim() {
        verbatim = true;
        return this;
    }

    /** Sets what an error hop is told of a row whose first error is a mismatch, given all the row's mismatches. */
    public RowErrors wordedBy(BiFunction<RowError, List<Mismatch>, RowError> wording) {
        this.wording = wording;
        return this;
    }

    /** The error as an error hop gets it: its message is the whole description. */
    public RowError forErrorHop(RowError error) {
        List<Mismatch> found = mismatches.get(error.row());
        if (wording != null && found != null) {
            return wording.apply(error, found);
        }
        String description = place(error.row()).map(place -> place + ", ").orElse("")
                + (verbatim ? error.message() : error.describe());
        return new RowError(error.row(), error.field(), description, error.code(), error.count());
    }

    public String code() {
        return code;
    }

    public Optional<String> place(int row) {
        return places == null ? Optional.empty() : Optional.of(places.apply(row));
    }

    public boolean isEmpty() {
        return byRow.isEmpty();
    }

    public boolean has(int row) {
        return byRow.containsKey(row);
    }

    /** In row order. */
    public Collection<RowError> all() {
        return Stream.concat(byRow.values().stream(), further.stream())
                .sorted(Comparator.comparingInt(RowError::row))
                .toList();
    }

    public RowError first() {
        return byRow.firstEntry().getValue();
    }

    /** The rows of a batch of that size which did not fail. */
    public int[] sound(int size) {
        int[] rows = new int[size - byRow.size()];
        int count = 0;
        int row = 0;
        for (int failed : byRow.keySet()) {
            while (row < failed) {
                rows[count++] = row++;
            }
            row++;
        }
        while (row < size) {
            rows[count++] = row++;
        }
        return rows;
    }

    /** For values that are no rows of a stream, such as a step's constants. */
    public void throwFirst() {
        if (!isEmpty()) {
            throw new LadleException(
                    place(first().row()).map(place -> place + ", ").orElse("") + first().describe());
        }
    }

    /** Fails the step with the first error, naming its row in {@code batch}. */
    public void throwFirst(Batch batch) {
        if (!isEmpty()) {
            throw new RowFailure(batch.position() + first().row() + 1, place(first().row()), first());
        }
    }
}
