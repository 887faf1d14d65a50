package dev.ladle.steps.documents;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import java.util.List;

/** A step whose fields and traits follow from the documents that it reads. */
public interface DocumentStep extends StepSettings {
    Documents documents();

    @Override
    default Schema output(StepInputs inputs) {
        return documents().output(inputs.main(), inputs.variables());
    }

    @Override
    default Schema rejected(StepInputs inputs) {
        return documents().origin() == Documents.Origin.FILES ? Schema.EMPTY : inputs.main();
    }

    @Override
    default Traits traits() {
        return documents().traits();
    }

    @Override
    default List<Finding> check() {
        boolean lacksFile = documents().origin() == Documents.Origin.FILES
                && documents().files().isEmpty();
        return lacksFile ? List.of(Finding.problem("No file is named.")) : List.of();
    }
}
