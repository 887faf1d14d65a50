package dev.ladle.steps.input;

import java.io.Serializable;

/** The row groups of a Parquet file from one up to another. */
record RowGroups(int from, int to) implements Serializable {
    static final RowGroups ALL = new RowGroups(0, Integer.MAX_VALUE);
}
