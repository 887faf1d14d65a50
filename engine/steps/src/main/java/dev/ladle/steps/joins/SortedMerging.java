package dev.ladle.steps.joins;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.order.Gather;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.order.KeyedRows;
import dev.ladle.engine.order.Keys;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A running Sorted merge. It holds one batch of each stream. */
final class SortedMerging {
    private static final Comparator<Cursor> BY_KEY = (a, b) -> a.batch.keys().compare(a.row, b.batch.keys(), b.row);

    private final SortedMerge settings;
    private final StepContext context;
    private final Output out;
    private boolean toldOfDisorder;

    private static final class Cursor {
        final Source<KeyedRows> rest;
        KeyedRows batch;
        int row;
        int firstId;

        Cursor(Source<KeyedRows> batches) {
            rest = batches;
            batch = requireNonNull(batches.next());
        }
    }

    SortedMerging(SortedMerge settings, StepContext context, Output out) {
        this.settings = settings;
        this.context = context;
        this.out = out;
    }

    void run(List<Input> streams) {
        List<Cursor> waiting = open(streams);
        while (!waiting.isEmpty()) {
            Cursor spent = mergeUntilABatchEnds(waiting);
            KeyedRows next = spent.rest.next();
            if (next != null) {
                checkOrder(spent.batch.keys(), spent.row - 1, next.keys(), 0);
                spent.batch = next;
                spent.row = 0;
                enqueue(spent, waiting);
            }
        }
    }

    private List<Cursor> open(List<Input> streams) {
        List<Cursor> cursors = new ArrayList<>();
        Schema output = null;
        for (Input stream : streams) {
            Batch first = stream.next();
            if (first != null) {
                output = output == null ? settings.ordered(first.schema()) : output;
                cursors.addFirst(cursor(first, stream, output));
            }
        }
        cursors.sort(BY_KEY);
        return cursors;
    }

    private Cursor cursor(Batch first, Input stream, Schema output) {
        if (!output.hasTypesOf(first.schema())) {
            throw new LadleException("Streams that merge need the same types of fields, but one has " + types(output)
                    + " and another " + types(first.schema()) + ".");
        }
        KeyEncoder encoder =
                KeyEncoder.of(output, output.require(settings.sortedBy()), Conversions.of(context.variables()));
        return new Cursor(stream.prepared(first, rows -> encoder.keyed(rows.as(output))));
    }

    private static List<String> types(Schema schema) {
        return schema.fields().stream()
                .map(field -> field.name() + ": " + field.type().label())
                .toList();
    }

    /** Returns the cursor whose batch is used up, which no longer waits. */
    private Cursor mergeUntilABatchEnds(List<Cursor> waiting) {
        Gather gather =
                new Gather(waiting.stream().map(cursor -> cursor.batch.rows()).toList());
        for (int i = 0; i < waiting.size(); i++) {
            waiting.get(i).firstId = gather.firstId(i);
        }
        int[] ids = new int[context.batchSize()];
        int count = 0;
        while (true) {
            Cursor least = waiting.removeFirst();
            ids[count++] = least.firstId + least.row++;
            boolean spent = least.row == least.batch.size();
            if (spent || count == ids.length) {
                int[] taken = Arrays.copyOf(ids, count);
                out.emitLater(emitter -> emitter.emit(gather.take(taken, 0, taken.length)));
                count = 0;
            }
            if (spent) {
                return least;
            }
            checkOrder(least.batch.keys(), least.row - 1, least.batch.keys(), least.row);
            enqueue(least, waiting);
        }
    }

    /** A binary search, rather than a heap, gives rows with equal keys Kettle's order. */
    private static void enqueue(Cursor cursor, List<Cursor> waiting) {
        int found = Collections.binarySearch(waiting, cursor, BY_KEY);
        waiting.add(found < 0 ? -found - 1 : found, cursor);
    }

    /** Unsorted input loses no rows here, so it is no error. */
    private void checkOrder(Keys before, int rowBefore, Keys keys, int row) {
        if (!toldOfDisorder && keys.compare(row, before, rowBefore) < 0) {
            toldOfDisorder = true;
            context.log()
                    .minimal("An input is not sorted by " + String.join(", ", settings.sortedBy())
                            + ", so neither is the output.");
        }
    }
}
