package dev.ladle.designer.service;

import dev.ladle.dataservice.DriverJar;
import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.workspace.FilePicker;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.file.AtomicFile;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** The page of the Data Service dialog that shows how clients connect, and saves the driver. */
final class ConnectPage extends GridPane {
    ConnectPage(Transformation flow, ObservableValue<String> service, FilePicker picker, Activity activity) {
        getStyleClass().add("connect-page");
        ObservableValue<ClientSettings> settings = service.map(name -> ClientSettings.of(flow, name));
        Label note = Parts.label(
                ClientSettings.serverOf(flow)
                        .map(server -> "Saving this transformation publishes the service at " + server + ".")
                        .orElse(
                                "To publish the service, choose Repository > Server > Connect to a Server and save this transformation there."
                                        + " Until then the address below is an example."),
                "hint");
        note.setWrapText(true);
        add(note, 0, 0, 3, 1);
        line("jdbc-url", "JDBC URL", settings.map(ClientSettings::jdbcUrl));
        line("driver-class", "Driver class", settings.map(_ -> DriverJar.DRIVER_CLASS));
        Button save = Controls.button(Action.of("Save Driver…", () -> saveDriver(picker, activity)));
        save.setId("save-driver");
        add(save, 1, getRowCount());
        line("curl", "CSV over HTTP", settings.map(ClientSettings::curl));
    }

    private void line(String id, String title, ObservableValue<String> text) {
        TextField field = Parts.styled(new TextField(), "literal");
        field.setId(id);
        field.setEditable(false);
        field.textProperty().bind(text);
        setHgrow(field, Priority.ALWAYS);
        Button copy = Controls.button(Action.of(
                "Copy",
                () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, field.getText()))));
        copy.setAccessibleText("Copy " + title);
        copy.setMinWidth(USE_PREF_SIZE);
        addRow(getRowCount(), Parts.labelFor(field, title), field, copy);
    }

    private static void saveDriver(FilePicker picker, Activity activity) {
        picker.placeToSave(Optional.empty(), DriverJar.FILE_NAME)
                .ifPresent(file -> activity.start(
                        "Saving…",
                        () -> {
                            AtomicFile.write(file, Files.readAllBytes(DriverJar.path()));
                            return "Saved the driver as " + file + ".";
                        },
                        activity::report));
    }
}
