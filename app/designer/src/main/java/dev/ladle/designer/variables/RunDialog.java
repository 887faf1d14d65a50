package dev.ladle.designer.variables;

import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.run.RunRequest;
import dev.ladle.engine.cluster.SharedSchemas;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.slave.SlaveServers;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Asks for the parameters and variables of a file, and for a run also for its log level, safe mode and place. */
public final class RunDialog {
    private static final List<LogLevel> LEVELS = List.of(LogLevel.values());

    private final Activity activity = DialogFrame.newActivity();
    private final VBox page = Parts.styled(new VBox(), "page");
    private final ScrollPane scroller = new ScrollPane(page);
    private final BorderPane body = new BorderPane();
    private final ValueGrid parameters;
    private final ValueGrid variables;
    private final RemoteChoice remote;
    private final Callable<List<UsedVariable>> usedVariables;
    private final Optional<ClusterChoice> cluster;
    private final ComboBox<String> level = new ComboBox<>();
    private final CheckBox safeMode = new CheckBox("Safe mode: compare the fields of merging streams");

    private RunDialog(Document document, RunRequest last) {
        parameters = new ValueGrid(last.parameters());
        variables = new ValueGrid(last.variables());
        remote = new RemoteChoice(last.remote());
        cluster = document instanceof Transformation flow
                ? Optional.of(new ClusterChoice(flow, last.cluster(), remote.remotely()))
                : Optional.empty();
        usedVariables = () -> UsedVariable.in(document, last.variables().keySet());
        level.setId("log-level");
        level.getItems().setAll(LEVELS.stream().map(LogLevel::label).toList());
        level.setValue(last.logLevel().label());
        safeMode.setId("safe-mode");
        safeMode.setSelected(last.safeMode());
        if (!document.parameters().isEmpty()) {
            document.parameters()
                    .forEach(parameter -> parameters.add(
                            parameter.name(), parameter.defaultValue(), "Default", parameter.description()));
            page.getChildren().addAll(FormDialog.heading("Parameters"), parameters);
        }
        page.getChildren().addAll(FormDialog.heading("Variables"), variables, adder());
    }

    public static void toRun(Window owner, Document document, RunRequest last, Consumer<RunRequest> onRun) {
        RunDialog dialog = new RunDialog(document, last);
        HBox options = Parts.styled(
                new HBox(Parts.labelFor(dialog.level, "Log level"), dialog.level, dialog.safeMode), "options");
        dialog.safeMode.setVisible(document instanceof Transformation);
        dialog.page.getChildren().addAll(FormDialog.heading("Options"), options);
        VBox places = new VBox(dialog.remote);
        dialog.cluster.ifPresent(places.getChildren()::add);
        dialog.body.setBottom(places);
        Supplier<Variables> variables = () -> RunVariables.of(document, last.inherited(), last.parameters());
        DialogFrame.newActivity()
                .start("", () -> new SlaveServers(document, variables.get()).names(), dialog.remote::offer);
        if (document instanceof Transformation flow) {
            dialog.cluster.ifPresent(choice -> DialogFrame.newActivity()
                    .start("", () -> SharedSchemas.withAll(flow, variables.get()), choice::offer));
        }
        dialog.show(owner, new FormDialog.Header("run", "Run " + document.name(), ""), "Run", onRun);
    }

    public static void toSetVariables(Window owner, Document document, RunRequest last, Consumer<RunRequest> onOk) {
        String help = "Runs and previews of this tab use these values until it is closed.";
        new RunDialog(document, last)
                .show(owner, new FormDialog.Header("edit", "Variables of " + document.name(), help), "OK", onOk);
    }

    private void show(Window owner, FormDialog.Header header, String verb, Consumer<RunRequest> onOk) {
        scroller.setFitToWidth(true);
        scroller.setPrefWidth(720);
        body.setCenter(scroller);
        body.getStylesheets()
                .add(Objects.requireNonNull(RunDialog.class.getResource("variables.css"))
                        .toExternalForm());
        new DialogFrame(owner, header.title(), activity)
                .header(header)
                .body(body)
                .accepting(verb)
                .show(() -> onOk.accept(new RunRequest(
                        parameters.overrides(),
                        variables.overrides(),
                        LEVELS.get(level.getSelectionModel().getSelectedIndex()),
                        safeMode.isSelected(),
                        remote.chosen(),
                        cluster.flatMap(ClusterChoice::chosen))));
        // Only now, or the dialog would keep room for the line that says it is busy.
        activity.start("", usedVariables, this::addVariables);
    }

    private void addVariables(List<UsedVariable> used) {
        used.forEach(variable -> variables.add(variable.name(), variable.value(), variable.origin(), ""));
        DialogFrame.makeRoom(scroller, page);
    }

    private Node adder() {
        TextField name = new TextField();
        name.setId("new-variable");
        name.setPromptText("Name of a variable");
        name.setAccessibleText("The name of another variable");
        name.setPrefWidth(200);
        Button add = new Button("Add");
        add.setId("add-variable");
        add.disableProperty().bind(name.textProperty().map(String::isBlank));
        add.setOnAction(_ -> {
            variables.add(name.getText().strip(), "", "Not set", "").requestFocus();
            name.clear();
            DialogFrame.makeRoom(scroller, page);
        });
        name.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && !add.isDisabled()) {
                add.fire();
                event.consume();
            }
        });
        return Parts.styled(new HBox(name, add), "options");
    }
}
