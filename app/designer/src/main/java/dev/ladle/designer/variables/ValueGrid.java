package dev.ladle.designer.variables;

import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.States;
import dev.ladle.engine.database.Passwords;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** Named values that the user may override, each with where its value comes from. */
final class ValueGrid extends GridPane {
    private final Map<String, String> overrides;
    private final Map<String, TextField> fields = new HashMap<>();

    ValueGrid(Map<String, String> overrides) {
        this.overrides = new LinkedHashMap<>(overrides);
        getStyleClass().add("values");
        managedProperty().bind(Bindings.isNotEmpty(getChildren()));
        getColumnConstraints().addAll(new ColumnConstraints(200), new ColumnConstraints(), new ColumnConstraints(120));
    }

    /** A value left as it was is not among them, so that it follows when its origin changes. */
    Map<String, String> overrides() {
        return Map.copyOf(overrides);
    }

    /** Returns the name's field, which may have been there before. */
    TextField add(String name, String inherited, String origin, String description) {
        return fields.computeIfAbsent(name, _ -> {
            TextField field = Passwords.isSecret(name, inherited) ? new PasswordField() : new TextField();
            field.setId("value-" + name);
            field.setText(overrides.getOrDefault(name, inherited));
            Label source = Parts.label(origin, "hint");
            source.setId("origin-" + name);
            field.textProperty().subscribe(text -> {
                // A field drops line breaks and tabs, which is no change by the user.
                overrides.compute(name, (_, _) -> text.equals(inherited.replaceAll("\\p{Cntrl}", "")) ? null : text);
                source.setText(overrides.containsKey(name) ? "Set here" : origin);
                source.pseudoClassStateChanged(States.ACCENT, overrides.containsKey(name));
            });
            Label label = new Label(name);
            label.setLabelFor(field);
            label.setTooltip(new Tooltip(name));
            setHgrow(field, Priority.ALWAYS);
            addRow(getRowCount(), label, field, source);
            if (!description.isBlank()) {
                add(Parts.label(description, "help"), 1, getRowCount(), 2, 1);
            }
            return field;
        });
    }
}
