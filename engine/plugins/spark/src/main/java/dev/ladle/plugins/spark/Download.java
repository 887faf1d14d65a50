package dev.ladle.plugins.spark;

import dev.ladle.engine.memory.Packer;
import dev.ladle.engine.step.Emitter;
import dev.ladle.engine.value.Batch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Brings a stream to the driver in its order, a bounded slice at a time and a few partitions ahead. */
final class Download {
    private static final int PARTITIONS_AHEAD = 3;

    private final Stored stream;
    private final Jobs jobs;
    private final TaskSetup setup;
    private final Packer packer;
    private final long sliceBytes;

    Download(Stored stream, Jobs jobs, TaskSetup setup, long sliceBytes) {
        this.stream = stream;
        this.jobs = jobs;
        this.setup = setup;
        this.packer = setup.packer();
        this.sliceBytes = sliceBytes;
    }

    void into(Emitter out) {
        List<Integer> partitions = IntStream.range(0, stream.rows().size())
                .filter(partition -> stream.rows().get(partition) > 0)
                .boxed()
                .toList();
        Deque<Supplier<List<Piece>>> started = new ArrayDeque<>();
        Iterator<Integer> unstarted = partitions.iterator();
        for (int partition : partitions) {
            while (started.size() < PARTITIONS_AHEAD && unstarted.hasNext()) {
                started.add(fetch(unstarted.next(), 0));
            }
            long done = emit(started.remove().get(), out);
            while (done < stream.rows().get(partition)) {
                done += emit(fetch(partition, done).get(), out);
            }
        }
    }

    private long emit(List<Piece> slice, Emitter out) {
        long rows = 0;
        for (Piece piece : slice) {
            String target = piece.step();
            Batch batch = packer.unpack(piece.rows());
            rows += batch.size();
            if (target == null) {
                out.emit(batch);
            } else {
                out.emitTo(target, batch);
            }
        }
        return rows;
    }

    private Supplier<List<Piece>> fetch(int partition, long fromRow) {
        long most = sliceBytes;
        TaskSetup carried = setup;
        return jobs.start(stream.pieces(), List.of(partition), pieces -> slice(pieces, fromRow, most, carried))
                .getFirst();
    }

    /** Counts rows and not pieces, since a partition that was made anew may be in other batches. */
    private static List<Piece> slice(Iterator<Piece> pieces, long fromRow, long mostBytes, TaskSetup setup) {
        List<Piece> slice = new ArrayList<>();
        long bytes = 0;
        for (long row = 0; bytes < mostBytes && pieces.hasNext(); ) {
            Piece piece = pieces.next();
            long seen = fromRow - row;
            int size = piece.rows().rows();
            row += size;
            if (seen > 0 && seen < size) {
                Packer packer = setup.packer();
                piece = new Piece(
                        piece.step(), packer.pack(packer.unpack(piece.rows()).slice((int) seen, size)));
            }
            if (seen < size) {
                slice.add(piece);
                bytes += piece.rows().block().length;
            }
        }
        return slice;
    }
}
