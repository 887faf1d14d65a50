package dev.ladle.steps.remote;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.steps.files.FileOperations;
import java.io.IOException;

/** What becomes of a source once its copy is complete. */
public enum AfterTransfer implements AnnotatedChoice {
    @Option(code = "nothing", label = "Keep it")
    KEEP,
    @Option(code = "delete", label = "Delete it")
    DELETE,
    @Option(code = "move", label = "Move it to a folder")
    MOVE;

    @FunctionalInterface
    public interface Disposal {
        void apply(Location source) throws IOException;
    }

    /** For local files. Fails now, before anything is sent, if the folder is needed and cannot be had. */
    public Disposal prepare(String folderName, boolean create, Environment environment) throws IOException {
        if (this != MOVE) {
            return this == DELETE ? FileOperations::delete : _ -> {};
        }
        Location folder = FileOperations.folder(environment.locate(folderName), create);
        return source -> FileOperations.move(source, FileOperations.inside(folder, source.name()));
    }
}
