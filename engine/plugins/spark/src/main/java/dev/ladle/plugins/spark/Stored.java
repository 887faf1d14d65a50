package dev.ladle.plugins.spark;

import dev.ladle.engine.value.Schema;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;

/**
 * A stream that the cluster holds. Its partitions, put end to end, are the rows of a local run in their order: that is
 * the order key, and every pass and shuffle keeps it true.
 *
 * @param rows how many each partition has
 */
record Stored(JavaRDD<Piece> pieces, List<Long> rows, long bytes, Schema fields) {

    long totalRows() {
        return rows.stream().mapToLong(Long::longValue).sum();
    }

    /** As the input of a pass. */
    JavaRDD<Piece> from(String step) {
        return pieces.map(piece -> new Piece(step, piece.rows()));
    }
}
