package dev.ladle.designer.editing;

import static dev.ladle.designer.editing.EditingDialogs.named;

import dev.ladle.designer.editing.FieldMapping.Pair;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.StepModel;
import dev.ladle.designer.form.model.Streams;
import dev.ladle.designer.look.Parts;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Maps the fields that reach a step to the columns of its table, and puts the result before it as a step. */
final class MappingDialog {
    private final FieldMapping mapping = new FieldMapping();
    private final Side sources = new Side("source", "Source fields", mapping.sources, mapping::isSourceAssigned);
    private final Side targets = new Side("target", "Target fields", mapping.targets, mapping::isTargetAssigned);
    private final TableView<Pair> pairs = EditingDialogs.table("mappings", "Mappings", "Add or guess some.");

    /** While one list follows the other, which must not follow in turn. */
    private boolean following;

    /** One of the two lists of names. */
    private final class Side {
        final ListView<String> list;
        final CheckBox auto;
        final VBox column;

        Side(String id, String title, ObservableList<String> names, Predicate<String> assigned) {
            FilteredList<String> shown = new FilteredList<>(names);
            list = named(new ListView<>(shown), id + "s", title);
            auto = new CheckBox("Auto " + id + " selection");
            auto.setId("auto-" + id);
            auto.setSelected(true);
            CheckBox hides = new CheckBox("Hide assigned " + id + " fields");
            hides.setId("hide-" + id + "s");
            hides.setSelected(true);
            Runnable filter = () -> shown.setPredicate(name -> !hides.isSelected() || !assigned.test(name));
            hides.selectedProperty().subscribe(filter);
            mapping.pairs.subscribe(filter);
            EditingDialogs.onOpen(list, list.getSelectionModel(), _ -> add());
            column = column(title, list, auto, hides);
        }

        /** Selects the name that is most like the one selected on the other side. */
        void follow(Side other) {
            other.list.getSelectionModel().selectedItemProperty().subscribe((_, name) -> {
                if (name != null && auto.isSelected() && !following) {
                    following = true;
                    FieldMapping.mostAlike(name, list.getItems()).ifPresent(alike -> {
                        list.getSelectionModel().select(alike);
                        list.scrollTo(alike);
                    });
                    following = false;
                }
            });
        }
    }

    /** Whether the step names the columns of a table. */
    static boolean suits(Editor editor, String step) {
        return editor.transformation()
                .flatMap(flow -> flow.step(step))
                .flatMap(node -> StepTypes.installed().find(node.type()))
                .flatMap(type -> columnSetting(type.form()))
                .isPresent();
    }

    static void show(Window owner, Editor editor, String step) {
        Transformation flow = editor.transformation().orElseThrow();
        Variables variables = editor.inspection().getValue().variables();
        Streams streams = new Streams(flow, variables, editor.discoveries(), step);
        List<String> feeders = streams.fields().mainSources(step);
        if (feeders.isEmpty()) {
            editor.complain("Mapping", new LadleException("Draw a hop to '" + step + "' first: no fields come in."));
            return;
        }
        MappingDialog dialog = new MappingDialog();
        Activity activity = DialogFrame.newActivity();
        StepModel model = new StepModel(flow, step, variables, editor.discoveries(), activity);
        Property columns = columnSetting(model.type().form()).orElseThrow();
        activity.start("Finding the fields…", () -> streams.discoverArriving(Kind.FIELD), fields -> {
            dialog.mapping.sources.setAll(fields.names());
            model.offers()
                    .fetch(
                            columns,
                            () -> dialog.mapping.targets.setAll(model.offers().values(columns)));
        });
        FormDialog.Header header = new FormDialog.Header(
                "hop",
                "Mapping",
                "Puts a Select values step before '" + step
                        + "' that gives the fields the names of the table's columns.");
        EditingDialogs.frame(owner, activity, header, dialog.body())
                .show(() -> editor.apply(dialog.mapping.insertion(flow, step, feeders)));
    }

    private static Optional<Property> columnSetting(Form form) {
        return form.properties().stream()
                .flatMap(property -> property.type().isRecord() && property.type() != form.type()
                        ? columnSetting(property.form()).stream()
                        : Stream.of(property))
                .filter(property -> property.kind() == Kind.COLUMN)
                .findFirst();
    }

    private HBox body() {
        sources.follow(targets);
        targets.follow(sources);
        pairs.setItems(mapping.pairs);
        EditingDialogs.addColumn(pairs, "Source", 130, Pair::source);
        EditingDialogs.addColumn(pairs, "Target", 130, Pair::target);
        Button add = button("Add", this::add);
        add.disableProperty()
                .bind(sources.list
                        .getSelectionModel()
                        .selectedItemProperty()
                        .isNull()
                        .or(targets.list
                                .getSelectionModel()
                                .selectedItemProperty()
                                .isNull()));
        Button delete = button(
                "Delete",
                () -> mapping.pairs.removeAll(
                        List.copyOf(pairs.getSelectionModel().getSelectedItems())));
        delete.disableProperty()
                .bind(pairs.getSelectionModel().selectedItemProperty().isNull());
        VBox buttons = Parts.styled(new VBox(add, button("Guess", mapping::guess), delete), "mapping-buttons");
        return Parts.styled(
                new HBox(sources.column, targets.column, buttons, column("Mappings", pairs)),
                "editing-body",
                "mapping");
    }

    private void add() {
        String source = sources.list.getSelectionModel().getSelectedItem();
        String target = targets.list.getSelectionModel().getSelectedItem();
        if (source != null && target != null) {
            sources.list.getSelectionModel().clearSelection();
            targets.list.getSelectionModel().clearSelection();
            mapping.add(source, target);
        }
    }

    private static Button button(String title, Runnable work) {
        Button button = new Button(title);
        button.setId(title.toLowerCase(Locale.ROOT) + "-mapping");
        button.setOnAction(_ -> work.run());
        return button;
    }

    private static VBox column(String title, Region content, CheckBox... below) {
        VBox column = Parts.styled(new VBox(Parts.labelFor(content, title), content), "mapping-column");
        column.getChildren().addAll(below);
        VBox.setVgrow(content, Priority.ALWAYS);
        HBox.setHgrow(column, Priority.ALWAYS);
        return column;
    }
}
