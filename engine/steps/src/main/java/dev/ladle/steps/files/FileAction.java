package dev.ladle.steps.files;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import java.io.IOException;

public enum FileAction implements AnnotatedChoice {
    @Option(code = "copy", label = "Copy")
    COPY,
    @Option(code = "move", label = "Move")
    MOVE,
    @Option(code = "delete", label = "Delete")
    DELETE;

    /** Moves the file if that is the action, and copies it otherwise. */
    public void transfer(Location source, Location target) throws IOException {
        if (this == MOVE) {
            FileOperations.move(source, target);
        } else {
            FileOperations.copy(source, target);
        }
    }
}
