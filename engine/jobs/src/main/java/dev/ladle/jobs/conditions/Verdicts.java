package dev.ladle.jobs.conditions;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.step.Environment;

/** The outcome of the tests that older Kettles counted as an error when false, which a variable brings back. */
final class Verdicts {
    private static final String FALSE_IS_AN_ERROR = "KETTLE_COMPATIBILITY_SET_ERROR_ON_SPECIFIC_JOB_ENTRIES";

    private Verdicts() {}

    static Result of(boolean holds, Result previous, Environment environment) {
        return !holds && environment.variables().isOn(FALSE_IS_AN_ERROR) ? previous.failed() : previous.decided(holds);
    }
}
