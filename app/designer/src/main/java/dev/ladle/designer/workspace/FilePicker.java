package dev.ladle.designer.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Lets the user choose files. The folder is where to start looking. */
public interface FilePicker {
    List<Path> filesToOpen(Optional<Path> folder);

    /** The user has agreed to replace the file if it exists. */
    Optional<Path> placeToSave(Optional<Path> folder, String suggestedName);
}
