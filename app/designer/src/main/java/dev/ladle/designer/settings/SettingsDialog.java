package dev.ladle.designer.settings;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.designer.look.Parts;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobSettings;
import dev.ladle.engine.document.TransformationSettings;
import dev.ladle.engine.edit.ChangeInfo;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.RemoveDataService;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.DataServices;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.util.Subscription;

/** A transformation's or job's own settings. */
public final class SettingsDialog {
    private static final int LOGGING_TAB = 2;

    private SettingsDialog() {}

    /** {@code openService} opens the dialog of a data service over a window, or without a name that of a new one. */
    public static void show(Window owner, Editor editor, BiConsumer<Window, Optional<String>> openService) {
        Document flow = editor.document();
        boolean isJob = flow instanceof Job;
        String title = isJob ? "Job settings" : "Transformation settings";
        Variables variables = editor.inspection().getValue().variables();
        Activity activity = DialogFrame.newActivity();
        ObservableList<String> connections = FXCollections.observableArrayList(flow.connections().stream()
                .map(connection -> connection.text("name"))
                .toList());
        activity.start(
                "",
                () -> Connections.of(flow, variables).all().stream()
                        .map(DatabaseConnection::name)
                        .toList(),
                all -> connections.addAll(
                        all.stream().filter(name -> !connections.contains(name)).toList()));

        FormModel<Record> form = new FormModel<>(
                isJob
                        ? Binding.read(JobSettings.class, flow.info())
                        : Binding.read(TransformationSettings.class, flow.info()));
        LogTablesPane logTables = new LogTablesPane(flow, variables, connections, activity);
        TabPane tabs = (TabPane) FormDialog.view(form, offering(connections), activity);
        tabs.getTabs().add(LOGGING_TAB, tab("tab-logging", "Logging", logTables));
        if (!isJob) {
            tabs.getTabs().add(tab("tab-data-services", "Data Services", services(editor, openService)));
        }
        tabs.setPrefSize(860, 480);
        new DialogFrame(owner, title, activity)
                .header(new FormDialog.Header(isJob ? "job" : "transformation", title, ""))
                .body(tabs)
                .show(() -> {
                    Edit edit =
                            Edit.all("Edit settings", List.of(new ChangeInfo("", form.accepted()), logTables.edit()));
                    // Tried first, so that a refusal comes while the dialog is open.
                    edit.applyTo(editor.document());
                    editor.apply(edit);
                });
    }

    private static Offers offering(List<String> connections) {
        return new Offers() {
            @Override
            public List<String> values(Property property) {
                return property.kind() == Kind.CONNECTION ? List.copyOf(connections) : Offers.super.values(property);
            }
        };
    }

    private static Node services(Editor editor, BiConsumer<Window, Optional<String>> open) {
        ListView<String> names = new ListView<>();
        names.setId("data-services");
        names.setAccessibleText("Data services");
        names.setPlaceholder(Parts.label("A data service lets SQL clients query the rows of a step.", "hint"));
        VBox.setVgrow(names, Priority.ALWAYS);
        Subscription following = editor.versions()
                .subscribe(_ -> names.getItems()
                        .setAll(DataServices.of(editor.transformation().orElseThrow()).stream()
                                .map(DataService::name)
                                .toList()));
        names.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .subscribe((was, _) -> {
                    if (Boolean.TRUE.equals(was)) {
                        following.unsubscribe();
                    }
                });
        ObservableValue<String> chosen = names.getSelectionModel().selectedItemProperty();
        ObservableValue<Boolean> hasChosen = chosen.map(_ -> true).orElse(false);
        Button edit = Controls.button(Action.of(
                        "Edit…", () -> open.accept(names.getScene().getWindow(), Optional.of(chosen.getValue())))
                .when(hasChosen));
        names.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                edit.fire();
            }
        });
        HBox bar = new HBox(
                Parts.label("Changes here apply at once, and can be undone.", "hint"),
                Parts.spring(),
                Controls.button(
                        Action.of("New…", () -> open.accept(names.getScene().getWindow(), Optional.empty()))),
                edit,
                Controls.button(Action.of("Delete", () -> editor.apply(new RemoveDataService(chosen.getValue())))
                        .when(hasChosen)));
        return Parts.styled(new VBox(Parts.styled(bar, "block-bar"), names), "page");
    }

    private static Tab tab(String id, String title, Node content) {
        Tab tab = new Tab(title, content);
        tab.setId(id);
        return tab;
    }
}
