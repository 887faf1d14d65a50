package dev.ladle.plugins.spark;

import dev.ladle.engine.order.Keys;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.LongColumn;
import java.io.Serializable;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/** Where a shuffle sends each row. */
interface Route extends Serializable {

    /** Gives the target partitions of the rows of each batch of one partition, which come in their order. */
    Function<Batch, int[]> open(int partition);

    static Route toOne() {
        return _ -> rows -> new int[rows.size()];
    }

    /** A key goes to the partition whose number is that of the bounds at or below it. */
    static Route byRange(Keying keying, long[][] bounds) {
        return _ -> keying.open().andThen(keys -> each(keys.size(), row -> rangeOf(keys, row, bounds)));
    }

    static Route byHash(Keying keying, int partitions) {
        return _ -> keying.open().andThen(keys -> each(keys.size(), row -> Math.floorMod(hash(keys, row), partitions)));
    }

    /** Back to the partition that the row's {@link Head#PLACE} lies in. */
    static Route byPlace() {
        return _ -> rows -> {
            long[] places = ((LongColumn) rows.column(rows.schema().size() - 1)).values();
            return each(rows.size(), row -> (int) (places[row] >>> Head.ROW_BITS));
        };
    }

    /** Rows stay where they are, but for a partition's first run of equal keys, which goes to where that run began. */
    static Route joiningRuns(Keying keying, List<long[]> firstKeys, int[] beganIn) {
        return partition -> {
            boolean[] inFirstRun = {true};
            return keying.open()
                    .andThen(keys -> each(keys.size(), row -> {
                        inFirstRun[0] = inFirstRun[0] && Keying.compare(keys, row, firstKeys.get(partition)) == 0;
                        return inFirstRun[0] ? beganIn[partition] : partition;
                    }));
        };
    }

    private static int[] each(int size, IntUnaryOperator target) {
        int[] targets = new int[size];
        for (int row = 0; row < size; row++) {
            targets[row] = target.applyAsInt(row);
        }
        return targets;
    }

    private static int rangeOf(Keys keys, int row, long[][] bounds) {
        int low = 0;
        int high = bounds.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (Keying.compare(keys, row, bounds[middle]) < 0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** The same in every process, unlike the seeded hashes of the engine's tables. */
    private static int hash(Keys keys, int row) {
        long hash = 0;
        for (int at = keys.starts()[row]; at < keys.starts()[row + 1]; at++) {
            hash = (hash ^ keys.words()[at]) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        return (int) ((hash * 0x9E3779B97F4A7C15L) >>> 32);
    }
}
