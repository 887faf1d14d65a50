package dev.ladle.plugins.spark;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import java.io.Serializable;
import java.util.List;

/** How a pass begins. */
sealed interface Head extends Serializable {
    /** A row's place in a stream: its partition, and below that its number there. */
    Field PLACE = Field.of("Ladle.Place", ValueType.INTEGER);

    int ROW_BITS = 40;

    /** With a stream as it is partitioned. */
    record Plain() implements Head {}

    /** With a step that reads one part in each task. */
    record Reading(List<Serializable> parts) implements Head {}

    /**
     * With a step that gets only some of the keys.
     *
     * @param placed whether the rows end in their {@link #PLACE}, which the step is to keep for each key
     */
    record Shard(boolean placed) implements Head {}

    /** With rows that are put in the order of their {@link #PLACE}, and lose it. */
    record Restoring() implements Head {}
}
