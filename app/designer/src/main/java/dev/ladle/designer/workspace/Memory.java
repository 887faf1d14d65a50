package dev.ladle.designer.workspace;

import java.nio.file.Path;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The preferences as they are now, kept in a file. */
public final class Memory {
    private final Path file;
    private final Background background;
    private final ObjectProperty<Preferences> preferences;

    /** Reads the disk. */
    public Memory(Path file, Background background) {
        this.file = file;
        this.background = background;
        preferences = new SimpleObjectProperty<>(Preferences.read(file));
    }

    public ObservableValue<Preferences> preferences() {
        return preferences;
    }

    public ObservableValue<Boolean> dark() {
        return preferences.map(Preferences::dark);
    }

    public ObservableValue<Options> options() {
        return preferences.map(Preferences::options);
    }

    /** A home that cannot be written is no reason to interrupt the user: the change then lasts until the end. */
    public void change(UnaryOperator<Preferences> change) {
        Preferences next = change.apply(preferences.get());
        if (!next.equals(preferences.get())) {
            preferences.set(next);
            background.write(() -> next.write(file), _ -> {}, _ -> {});
        }
    }
}
