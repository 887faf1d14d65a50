package dev.ladle.dataservice.step;

import dev.ladle.engine.hash.KeyTable;
import dev.ladle.engine.hash.Partitions;
import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.joins.MergeJoin;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A running hash join. If the second stream does not fit in memory, both are split by key. Where that cannot help, the
 * second is taken in blocks, and the first is read once for each.
 */
record Joining(MergeJoin.Type type, JoinCondition condition, StepContext context, Output out) {
    private static final int MOST_SPLITS = 3;
    private static final Field MATCHED = Field.of("matched", ValueType.BOOLEAN);

    void join(Source<Batch> left, HeldRows right, int splits) {
        if (!right.isComplete() && condition.hasKeys() && splits < MOST_SPLITS) {
            joinByPartition(left, right, splits);
        } else {
            joinByBlock(left, right);
        }
    }

    private void joinByPartition(Source<Batch> left, HeldRows right, int splits) {
        try (Partitions lefts = new Partitions(context.memory(), splits);
                Partitions rights = new Partitions(context.memory(), splits)) {
            split(right.batches(), condition::ofRight, rights);
            right.close();
            split(right.rest(), condition::ofRight, rights);
            split(left, condition::ofLeft, lefts);
            for (int part = 0; part < Partitions.COUNT; part++) {
                join(lefts.read(part), new HeldRows(rights.read(part), context.memory()), splits + 1);
            }
        }
    }

    private void split(Iterable<Batch> stream, Function<Batch, JoinCondition.JoinKeys> keys, Partitions into) {
        for (Batch next : stream) {
            context.checkpoint();
            Batch rows = next.parsed();
            int[] absent = new int[rows.size()];
            Arrays.fill(absent, KeyTable.ABSENT);
            into.write(rows, into.assign(keys.apply(rows).hashed(), absent));
        }
    }

    /** Between blocks, each row of the first stream carries a field that says whether it has met a match. */
    private void joinByBlock(Source<Batch> left, HeldRows firstBlock) {
        Schema marked = condition.left.plus(MATCHED);
        int[] unmarked = IntStream.range(0, condition.left.size()).toArray();
        Source<Batch> waiting = left;
        for (HeldRows held = firstBlock; ; held = new HeldRows(held.rest(), context.memory())) {
            JoinBlock block = new JoinBlock(held.batches(), this);
            BatchQueue again = new BatchQueue(context.memory());
            for (Batch next : waiting) {
                Batch rows = next.select(condition.left, unmarked);
                long[] matched = held == firstBlock
                        ? new long[rows.size()]
                        : ((LongColumn) next.stored(unmarked.length)).values().clone();
                block.probe(rows, matched, held.isComplete() && type.keepsLeft());
                if (!held.isComplete()) {
                    again.add(rows.plus(marked, new LongColumn(matched, null, rows.size()))
                            .parsed());
                }
            }
            if (type.keepsRight()) {
                block.emitUnmatched();
            }
            held.close();
            if (held.isComplete()) {
                return;
            }
            waiting = again;
        }
    }
}
