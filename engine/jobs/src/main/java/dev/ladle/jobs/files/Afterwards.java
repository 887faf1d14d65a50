package dev.ladle.jobs.files;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.steps.files.FileOperations;
import java.io.IOException;

/** What becomes of the files that were zipped, or of the archive that was unzipped. */
public enum Afterwards implements AnnotatedChoice {
    @Option(code = "0", label = "Keep", aliases = "-1")
    KEEP,
    @Option(code = "1", label = "Delete")
    DELETE,
    @Option(code = "2", label = "Move to a folder")
    MOVE;

    @FunctionalInterface
    interface Disposal {
        void apply(Location source) throws IOException;
    }

    /** Fails now, before any work is done, if the folder is needed and cannot be had. */
    Disposal prepare(String folderSetting, boolean create, Environment environment) throws IOException {
        if (this != MOVE) {
            return this == DELETE ? FileOperations::delete : _ -> {};
        }
        Location folder = FileOperations.folder(environment.locate(environment.expand(folderSetting)), create);
        return source -> FileOperations.move(source, FileOperations.inside(folder, source.name()));
    }

    Location locate(String source, Environment environment) throws IOException {
        return FileOperations.existing(
                this == KEEP ? environment.locate(environment.expand(source)) : Removals.locate(source, environment));
    }
}
