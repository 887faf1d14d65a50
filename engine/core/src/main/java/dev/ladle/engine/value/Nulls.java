package dev.ladle.engine.value;

import org.jspecify.annotations.Nullable;

/** The null flags of a column; no array means that no row is null. */
final class Nulls {
    private Nulls() {}

    static boolean @Nullable [] take(boolean @Nullable [] nulls, int[] rows, int count) {
        if (nulls == null) {
            int signs = 0;
            for (int i = 0; i < count; i++) {
                signs |= rows[i];
            }
            if (signs >= 0) {
                return null;
            }
        }
        boolean[] taken = new boolean[count];
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            taken[i] = row < 0 || (nulls != null && nulls[row]);
        }
        return taken;
    }

    static long bytes(boolean @Nullable [] nulls) {
        return nulls == null ? 0 : nulls.length;
    }
}
