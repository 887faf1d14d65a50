package dev.ladle.designer.window;

import dev.ladle.designer.look.Parts;
import dev.ladle.designer.run.RunRequest;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.LogLevel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.stage.Window;

/** Asks for the parameters and the log level of a run. */
final class RunDialog {
    private RunDialog() {}

    static Optional<RunRequest> ask(Window owner, Transformation transformation, RunRequest last) {
        GridPane grid = Parts.styled(new GridPane(), "fields");
        Map<String, TextField> values = new LinkedHashMap<>();
        for (Parameter parameter : transformation.parameters()) {
            TextField value = new TextField(last.parameters().getOrDefault(parameter.name(), parameter.defaultValue()));
            value.setPromptText(parameter.defaultValue());
            GridPane.setHgrow(value, Priority.ALWAYS);
            values.put(parameter.name(), value);
            grid.addRow(grid.getRowCount(), Parts.labelFor(value, parameter.name()), value);
            if (!parameter.description().isBlank()) {
                grid.add(Parts.label(parameter.description(), "hint"), 1, grid.getRowCount());
            }
        }
        List<LogLevel> levels = List.of(LogLevel.values());
        ComboBox<String> level = new ComboBox<>();
        level.getItems().setAll(levels.stream().map(LogLevel::label).toList());
        level.setValue(last.logLevel().label());
        grid.addRow(grid.getRowCount(), Parts.labelFor(level, "Log level"), level);

        ButtonType run = new ButtonType("Run", ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = Alerts.dialog(owner, "Run " + transformation.name(), "", ButtonType.CANCEL, run);
        ScrollPane scroller = new ScrollPane(grid);
        scroller.setFitToWidth(true);
        scroller.setMaxHeight(480);
        dialog.getDialogPane().setContent(scroller);
        values.values().stream().findFirst().ifPresent(first -> Platform.runLater(first::requestFocus));
        return dialog.showAndWait()
                .filter(run::equals)
                .map(_ -> new RunRequest(
                        overrides(transformation, values),
                        levels.get(level.getSelectionModel().getSelectedIndex())));
    }

    /** A value left at its default is not remembered, so that it follows when the default is edited. */
    private static Map<String, String> overrides(Transformation transformation, Map<String, TextField> values) {
        Map<String, String> typed = new LinkedHashMap<>();
        values.forEach((name, field) -> typed.put(name, field.getText()));
        transformation.parameters().forEach(parameter -> typed.remove(parameter.name(), parameter.defaultValue()));
        return typed;
    }
}
