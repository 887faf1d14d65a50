package dev.ladle.designer.action;

import java.util.Optional;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCombination;

/**
 * Something the user can ask for, from a menu, the toolbar or a key.
 *
 * @param icon the name of a glyph
 * @param checked present for an action that is on or off
 */
public record Action(
        String title,
        Runnable work,
        Optional<String> icon,
        Optional<KeyCombination> key,
        ObservableValue<Boolean> enabled,
        Optional<ObservableValue<Boolean>> checked)
        implements Entry {

    public static Action of(String title, Runnable work) {
        return new Action(
                title, work, Optional.empty(), Optional.empty(), new SimpleBooleanProperty(true), Optional.empty());
    }

    public Action titled(String other) {
        return new Action(other, work, icon, key, enabled, checked);
    }

    public Action icon(String name) {
        return new Action(title, work, Optional.of(name), key, enabled, checked);
    }

    /** As {@link KeyCombination#valueOf} spells it. */
    public Action key(String keys) {
        return new Action(title, work, icon, Optional.of(KeyCombination.valueOf(keys)), enabled, checked);
    }

    public Action when(ObservableValue<Boolean> condition) {
        return new Action(title, work, icon, key, condition, checked);
    }

    public Action when(boolean condition) {
        return when(new SimpleBooleanProperty(condition));
    }

    public Action checked(boolean state) {
        return checked(new SimpleBooleanProperty(state));
    }

    public Action checked(ObservableValue<Boolean> state) {
        return new Action(title, work, icon, key, enabled, Optional.of(state));
    }
}
