package dev.ladle.steps.documents;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.files.FileList;
import dev.ladle.steps.files.SplitsFiles;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A step whose fields and traits follow from the documents that it reads. */
public interface DocumentStep extends SplitsFiles {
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
    default Optional<FileList> ownFiles() {
        return Optional.of(documents())
                .filter(own -> own.origin() == Documents.Origin.FILES)
                .map(Documents::files);
    }

    @Override
    default List<Location> listed(StepContext context) throws IOException {
        return documents().options().allowsNoFile()
                ? documents().files().files(context)
                : documents().files().someFiles(context);
    }

    @Override
    default boolean carriesOver() {
        return documents().counts();
    }

    @Override
    default List<Finding> check() {
        boolean lacksFile = documents().origin() == Documents.Origin.FILES
                && documents().files().isEmpty();
        return lacksFile ? List.of(Finding.problem("No file is named.")) : List.of();
    }
}
