package dev.ladle.steps.joins;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.order.Keys;
import dev.ladle.engine.order.ValueOrder;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A cursor over a stream that must be sorted by its keys. It fails the step at the first row that is not, unless that is excused. */
final class SortedInput {
    private static final int MOST_ROWS_RECALLED = 100_000;
    private static final long MOST_BYTES_RECALLED = 16 << 20;

    private final String step;
    private final Input input;
    private final List<String> keyNames;
    private final @Nullable Batch first;
    private final Schema schema;
    private Source<Checked> batches = () -> null;
    private Batch rows;
    private Keys keys = new Keys(new long[0], new int[1]);
    private int row;
    private long rowsBefore;
    private final Deque<Checked> readAhead = new ArrayDeque<>();
    /** The keys of all batches so far; null if they are not wanted, or too many. */
    private @Nullable List<Keys> recalled;

    private long rowsRead;
    private long bytesRead;
    private BooleanSupplier excuse = () -> false;
    private boolean excused;

    /** @param disorder the first row that sorts before its predecessor, or -1 */
    private record Checked(Batch rows, Keys keys, int disorder) {}

    /** Waits for the first rows. */
    SortedInput(String step, Input input, List<String> keyNames) {
        this.step = step;
        this.input = input;
        this.keyNames = keyNames;
        first = input.next();
        schema = first == null ? input.schema() : first.schema();
        rows = new BatchBuilder(schema, 0).build();
    }

    /** Moves each to its first row. The keys compare by the first one's orderings, in types that hold the values of all. */
    static void startAll(List<SortedInput> inputs, Conversions conversions) {
        List<Field> common = new ArrayList<>();
        for (SortedInput input : inputs) {
            List<Field> own = input.keyFields();
            if (common.isEmpty()) {
                common.addAll(own);
            }
            for (int i = 0; i < own.size(); i++) {
                Field field = common.get(i);
                common.set(
                        i,
                        field.withType(
                                ValueOrder.commonType(field.type(), own.get(i).type())));
            }
        }
        inputs.forEach(input -> input.prepare(common, conversions));
        inputs.forEach(SortedInput::nextBatch);
    }

    /** Lets two short streams be out of order if a join of them loses no match by it. Call it before they start. */
    static void excuseHarmlessDisorder(SortedInput left, SortedInput right, Log log) {
        BooleanSupplier excuse = () -> {
            KeyRuns lefts = left.allKeys();
            KeyRuns rights = lefts == null ? null : right.allKeys();
            if (lefts == null || rights == null || !lefts.mergesFullyWith(rights)) {
                return false;
            }
            log.minimal("The input is not sorted by the keys. No match is lost this time, but with other rows or over "
                    + MOST_ROWS_RECALLED + " of them the step can fail.");
            left.excused = true;
            right.excused = true;
            return true;
        };
        for (SortedInput input : List.of(left, right)) {
            input.recalled = new ArrayList<>();
            input.excuse = excuse;
        }
    }

    /** Reads ahead to the end. Null if the stream is too long for that. */
    private @Nullable KeyRuns allKeys() {
        for (Checked next; recalled != null && (next = read()) != null; ) {
            readAhead.add(next);
        }
        return recalled == null ? null : new KeyRuns(recalled);
    }

    private @Nullable Checked read() {
        Checked next = batches.next();
        if (next != null && recalled != null) {
            recalled.add(next.keys());
            rowsRead += next.rows().size();
            bytesRead += next.rows().bytes() + next.keys().bytes();
            if (rowsRead > MOST_ROWS_RECALLED || bytesRead > MOST_BYTES_RECALLED) {
                recalled = null;
            }
        }
        return next;
    }

    private List<Field> keyFields() {
        return first == null
                ? List.of()
                : schema.select(schema.require(keyNames)).fields();
    }

    private void prepare(List<Field> key, Conversions conversions) {
        if (first == null) {
            return;
        }
        int[] columns = schema.require(keyNames);
        KeyEncoder encoder = new KeyEncoder(key, columns, conversions);
        Converter[] converters = new Converter[columns.length];
        Arrays.setAll(converters, i -> {
            Field own = schema.field(columns[i]);
            return own.type() == key.get(i).type()
                    ? (column, _) -> column
                    : conversions.converter(own, key.get(i).type());
        });
        batches = input.prepared(first, batch -> {
            RowErrors errors = new RowErrors();
            Column[] values = new Column[columns.length];
            Arrays.setAll(values, i -> converters[i].convert(batch.column(columns[i], errors), errors));
            errors.throwFirst(batch);
            Keys encoded = encoder.encode(values, batch.size());
            return new Checked(batch, encoded, firstDisorder(encoded));
        });
    }

    private static int firstDisorder(Keys keys) {
        for (int row = 1; row < keys.size(); row++) {
            if (keys.compare(row, keys, row - 1) < 0) {
                return row;
            }
        }
        return -1;
    }

    Schema schema() {
        return schema;
    }

    /** The present batch; an empty one at the end. */
    Batch rows() {
        return rows;
    }

    Keys keys() {
        return keys;
    }

    int row() {
        return row;
    }

    /** Moves within the present batch, or to just after it. */
    void moveTo(int row) {
        this.row = row;
    }

    boolean hasEnded() {
        return rows.size() == 0;
    }

    boolean isPastBatch() {
        return row == rows.size();
    }

    /** The first row from the present one on whose key differs from the given one, or the size of the batch. */
    int endOfKey(Keys other, int otherRow) {
        int end = row;
        while (end < rows.size() && keys.compare(end, other, otherRow) == 0) {
            end++;
        }
        return end;
    }

    /** Goes on to the next batch if the present one is used up. */
    void advance() {
        if (isPastBatch() && !hasEnded()) {
            nextBatch();
        }
    }

    void nextBatch() {
        Checked next = readAhead.isEmpty() ? read() : readAhead.poll();
        rowsBefore += rows.size();
        row = 0;
        if (next == null) {
            rows = new BatchBuilder(schema, 0).build();
            return;
        }
        if (!hasEnded() && next.keys().compare(0, keys, keys.size() - 1) < 0 && !isExcused()) {
            throw disorder(0, keyText(next.rows(), 0), keyText(rows, rows.size() - 1));
        }
        int bad = next.disorder();
        if (bad >= 0 && !isExcused()) {
            throw disorder(bad, keyText(next.rows(), bad), keyText(next.rows(), bad - 1));
        }
        rows = next.rows();
        keys = next.keys();
    }

    private boolean isExcused() {
        return excused || excuse.getAsBoolean();
    }

    private LadleException disorder(int row, String key, String keyBefore) {
        return new LadleException("Row " + (rowsBefore + row + 1) + " of the step '" + step + "' is out of order: "
                + key + " comes after " + keyBefore
                + ". Put a Sort rows step on these keys before each input, both set alike.");
    }

    private String keyText(Batch batch, int row) {
        return keyNames.stream()
                .map(name -> {
                    Object value = batch.value(schema.require(name), row);
                    return name + " = " + (value == null ? "null" : RowErrors.quote(value.toString()));
                })
                .collect(Collectors.joining(", "));
    }
}
