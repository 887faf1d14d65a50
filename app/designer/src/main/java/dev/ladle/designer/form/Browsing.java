package dev.ladle.designer.form;

import dev.ladle.designer.form.model.Slot;
import dev.ladle.engine.step.Kind;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The Browse button of a setting that names a file or a folder. */
final class Browsing {
    private static final String CURRENT_FOLDER = "${Internal.Entry.Current.Directory}/";

    private Browsing() {}

    /** The folder is that of the document, if names may be given from there. */
    static Button button(Slot slot, Kind kind, Optional<Path> folder, Consumer<String> onChoice) {
        Button button = Editors.button(slot.name() + "-browse", "Browse…", () -> {});
        button.setOnAction(_ -> Optional.ofNullable(choose(button.getScene().getWindow(), kind, folder))
                .ifPresent(chosen -> onChoice.accept(asSetting(chosen.toPath(), folder))));
        return button;
    }

    private static @Nullable File choose(Window owner, Kind kind, Optional<Path> folder) {
        File start = folder.map(Path::toFile).orElse(null);
        if (kind == Kind.FOLDER) {
            DirectoryChooser chooser = new DirectoryChooser();
            chooser.setInitialDirectory(start);
            return chooser.showDialog(owner);
        }
        FileChooser chooser = new FileChooser();
        chooser.setInitialDirectory(start);
        return kind == Kind.INPUT_FILE ? chooser.showOpenDialog(owner) : chooser.showSaveDialog(owner);
    }

    /** A file beside the transformation is named so that the two can be moved together. */
    private static String asSetting(Path path, Optional<Path> folder) {
        return folder.filter(path::startsWith)
                .map(base -> CURRENT_FOLDER + base.relativize(path).toString().replace(File.separatorChar, '/'))
                .orElse(path.toString());
    }
}
