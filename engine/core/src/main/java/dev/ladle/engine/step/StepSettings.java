package dev.ladle.engine.step;

import dev.ladle.engine.value.Schema;
import java.util.List;

/** A step type: a record annotated with {@link Step}, whose components are annotated with {@link Setting}. */
public interface StepSettings {

    /**
     * The fields that the step puts out, given those that come in. An estimate for the designer: it touches no file or
     * database, and operators bind to the fields that really arrive.
     */
    default Schema output(StepInputs inputs) {
        return inputs.main();
    }

    /** The fields of the rows that the step sends down an error hop, before the error fields are added. */
    default Schema rejected(StepInputs inputs) {
        return inputs.main();
    }

    /** For each field of {@link #output}, the position in the main input of the field that it comes from, or -1. */
    default int[] sources(StepInputs inputs) {
        return output(inputs).names().stream().mapToInt(inputs.main()::indexOf).toArray();
    }

    Traits traits();

    /** Starts one copy of the step. All steps open before any row moves, and a failure here means that none runs. */
    Operator open(StepContext context) throws Exception;

    /** What these settings ask for that Ladle lacks, and the differences from Kettle that they can meet. */
    default List<Finding> check() {
        return List.of();
    }
}
