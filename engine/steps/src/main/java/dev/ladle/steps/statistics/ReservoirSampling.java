package dev.ladle.steps.statistics;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.order.Sorter;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.IdleSteps;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Random;
import java.util.stream.IntStream;

@Step(
        id = "ReservoirSampling",
        title = "Reservoir sampling",
        folder = Folder.STATISTICS,
        help =
                "Keeps a random sample of a fixed size from any number of rows. The same seed and rows give the same sample, which is also Kettle's.")
public record ReservoirSampling(
        @Setting(
                tag = "reservoir_sampling/sample_size",
                label = "Sample size",
                kind = Kind.VARIABLE_TEXT,
                initial = "100",
                absent = "100",
                help = "With 0, all rows pass. With a negative size, none does.")
        String size,

        @Setting(
                tag = "reservoir_sampling/seed",
                label = "Seed",
                kind = Kind.VARIABLE_TEXT,
                initial = "1",
                absent = "1",
                help = "A whole number. Another one gives another sample.")
        String seed)
        implements PassesValues {

    /** Kettle throws away this many random numbers first. */
    private static final int WARM_UP = 100;

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        long slots = context.wholeNumber("sample size", size, 0);
        Random random = new Random(context.wholeNumber("seed", seed, 1));
        for (int i = 0; i < WARM_UP; i++) {
            random.nextDouble();
        }
        if (slots < 0) {
            IdleSteps.add(context);
        }
        return slots == 0
                ? Operator.passThrough()
                : Operator.inOrder((in, out) -> {
                    if (slots > 0) {
                        sample(slots, random, in, out, context);
                    }
                });
    }

    /** Every row that ever takes a slot goes to a sorter, which can spill. The last one of each slot is the sample. */
    private static void sample(long slots, Random random, Input in, Output out, StepContext context) {
        Schema input = in.schema();
        Schema slotted =
                input.plus(Field.of("slot", ValueType.INTEGER)).plus(Field.of("later first", ValueType.INTEGER));
        int[] key = {input.size(), input.size() + 1};
        Sorter takers = new Sorter(KeyEncoder.of(slotted, key, Conversions.of(context.variables())), false, context);
        for (Batch rows : in) {
            takers.add(takers(rows, slots, random, slotted));
        }
        int[] fields = IntStream.range(0, input.size()).toArray();
        long nextSlot = 0;
        for (Batch rows : takers.sortedBatches()) {
            long[] slot = ((LongColumn) rows.stored(input.size())).values();
            int[] kept = new int[rows.size()];
            int count = 0;
            for (int row = 0; row < rows.size(); row++) {
                if (slot[row] == nextSlot) {
                    kept[count++] = row;
                    nextSlot++;
                }
            }
            out.emit(rows.select(input, fields).take(kept, count));
        }
    }

    private static Batch takers(Batch rows, long slots, Random random, Schema slotted) {
        int[] taking = new int[rows.size()];
        ColumnBuilder.Longs slot = new ColumnBuilder.Longs(16);
        ColumnBuilder.Longs laterFirst = new ColumnBuilder.Longs(16);
        for (int row = 0; row < rows.size(); row++) {
            long place = rows.position() + row;
            if (place < slots || random.nextDouble() < (double) slots / place) {
                taking[slot.size()] = row;
                slot.addLong(place < slots ? place : (long) (slots * random.nextDouble()));
                laterFirst.addLong(-place);
            }
        }
        return rows.take(taking, slot.size()).plus(slotted, slot.build(), laterFirst.build());
    }
}
