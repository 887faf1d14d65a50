package dev.ladle.steps.lookup;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.hash.BoundedTable;
import dev.ladle.engine.hash.BoundedTable.Numbered;
import dev.ladle.engine.hash.Hashed;
import dev.ladle.engine.hash.HashedKeys;
import dev.ladle.engine.hash.KeptRows;
import dev.ladle.engine.hash.KeyTable;
import dev.ladle.engine.hash.Partitions;
import dev.ladle.engine.memory.SpillFile;
import dev.ladle.engine.order.Gather;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The values of a lookup stream by key. Keys that do not fit in memory go to partitions. The probing rows then wait on
 * disk while each partition answers its share of their keys, and are read back in order to collect the answers.
 */
final class LookupTable {
    private static final Field PARTITION = Field.of("partition", ValueType.INTEGER);

    private final Layout layout;
    private final int level;
    private final StepContext context;
    private final Partitions overflow;
    private @Nullable Contents contents;

    /** An entry is its keys, then its values. */
    static final class Layout {
        private final Schema keyFields;
        private final int[] values;
        private final Batch defaults;
        private final KeyEncoder encoder;

        Layout(Schema entries, Batch defaults, Conversions conversions) {
            int[] keys = IntStream.range(0, entries.size() - defaults.schema().size())
                    .toArray();
            keyFields = entries.select(keys);
            values = IntStream.range(keys.length, entries.size()).toArray();
            encoder = KeyEncoder.exact(entries, keys, conversions);
            this.defaults = defaults;
        }

        Schema keyFields() {
            return keyFields;
        }

        Hashed hashed(Batch entries) {
            return new Hashed(entries, HashedKeys.of(encoder.encode(entries)));
        }
    }

    /** Rows with the values that memory has for them, and the partitions that may know better. */
    record Probed(Batch rows, Batch values, Batch keys, int[] partitions) {}

    /** The defaults are kept under the number after the last key's. */
    private record Contents(BoundedTable keys, KeptRows values) {
        int[] find(HashedKeys hashed, int[] inexact) {
            int[] numbers = keys.find(hashed);
            for (int row : inexact) {
                numbers[row] = keys.size();
            }
            return numbers;
        }

        Batch valuesOf(int[] numbers) {
            for (int row = 0; row < numbers.length; row++) {
                numbers[row] = numbers[row] == KeyTable.ABSENT ? keys.size() : numbers[row];
            }
            // Packed, the texts are in the cache for later steps, and the batch does not seem as large as the table.
            return values.take(numbers).compact();
        }
    }

    LookupTable(Layout layout, int level, StepContext context) {
        this.layout = layout;
        this.level = level;
        this.context = context;
        overflow = new Partitions(context.memory(), level);
    }

    void load(Source<Hashed> entries) {
        KeptRows values = new KeptRows(
                valueFields(), IntStream.range(0, layout.values.length).toArray());
        BoundedTable keys = new BoundedTable(context.memory(), overflow, values::bytes);
        for (Hashed batch : entries) {
            context.checkpoint();
            Numbered known = keys.add(batch);
            Batch rows = known.rows().select(valueFields(), layout.values);
            for (int row = 0; row < rows.size(); row++) {
                values.put(known.numbers()[row], rows, row);
            }
        }
        values.put(keys.size(), layout.defaults, 0);
        contents = new Contents(keys, values);
    }

    Schema valueFields() {
        return layout.defaults.schema();
    }

    /** Whether all entries are in memory. */
    boolean isWhole() {
        return overflow.isEmpty();
    }

    /** For a table that {@link #isWhole()}. Thread-safe. */
    Batch valuesFor(LookupKeys.Wanted wanted) {
        Contents table = requireNonNull(contents);
        return table.valuesOf(table.find(layout.hashed(wanted.keys()).keys(), wanted.inexact()));
    }

    /** Thread-safe. */
    Probed probe(Batch rows, LookupKeys.Wanted wanted) {
        Contents table = requireNonNull(contents);
        HashedKeys keys = layout.hashed(wanted.keys()).keys();
        int[] numbers = table.find(keys, wanted.inexact());
        int[] partitions = overflow.assign(keys, numbers);
        return new Probed(rows, table.valuesOf(numbers), wanted.keys(), partitions);
    }

    /** Gives one batch with the fields {@code output} for each that was probed. It uses the table up. */
    void probeInParts(Source<Probed> batches, Schema output, Consumer<Batch> results) {
        Schema waitingFields = output.plus(PARTITION);
        try (SpillFile waiting = context.memory().newSpillFile();
                Partitions questions = new Partitions(context.memory(), level);
                Partitions answers = new Partitions(context.memory(), level)) {
            for (Probed batch : batches) {
                context.checkpoint();
                LongColumn partitions = LongColumn.of(
                        IntStream.of(batch.partitions()).asLongStream().toArray());
                waiting.write(batch.rows().plus(output, batch.values()).plus(waitingFields, partitions));
                questions.write(batch.keys(), batch.partitions());
            }
            release();
            for (int partition = 0; partition < Partitions.COUNT; partition++) {
                answer(partition, questions, answers);
            }
            List<Source<Batch>> readers =
                    IntStream.range(0, Partitions.COUNT).mapToObj(answers::read).toList();
            for (Batch rows : waiting.read()) {
                results.accept(withAnswers(rows, readers, output));
            }
        }
    }

    private void release() {
        requireNonNull(contents).keys().close();
        contents = null;
    }

    private void answer(int partition, Partitions questions, Partitions answers) {
        LookupTable part = new LookupTable(layout, level + 1, context);
        part.load(overflow.read(partition).map(layout::hashed));
        Source<LookupKeys.Wanted> wanted = questions.read(partition).map(LookupKeys.Wanted::new);
        if (part.isWhole()) {
            wanted.forEach(keys -> answers.write(partition, part.valuesFor(keys)));
            part.release();
        } else {
            part.probeInParts(
                    wanted.map(keys ->
                            part.probe(new Batch(Schema.EMPTY, keys.keys().size()), keys)),
                    valueFields(),
                    values -> answers.write(partition, values));
        }
    }

    private Batch withAnswers(Batch waiting, List<Source<Batch>> answers, Schema output) {
        int width = output.size() - valueFields().size();
        long[] partitions = ((LongColumn) waiting.stored(output.size())).values();
        List<Batch> parts = new ArrayList<>();
        parts.add(waiting.select(
                valueFields(), IntStream.range(width, output.size()).toArray()));
        int[] partOf = new int[Partitions.COUNT];
        for (int row = 0; row < waiting.size(); row++) {
            int partition = (int) partitions[row];
            if (partition != Partitions.NONE && partOf[partition] == 0) {
                partOf[partition] = parts.size();
                parts.add(requireNonNull(answers.get(partition).next()));
            }
        }
        Gather gather = new Gather(parts);
        int[] taken = new int[Partitions.COUNT];
        int[] ids = new int[waiting.size()];
        for (int row = 0; row < ids.length; row++) {
            int partition = (int) partitions[row];
            ids[row] = partition == Partitions.NONE ? row : gather.firstId(partOf[partition]) + taken[partition]++;
        }
        int[] own = IntStream.range(0, width).toArray();
        return waiting.select(output.select(own), own).plus(output, gather.take(ids, 0, ids.length));
    }
}
