package dev.ladle.engine.step;

import dev.ladle.engine.value.Schema;

/** Settings of a step whose {@link Kind#TARGET_STEP}s get rows with different fields. */
public interface TargetFields {
    /** As {@link StepSettings#output}, for the hop to one step. */
    Schema outputTo(String target, StepInputs inputs);
}
