package dev.ladle.designer.service;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.States;
import dev.ladle.designer.service.ServiceForms.NewParameter;
import dev.ladle.designer.service.ServiceForms.Pushdown;
import dev.ladle.designer.workspace.FilePicker;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.service.DataService;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The Data Service dialog: the table, and a tab for each optimization. */
final class ServiceDialog {
    static final String ICON = "data-service";

    private final Activity activity = DialogFrame.newActivity();
    private final ServiceModel model;
    private final DialogFrame frame;
    private final Offers offers;
    private final ListView<FormModel<Pushdown>> parameters;

    private ServiceDialog(Window owner, Transformation transformation, DataService service, Engines engines) {
        model = new ServiceModel(transformation, service, engines, activity);
        frame = new DialogFrame(owner, "Data Service", activity);
        parameters = new ListView<>(model.pushdowns);
        offers = new ServiceOffers(model, activity, () -> selected().value().inputStep());
    }

    /** @param tester opens the test window for a service of a transformation */
    static void show(
            Window owner,
            Transformation transformation,
            DataService service,
            Engines engines,
            FilePicker picker,
            Consumer<Edit> onOk,
            BiFunction<String, Transformation, Stage> tester) {
        ServiceDialog dialog = new ServiceDialog(owner, transformation, service, engines);
        dialog.frame
                .header(new FormDialog.Header(
                        ICON, "Data Service", "The output of a step, as a table that SQL can query."))
                .body(dialog.body(picker))
                .action("test", "Test Data Service", () -> dialog.test(tester))
                .show(() -> onOk.accept(dialog.model.accepted()));
    }

    static <P extends Parent> P styled(P view, String styleClass) {
        view.getStylesheets()
                .add(Objects.requireNonNull(ServiceDialog.class.getResource("service.css"))
                        .toExternalForm());
        return Parts.styled(view, styleClass);
    }

    private void test(BiFunction<String, Transformation, Stage> tester) {
        Stage window = tester.apply(model.draft().name(), model.accepted().applyTo(model.transformation()));
        frame.stage().showingProperty().subscribe(window::close);
    }

    private Node body(FilePicker picker) {
        BorderPane table = new BorderPane(form(model.table));
        table.setMinHeight(BorderPane.USE_PREF_SIZE);
        TabPane tabs = new TabPane(
                new Tab("Service Cache", cache()),
                new Tab("Query Pushdown", queryPushdown()),
                new Tab("Parameter Pushdown", form(model.captures)),
                Parts.lazyTab(
                        "Connect",
                        () -> new ConnectPage(
                                model.transformation(),
                                model.table.valueProperty().map(ServiceForms.Table::serviceName),
                                picker,
                                activity)));
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        VBox.setVgrow(tabs, Priority.ALWAYS);
        model.table.valueProperty().subscribe(_ -> warn());
        return styled(new VBox(table, tabs), "service-dialog");
    }

    private Node cache() {
        Node clear = Controls.button(Action.of("Clear Cache", model::clearCache));
        return new VBox(form(model.caching), Parts.styled(new HBox(clear), "below-form"));
    }

    private Node queryPushdown() {
        Action remove = Action.of("Remove Parameter", () -> model.pushdowns.remove(selected()))
                .icon("delete")
                .when(parameters.getSelectionModel().selectedItemProperty().isNotNull());
        HBox bar = new HBox(
                Parts.label("Parameters", "heading"),
                Parts.spring(),
                Controls.tool(
                        Action.of("Create Parameter", this::createParameter).icon("add")),
                Controls.tool(remove));
        Node suggest = Controls.button(Action.of("Get Optimizations", () -> activity.attempt(model::getOptimizations)));
        VBox.setVgrow(parameters, Priority.ALWAYS);
        BorderPane page = new BorderPane();
        page.setLeft(Parts.styled(new VBox(Parts.styled(bar, "block-bar"), parameters, suggest), "parameters"));
        parameters.setAccessibleText("Parameters");
        parameters.setCellFactory(_ -> new ParameterCell());
        parameters
                .getSelectionModel()
                .selectedItemProperty()
                .subscribe(chosen -> page.setCenter(chosen == null ? explanation() : form(chosen)));
        parameters.getSelectionModel().selectFirst();
        model.pushdowns.forEach(this::follow);
        model.pushdowns.addListener((ListChangeListener<FormModel<Pushdown>>) change -> {
            while (change.next()) {
                change.getAddedSubList().forEach(this::follow);
                parameters.getSelectionModel().select(Math.min(change.getFrom(), model.pushdowns.size() - 1));
            }
            warn();
        });
        return page;
    }

    private void follow(FormModel<Pushdown> pushdown) {
        pushdown.valueProperty().subscribe(() -> {
            parameters.refresh();
            warn();
        });
    }

    private static Node explanation() {
        return Parts.styled(
                Parts.label(
                        "A query's WHERE goes to the source, through a parameter in the query of a Table input or MongoDB"
                                + " input step. Create one with +, or press Get Optimizations.",
                        "hint"),
                "message");
    }

    private void createParameter() {
        FormDialog.Header header = new FormDialog.Header(ICON, "Create Parameter", "");
        FormDialog.show(
                frame.stage(),
                header,
                new NewParameter(""),
                offers,
                named -> model.addParameter(named.parameterName()));
    }

    private void warn() {
        frame.warn(model.warnings());
    }

    private FormModel<Pushdown> selected() {
        return parameters.getSelectionModel().getSelectedItem();
    }

    private Node form(FormModel<?> form) {
        return FormDialog.view(form, offers, activity);
    }

    private static final class ParameterCell extends ListCell<FormModel<Pushdown>> {
        @Override
        protected void updateItem(@Nullable FormModel<Pushdown> form, boolean empty) {
            super.updateItem(form, empty);
            setText(form == null ? "" : form.value().parameter());
            pseudoClassStateChanged(States.FAINT, form != null && form.value().disabled());
        }
    }
}
