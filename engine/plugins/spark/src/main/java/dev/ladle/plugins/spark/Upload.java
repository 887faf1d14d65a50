package dev.ladle.plugins.spark;

import dev.ladle.engine.memory.PackedBatch;
import dev.ladle.engine.memory.Packer;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.broadcast.Broadcast;

/** Rows from the driver. They are kept until the stage ends, so a task that is tried again gets the same ones. */
record Upload(List<Broadcast<List<PackedBatch>>> chunks, List<Long> rows, long bytes, Schema fields) {

    static Upload of(Input input, Jobs jobs, Packer packer, long chunkBytes) {
        List<Broadcast<List<PackedBatch>>> chunks = new ArrayList<>();
        List<Long> rows = new ArrayList<>();
        long bytes = 0;
        for (Batch next = input.next(); next != null; ) {
            List<PackedBatch> chunk = new ArrayList<>();
            for (long end = bytes + chunkBytes; next != null && bytes < end; next = input.next()) {
                chunk.add(packer.pack(next));
                bytes += chunk.getLast().block().length;
            }
            chunks.add(jobs.share(chunk));
            rows.add(chunk.stream().mapToLong(PackedBatch::rows).sum());
        }
        return new Upload(chunks, chunks.isEmpty() ? List.of(0L) : rows, bytes, input.schema());
    }

    /** With a partition for each chunk. */
    Stored asStream(Jobs jobs) {
        return new Stored(
                jobs.each(chunks)
                        .flatMap(chunk -> chunk.value().stream()
                                .map(batch -> new Piece(null, batch))
                                .iterator()),
                rows,
                bytes,
                fields);
    }
}
