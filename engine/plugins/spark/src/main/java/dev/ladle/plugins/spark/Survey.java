package dev.ladle.plugins.spark;

import dev.ladle.engine.memory.Packer;
import dev.ladle.engine.order.Keys;
import dev.ladle.engine.value.Batch;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.function.Function;

/** What the keys of one partition are like. */
final class Survey implements Serializable {
    private static final long serialVersionUID = 1;

    final ArrayList<long[]> sample = new ArrayList<>();

    /** Both are empty for a partition with no rows. */
    long[] first = {};

    long[] last = {};
    boolean sorted = true;
    boolean changes;

    private long rows;

    /** The sample has one key for each {@code every} rows. */
    static Survey of(Iterator<Piece> pieces, Keying keying, long every) {
        Packer packer = keying.setup().packer();
        Function<Batch, Keys> encoder = keying.open();
        Survey survey = new Survey();
        pieces.forEachRemaining(piece -> survey.add(encoder.apply(packer.unpack(piece.rows())), every));
        return survey;
    }

    boolean isEmpty() {
        return rows == 0;
    }

    private void add(Keys keys, long every) {
        if (isEmpty()) {
            first = Keying.copy(keys, 0);
            last = first;
        }
        for (int row = 0; row < keys.size(); row++) {
            int order = row == 0 ? Keying.compare(keys, 0, last) : keys.compare(row, keys, row - 1);
            sorted &= order >= 0;
            changes |= order != 0;
        }
        for (long row = Math.floorMod(-rows, every); row < keys.size(); row += every) {
            sample.add(Keying.copy(keys, (int) row));
        }
        rows += keys.size();
        last = Keying.copy(keys, keys.size() - 1);
    }
}
