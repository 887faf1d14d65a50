package dev.ladle.steps.transform;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.hash.BoundedTable;
import dev.ladle.engine.hash.Hashed;
import dev.ladle.engine.hash.HashedKeys;
import dev.ladle.engine.hash.Partitions;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.order.Sorter;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A running Unique rows (HashSet). Rows stream through until the table of keys is full. From then on they are judged
 * partition by partition, and sorted back into their places.
 */
final class Deduplicating {
    private static final Field PLACE = Field.of("place", ValueType.INTEGER);
    private static final Field IS_FIRST = Field.of("first", ValueType.BOOLEAN);

    private final StepContext context;
    private final Output out;
    private final Schema input;
    private final Schema placed;
    private final Schema judged;
    private final int[] inputColumns;
    private final KeyEncoder encoder;
    private final Sorter late;
    private final boolean rejects;
    private final String keyNames;
    private final String description;

    Deduplicating(UniqueRowsByHashSet settings, Schema input, StepContext context, Output out) {
        this.context = context;
        this.out = out;
        this.input = input;
        placed = input.plus(PLACE);
        judged = placed.plus(IS_FIRST);
        inputColumns = IntStream.range(0, input.size()).toArray();
        Conversions conversions = Conversions.of(context.variables());
        List<String> names =
                settings.keys().stream().map(UniqueRowsByHashSet.Key::name).toList();
        encoder = KeyEncoder.exact(input, names.isEmpty() ? inputColumns : input.require(names), conversions);
        late = new Sorter(
                KeyEncoder.of(judged, new int[] {input.size()}, conversions),
                false,
                context,
                context.memory().limit() / 4);
        rejects = settings.rejects() && out.hasErrorHop();
        keyNames = String.join(",", names);
        description = context.expand(settings.errorDescription());
    }

    void run(Batch first, Input in) {
        Partitions overflow = new Partitions(context.memory(), 0);
        judge(in.prepared(first, rows -> hashed(withPlaces(rows))), overflow, rows -> {
            if (overflow.isEmpty()) {
                emit(rows);
            } else {
                keep(rows);
            }
        });
        judgeEach(overflow, 1);
        late.sortedBatches().forEach(this::emit);
    }

    private Batch withPlaces(Batch rows) {
        long[] places = new long[rows.size()];
        Arrays.setAll(places, row -> rows.position() + row);
        return rows.plus(placed, LongColumn.of(places));
    }

    private Hashed hashed(Batch rows) {
        return new Hashed(rows, HashedKeys.of(encoder.encode(rows)));
    }

    private void judgeEach(Partitions partitions, int level) {
        for (int partition = 0; !partitions.isEmpty() && partition < Partitions.COUNT; partition++) {
            Partitions overflow = new Partitions(context.memory(), level);
            judge(partitions.read(partition).map(this::hashed), overflow, this::keep);
            judgeEach(overflow, level + 1);
        }
    }

    private void judge(Source<Hashed> batches, Partitions overflow, Consumer<Batch> results) {
        try (BoundedTable table = new BoundedTable(context.memory(), overflow, () -> 0)) {
            for (Hashed batch : batches) {
                context.checkpoint();
                int seen = table.size();
                BoundedTable.Numbered known = table.add(batch);
                if (known.rows().size() > 0) {
                    results.accept(known.rows().plus(judged, firsts(known.numbers(), seen)));
                }
            }
        }
    }

    /** Keys are numbered as they first come, so a row is a first if it has the next number. */
    private static LongColumn firsts(int[] numbers, int seen) {
        long[] firsts = new long[numbers.length];
        for (int row = 0, next = seen; row < numbers.length; row++) {
            if (numbers[row] == next) {
                firsts[row] = 1;
                next++;
            }
        }
        return LongColumn.of(firsts);
    }

    private int[] rowsWhereFirstIs(long flag, Batch rows) {
        long[] firsts = ((LongColumn) rows.stored(placed.size())).values();
        return IntStream.range(0, rows.size())
                .filter(row -> firsts[row] == flag)
                .toArray();
    }

    private void keep(Batch rows) {
        late.add(rejects ? rows : rows.take(rowsWhereFirstIs(1, rows)));
    }

    private void emit(Batch rows) {
        Batch plain = rows.select(input, inputColumns).at(((LongColumn) rows.stored(input.size())).values()[0]);
        out.emitLater(emitter -> emitter.emit(plain.take(rowsWhereFirstIs(1, rows))));
        if (rejects) {
            RowErrors duplicates = new RowErrors().coded("UNRH001").verbatim();
            for (int row : rowsWhereFirstIs(0, rows)) {
                duplicates.add(row, keyNames, description);
            }
            out.reject(plain, duplicates);
        }
    }
}
