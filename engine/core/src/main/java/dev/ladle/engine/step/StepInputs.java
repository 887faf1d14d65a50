package dev.ladle.engine.step;

import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.util.List;

/** What is known at design time about the streams that enter a step. */
public interface StepInputs {
    /** Empty for a step with no input. */
    Schema main();

    /** The steps that feed the main input, in the order of their hops. */
    default List<String> sources() {
        return List.of();
    }

    /** The fields of one of those, or of a step named by an {@link Kind#INFO_STEP} setting. */
    Schema from(String step);

    /**
     * The fields that {@link Discovering#discover} last gave for these settings. If it has not been run this is empty,
     * and checks take the step's output as unknown.
     */
    Schema discovered();

    Variables variables();
}
