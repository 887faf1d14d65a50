package dev.ladle.steps.joins;

import dev.ladle.engine.order.Keys;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A running Multiway merge join. Among the rows of a key, those of the first input change fastest, as in Kettle. */
final class MultiwayJoining {
    private final boolean outer;
    private final SortedInput[] inputs;
    private final StepContext context;
    private final Output out;
    private final Schema output;

    /** For each input: where its rows of the present key end, in its present batch. */
    private final int[] ends;

    /** For each input: the batch that rows are being picked from, the row being picked, and those picked so far. */
    private final Batch[] sources;

    private final int[] present;
    private final int[][] picked;
    private int count;

    MultiwayJoining(boolean outer, List<SortedInput> inputs, StepContext context, Output out) {
        this.outer = outer;
        this.inputs = inputs.toArray(SortedInput[]::new);
        this.context = context;
        this.out = out;
        output = Schema.EMPTY.plus(inputs.stream()
                .flatMap(input -> input.schema().fields().stream())
                .toList());
        ends = new int[inputs.size()];
        sources = inputs.stream().map(SortedInput::rows).toArray(Batch[]::new);
        present = new int[inputs.size()];
        picked = new int[inputs.size()][context.batchSize()];
    }

    /** Reads all inputs to the end even when nothing more can match, since a row out of order might have. */
    void run() {
        for (SortedInput least = least(); least != null; least = least()) {
            joinKey(least.keys(), least.row());
        }
        flush();
    }

    private @Nullable SortedInput least() {
        SortedInput least = null;
        for (SortedInput input : inputs) {
            if (!input.hasEnded()
                    && (least == null || input.keys().compare(input.row(), least.keys(), least.row()) < 0)) {
                least = input;
            }
        }
        return least;
    }

    private void joinKey(Keys key, int keyRow) {
        int having = 0;
        boolean mayGoOn = false;
        for (int i = 0; i < inputs.length; i++) {
            ends[i] = inputs[i].endOfKey(key, keyRow);
            if (ends[i] > inputs[i].row()) {
                having++;
                mayGoOn |= ends[i] == inputs[i].rows().size();
            }
        }
        boolean joins = outer || having == inputs.length;
        if (joins && mayGoOn && having > 1) {
            joinAcrossBatches(key, keyRow);
            return;
        }
        if (joins) {
            combineWithinBatches(inputs.length - 1);
        }
        for (int i = 0; i < inputs.length; i++) {
            moveOn(inputs[i], ends[i]);
        }
    }

    /** Rows that are joined do not wait while an input does. */
    private void moveOn(SortedInput input, int row) {
        input.moveTo(row);
        if (input.isPastBatch() && !input.hasEnded()) {
            flush();
            input.nextBatch();
        }
    }

    private void combineWithinBatches(int level) {
        if (level < 0) {
            pick();
            return;
        }
        SortedInput input = inputs[level];
        pickFrom(level, input.rows());
        if (ends[level] == input.row()) {
            present[level] = JoinedPairs.NO_ROW;
            combineWithinBatches(level - 1);
        }
        for (int row = input.row(); row < ends[level]; row++) {
            present[level] = row;
            combineWithinBatches(level - 1);
        }
    }

    private void joinAcrossBatches(Keys key, int keyRow) {
        List<ReplayedRows> groups = new ArrayList<>();
        for (SortedInput input : inputs) {
            ReplayedRows group = new ReplayedRows(context.memory(), context.batchSize());
            groups.add(group);
            int end = input.endOfKey(key, keyRow);
            if (end == input.row()) {
                group.add(input.rows().take(new int[] {JoinedPairs.NO_ROW}));
            }
            while (end > input.row()) {
                group.add(input.rows().slice(input.row(), end));
                moveOn(input, end);
                end = input.endOfKey(key, keyRow);
            }
        }
        combine(groups, inputs.length - 1);
        groups.forEach(ReplayedRows::close);
    }

    private void combine(List<ReplayedRows> groups, int level) {
        if (level < 0) {
            pick();
            return;
        }
        for (Batch rows : groups.get(level).read()) {
            pickFrom(level, rows);
            for (int row = 0; row < rows.size(); row++) {
                present[level] = row;
                combine(groups, level - 1);
            }
        }
    }

    private void pickFrom(int input, Batch rows) {
        if (!rows.equals(sources[input])) {
            flush();
            sources[input] = rows;
        }
    }

    private void pick() {
        for (int i = 0; i < present.length; i++) {
            picked[i][count] = present[i];
        }
        if (++count == picked[0].length) {
            flush();
        }
    }

    private void flush() {
        if (count > 0) {
            int size = count;
            Batch[] from = sources.clone();
            int[][] rows =
                    Arrays.stream(picked).map(all -> Arrays.copyOf(all, size)).toArray(int[][]::new);
            count = 0;
            out.emitLater(emitter -> emitter.emit(joined(from, rows, size)));
        }
    }

    private Batch joined(Batch[] from, int[][] rows, int size) {
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < from.length; i++) {
            for (int field = 0; field < from[i].schema().size(); field++) {
                columns.add(from[i].stored(field).take(rows[i], size));
            }
        }
        return new Batch(output, size, columns.toArray(Column[]::new));
    }
}
