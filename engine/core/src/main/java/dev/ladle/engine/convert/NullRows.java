package dev.ladle.engine.convert;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The null flags of a column being made. They are allocated, or copied from the source's, by the first new null. */
final class NullRows {
    private final int size;
    private boolean @Nullable [] flags;
    private boolean owned;

    NullRows(boolean @Nullable [] inherited, int size) {
        this.flags = inherited;
        this.size = size;
    }

    void add(int row) {
        if (flags == null || !owned) {
            flags = flags == null ? new boolean[size] : Arrays.copyOf(flags, size);
            owned = true;
        }
        flags[row] = true;
    }

    boolean @Nullable [] flags() {
        return flags;
    }
}
