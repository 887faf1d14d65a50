package dev.ladle.designer.workspace;

import dev.ladle.engine.LadleException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Lets the user choose files. The folder is where to start looking. */
public interface FilePicker {
    List<Path> filesToOpen(Optional<Path> folder);

    /** The user has agreed to replace the file if it exists. */
    Optional<Path> placeToSave(Optional<Path> folder, String suggestedName);

    /** Adds the extension to a place that lacks it. It looks at the disk. */
    static Path completed(Path chosen, String extension) {
        boolean complete = chosen.toString().toLowerCase(Locale.ROOT).endsWith(extension);
        Path file = complete ? chosen : Path.of(chosen + extension);
        // The picker asked about replacing only the name that was typed.
        if (!complete && Files.exists(file)) {
            throw new LadleException(file + " exists. Choose it by its full name to replace it.");
        }
        return file;
    }
}
