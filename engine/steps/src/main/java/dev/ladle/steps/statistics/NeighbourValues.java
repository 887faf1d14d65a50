package dev.ladle.steps.statistics;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.order.KeyChanges;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A running Analytic query. Each added field reads its own queue of values, so many rows behind or ahead of the output.
 * The queues spill, so a distance may be of any size.
 */
final class NeighbourValues {
    private static final Field GROUP = Field.of("group", ValueType.INTEGER);

    private final Schema output;
    private final Schema numbered;
    private final int width;
    private final Output out;
    private final RowQueue waiting;
    private final List<Shifted> added;
    private long read;
    private long emitted;
    private long group;

    NeighbourValues(List<AnalyticQuery.Neighbour> neighbours, Schema input, Schema output, Memory memory, Output out) {
        this.output = output;
        this.out = out;
        numbered = input.plus(GROUP);
        width = input.size();
        waiting = new RowQueue(memory);
        added = neighbours.stream()
                .map(neighbour -> new Shifted(input, input.require(neighbour.subject()), neighbour.offset(), memory))
                .toList();
    }

    void run(Source<KeyChanges> batches) {
        long ahead = Math.max(
                0, added.stream().mapToLong(values -> values.offset).max().orElse(0));
        for (KeyChanges batch : batches) {
            LongColumn groups = groupNumbers(batch);
            waiting.add(batch.rows().plus(numbered, groups));
            added.forEach(values -> values.add(batch.rows(), groups));
            read += groups.size();
            emitUpTo(read - ahead);
        }
        emitUpTo(read);
    }

    private LongColumn groupNumbers(KeyChanges batch) {
        long[] numbers = new long[batch.rows().size()];
        for (int start : batch.starts()) {
            numbers[start] = 1;
        }
        for (int row = 0; row < numbers.length; row++) {
            group += numbers[row];
            numbers[row] = group;
        }
        return LongColumn.of(numbers);
    }

    private void emitUpTo(long end) {
        while (emitted < end) {
            Batch rows = waiting.takeAtMost(end - emitted);
            long[] groups = ((LongColumn) rows.stored(width)).values();
            Column[] columns = new Column[output.size()];
            Arrays.setAll(
                    columns,
                    i -> i < width ? rows.stored(i) : added.get(i - width).next(groups, rows.size()));
            emitted += rows.size();
            out.emit(new Batch(output, rows.size(), columns));
        }
    }

    /** The values of one field, and the groups that they belong to. */
    private final class Shifted {
        private final int subject;
        private final long offset;
        private final Schema pair;
        private final RowQueue queue;
        private long taken;

        Shifted(Schema input, int subject, long offset, Memory memory) {
            this.subject = subject;
            this.offset = offset;
            pair = Schema.of(input.field(subject), GROUP);
            queue = new RowQueue(memory);
        }

        void add(Batch rows, LongColumn groups) {
            queue.add(new Batch(pair, rows.size(), rows.column(subject), groups));
        }

        /** The values for the next rows of the output, which are in these groups. */
        Column next(long[] groups, int size) {
            long first = emitted + offset;
            long from = Math.clamp(first, 0, read);
            long to = Math.clamp(first + size, 0, read);
            while (taken < from) {
                taken += queue.takeAtMost(from - taken).size();
            }
            BatchBuilder gathered = new BatchBuilder(pair, size);
            while (taken < to) {
                Batch part = queue.takeAtMost(to - taken);
                gathered.addRows(part, 0, part.size());
                taken += part.size();
            }
            Batch values = gathered.build();
            long[] theirGroups = ((LongColumn) values.stored(1)).values();
            int[] picked = new int[size];
            for (int row = 0; row < size; row++) {
                long at = first + row - from;
                picked[row] = (at >= 0 && at < values.size() && theirGroups[(int) at] == groups[row]) ? (int) at : -1;
            }
            return values.stored(0).take(picked, size);
        }
    }

    /** A queue of batches that are taken in other pieces than they came in. */
    private static final class RowQueue {
        private final BatchQueue batches;
        private @Nullable Batch head;
        private int row;

        RowQueue(Memory memory) {
            batches = new BatchQueue(memory);
        }

        void add(Batch rows) {
            batches.add(rows);
        }

        /** There must be a row to take. */
        Batch takeAtMost(long count) {
            if (head == null || row == head.size()) {
                head = requireNonNull(batches.next());
                row = 0;
            }
            int from = row;
            row += (int) Math.min(count, head.size() - from);
            return head.slice(from, row);
        }
    }
}
