package dev.ladle.plugins.spark;

import dev.ladle.engine.memory.PackedBatch;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Some rows on their way.
 *
 * @param step for rows that enter a pass, the step that they come from; for those that leave, the step that they are
 *     sent to, or null for none in particular
 */
record Piece(@Nullable String step, PackedBatch rows) implements Serializable {}
