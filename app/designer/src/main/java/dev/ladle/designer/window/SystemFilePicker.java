package dev.ladle.designer.window;

import dev.ladle.designer.workspace.FilePicker;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The desktop's own file chooser. */
public record SystemFilePicker(Window owner) implements FilePicker {
    @Override
    public List<Path> filesToOpen(Optional<Path> folder) {
        return choose("Open", folder, chooser -> chooser.showOpenMultipleDialog(owner)).orElse(List.of()).stream()
                .map(File::toPath)
                .toList();
    }

    @Override
    public Optional<Path> placeToSave(Optional<Path> folder, String suggestedName) {
        return choose("Save As", folder, chooser -> {
                    chooser.setInitialFileName(suggestedName);
                    if (!suggestedName.matches("(?i).*\\.(?:ktr|kjb)")) {
                        chooser.getExtensionFilters().removeFirst();
                    }
                    return chooser.showSaveDialog(owner);
                })
                .map(File::toPath);
    }

    private static <T> Optional<T> choose(
            String title, Optional<Path> folder, Function<FileChooser, @Nullable T> show) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .addAll(
                        new ExtensionFilter("Transformations and jobs", "*.ktr", "*.kjb"),
                        new ExtensionFilter("All files", "*"));
        // JavaFX refuses to open the chooser in a folder that has gone.
        folder.map(Path::toFile).filter(File::isDirectory).ifPresent(chooser::setInitialDirectory);
        return Optional.ofNullable(show.apply(chooser));
    }
}
