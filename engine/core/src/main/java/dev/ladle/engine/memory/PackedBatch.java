package dev.ladle.engine.memory;

import java.io.Serializable;

/**
 * A batch in the spill format, for another process of the same build to read.
 *
 * @param layout what a spill file keeps on the heap: the fields, and those that lazy columns are parsed as
 */
public record PackedBatch(byte[] layout, byte[] block, int rows) implements Serializable {}
