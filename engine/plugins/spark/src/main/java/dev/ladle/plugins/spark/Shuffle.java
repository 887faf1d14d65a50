package dev.ladle.plugins.spark;

import dev.ladle.engine.memory.Packer;
import dev.ladle.engine.order.Gather;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Schema;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Moves rows between partitions as whole batches. Each partition gets its rows in the order that they had. */
final class Shuffle {
    /** Rows are dealt out this many bytes at a time, so that each target gets batches of a useful size. */
    private static final long WINDOW_BYTES = 16 << 20;

    private Shuffle() {}

    /** A piece's target, and its order key. */
    record Slot(int to, int from, long number) implements Serializable, Comparable<Slot> {
        @Override
        public int compareTo(Slot other) {
            return from != other.from ? Integer.compare(from, other.from) : Long.compare(number, other.number);
        }
    }

    private static final class BySlot extends Partitioner {
        private static final long serialVersionUID = 1;

        private final int partitions;

        BySlot(int partitions) {
            this.partitions = partitions;
        }

        @Override
        public int numPartitions() {
            return partitions;
        }

        @Override
        public int getPartition(Object key) {
            return ((Slot) key).to();
        }
    }

    /** One input, as pieces that are named after the step it comes from. */
    static JavaRDD<Tuple2<Slot, Piece>> deal(JavaRDD<Piece> pieces, String source, Route route, TaskSetup setup) {
        return pieces.mapPartitionsWithIndex(
                (partition, input) -> new Dealing(input, partition, source, route, setup).iterator(), false);
    }

    static JavaRDD<Piece> move(JavaRDD<Tuple2<Slot, Piece>> dealt, int partitions) {
        return dealt.mapToPair(pair -> pair)
                .repartitionAndSortWithinPartitions(new BySlot(partitions))
                .values();
    }

    /** Adds each row's {@link Head#PLACE}. */
    static JavaRDD<Piece> withPlaces(Stored stream, TaskSetup setup) {
        Schema placed = stream.fields().plus(Head.PLACE);
        return stream.pieces()
                .mapPartitionsWithIndex(
                        (partition, input) -> {
                            Packer packer = setup.packer();
                            long[] next = {(long) partition << Head.ROW_BITS};
                            Source<Piece> pieces = () -> input.hasNext() ? input.next() : null;
                            return pieces.map(piece -> {
                                        long[] places = new long[piece.rows().rows()];
                                        Arrays.setAll(places, row -> next[0] + row);
                                        next[0] += places.length;
                                        return new Piece(
                                                null,
                                                packer.pack(packer.unpack(piece.rows())
                                                        .plus(placed, LongColumn.of(places))));
                                    })
                                    .iterator();
                        },
                        true);
    }

    private static final class Dealing implements Source<Tuple2<Slot, Piece>> {
        private final Iterator<Piece> input;
        private final int partition;
        private final String source;
        private final Function<Batch, int[]> route;
        private final Packer packer;
        private final int batchSize;
        private final Deque<Tuple2<Slot, Piece>> ready = new ArrayDeque<>();
        private long number;

        Dealing(Iterator<Piece> input, int partition, String source, Route route, TaskSetup setup) {
            this.input = input;
            this.partition = partition;
            this.source = source;
            this.route = route.open(partition);
            packer = setup.packer();
            batchSize = setup.batchSize();
        }

        @Override
        public @Nullable Tuple2<Slot, Piece> next() {
            if (ready.isEmpty() && input.hasNext()) {
                deal(nextWindow());
            }
            return ready.poll();
        }

        private List<Batch> nextWindow() {
            List<Batch> window = new ArrayList<>();
            for (long bytes = 0;
                    bytes < WINDOW_BYTES && input.hasNext();
                    bytes += window.getLast().bytes()) {
                window.add(packer.unpack(input.next().rows()));
            }
            return window;
        }

        private void deal(List<Batch> window) {
            Gather gather = new Gather(window);
            List<int[]> targets = window.stream().map(route).toList();
            int count = 1 + targets.stream().flatMapToInt(IntStream::of).max().orElse(0);
            int[] starts = new int[count + 1];
            targets.forEach(ofBatch -> IntStream.of(ofBatch).forEach(target -> starts[target + 1]++));
            Arrays.parallelPrefix(starts, Integer::sum);
            int[] ids = new int[starts[count]];
            int[] next = starts.clone();
            for (int batch = 0; batch < targets.size(); batch++) {
                int id = gather.firstId(batch);
                for (int target : targets.get(batch)) {
                    ids[next[target]++] = id++;
                }
            }
            for (int target = 0; target < count; target++) {
                for (int from = starts[target]; from < starts[target + 1]; from += batchSize) {
                    Batch rows = gather.take(ids, from, Math.min(from + batchSize, starts[target + 1]));
                    ready.add(
                            new Tuple2<>(new Slot(target, partition, number++), new Piece(source, packer.pack(rows))));
                }
            }
        }
    }
}
