package dev.ladle.engine.step;

import dev.ladle.engine.value.Schema;
import java.util.List;

/** A step whose answer is right only for sorted input. The checks look for a sort before it. */
public interface NeedsOrder {
    /**
     * What one input must be sorted by.
     *
     * @param source the {@link Kind#INFO_STEP} whose rows are meant, or empty for the main input
     * @param inSequence false if it is enough that rows with equal keys come together
     * @param inAnyCase the keys whose case does not count
     */
    record Need(String source, List<String> keys, boolean inSequence, List<String> inAnyCase) {
        public Need(String source, List<String> keys, boolean inSequence) {
            this(source, keys, inSequence, List.of());
        }

        public static Need grouped(List<String> keys) {
            return new Need("", keys, false);
        }
    }

    List<Need> neededOrder();

    /** For a step whose need depends on its main input, which has no fields while they are not known. */
    default List<Need> neededOrder(Schema input) {
        return neededOrder();
    }
}
