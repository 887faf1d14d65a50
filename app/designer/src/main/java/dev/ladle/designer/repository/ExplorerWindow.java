package dev.ladle.designer.repository;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.form.ConnectionDialog;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.repository.ExplorerModel.InTrash;
import dev.ladle.designer.repository.ExplorerModel.Live;
import dev.ladle.designer.repository.ExplorerModel.Trash;
import dev.ladle.designer.results.Tables;
import dev.ladle.engine.Homes;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Transformation;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Revision;
import dev.ladle.repository.Session;
import dev.ladle.repository.Trashed;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.stage.Window;

/** The repository explorer: the folders at the left, and the history of what is selected at the right. */
final class ExplorerWindow {
    private static final String TITLE = "Repository explorer";
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT);

    private final ExplorerModel model;
    private final DialogFrame frame;
    private final ExplorerDialogs dialogs;
    private final TableView<Revision> history;

    private ExplorerWindow(Window owner, RepositoryModel documents, Session session) {
        model = new ExplorerModel(documents, session, DialogFrame.newActivity());
        frame = new DialogFrame(owner, TITLE, model.activity);
        dialogs = new ExplorerDialogs(frame.stage(), documents.background(), model);
        history = new TableView<>(model.history);
    }

    /** Offers to open a plain file instead, if there is a way to. */
    static void show(Window owner, RepositoryModel documents, Session session, Optional<Runnable> inFiles) {
        ExplorerWindow window = new ExplorerWindow(owner, documents, session);
        DialogFrame frame = window.frame;
        inFiles.ifPresent(picking -> frame.action("open-file", "Open a File…", () -> {
            frame.stage().close();
            picking.run();
        }));
        ItemTree tree = new ItemTree(window.model, window::open);
        Scene scene = frame.header(new FormDialog.Header(
                        RepositoryActions.ICON, TITLE, session.repository().location()))
                .body(window.body(tree))
                .accepting("Open")
                .showUntilClosed(window::open)
                .getScene();
        scene.lookup("#ok").disableProperty().bind(window.whether(ItemPath::isFolder, true));
        ((Button) scene.lookup("#cancel")).setText("Close");
        tree.requestFocus();
    }

    private Node body(ItemTree tree) {
        BorderPane details = new BorderPane(historyTable());
        details.setTop(historyBar());
        SplitPane split = new SplitPane(tree, details);
        split.setDividerPositions(0.34);
        BorderPane body = Parts.styled(new BorderPane(split), "explorer", "workbench");
        body.setTop(bar(
                Controls.button(Action.of("New Folder…", dialogs::newFolder).icon("add")),
                onPath("Rename…", dialogs::rename, path -> !path.isRoot()),
                onPath("Move…", dialogs::move, path -> !path.isRoot() && path.kind() != ItemKind.CONNECTION),
                onPath("Move to Trash", model::trash, path -> !path.isRoot()),
                Parts.spring(),
                Controls.button(Action.of("Import…", dialogs::importFile)),
                Controls.button(Action.of("Export…", dialogs::export))));
        body.getStylesheets()
                .add(Objects.requireNonNull(ExplorerWindow.class.getResource("repository.css"))
                        .toExternalForm());
        return body;
    }

    private Node historyBar() {
        Label subject = Parts.label("", "subject");
        HBox bar = bar();
        List<Node> revisions = List.of(
                onRevision(
                        "Open Revision",
                        (path, revision) -> model.openRevision(path, revision, frame.stage()::close),
                        path -> path.kind().isFlow()),
                onRevision("Restore", model::restore, _ -> true),
                comparing());
        Node emptying = Controls.button(Action.of("Empty Trash…", dialogs::emptyTrash)
                .when(model.listing.map(listing -> !listing.trashed().isEmpty())));
        model.selected.subscribe(place -> {
            bar.getChildren().setAll(subject, Parts.spring());
            switch (place) {
                case Live(ItemPath path) -> {
                    subject.setText(path.toString());
                    bar.getChildren().addAll(revisions);
                    hint(path.isFolder() ? "Select a transformation, job or connection to see its history." : "");
                }
                case Trash _ -> {
                    subject.setText("Trash");
                    bar.getChildren().add(emptying);
                    hint("What is in the trash keeps its history, and can be put back.");
                }
                case InTrash(Trashed trashed) -> {
                    subject.setText(trashed.path().toString());
                    bar.getChildren()
                            .addAll(Controls.button(Action.of("Put Back", () -> model.recover(trashed))), emptying);
                    hint("In the trash since " + time(trashed.time()) + ".");
                }
            }
        });
        return bar;
    }

    private void hint(String text) {
        history.setPlaceholder(Parts.label(text, "hint"));
    }

    private Node historyTable() {
        Tables.prepare(history);
        history.setId("history");
        history.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        history.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_LAST_COLUMN);
        column("Revision", 76, revision -> Integer.toString(revision.number()));
        column("Saved", 136, revision -> time(revision.time()));
        column("By", 110, Revision::author);
        column("Comment", 300, Revision::comment);
        return history;
    }

    private void column(String title, double width, Function<Revision, String> text) {
        history.getColumns().add(Tables.column(title, width, false, revision -> Tables.Cell.of(text.apply(revision))));
    }

    private void open() {
        model.path().filter(path -> !path.isFolder()).ifPresent(path -> {
            if (path.kind().isFlow()) {
                model.open(path, frame.stage()::close);
            } else {
                Document user = model.session.connect(Transformation.empty(""));
                model.read(
                        Homes::variables,
                        variables -> ConnectionDialog.show(
                                frame.stage(), user, path.name(), variables, _ -> model.refresh(path)));
            }
        });
    }

    private Node onPath(String title, Consumer<ItemPath> work, Predicate<ItemPath> applies) {
        return Controls.button(
                Action.of(title, () -> model.path().ifPresent(work)).when(whether(applies, false)));
    }

    /** For any but the newest. */
    private Node onRevision(String title, BiConsumer<ItemPath, Revision> work, Predicate<ItemPath> applies) {
        var selection = history.getSelectionModel();
        return Controls.button(Action.of(
                        title, () -> model.path().ifPresent(path -> work.accept(path, selection.getSelectedItem())))
                .when(whileSelected(rows -> rows.size() == 1 && rows.getFirst() > 0, applies)));
    }

    /** Two revisions, or one with the one before it. */
    private Node comparing() {
        return Controls.button(Action.of(
                        "Compare",
                        () -> model.path().ifPresent(path -> {
                            List<Integer> rows = history.getSelectionModel().getSelectedIndices();
                            int newer = Collections.min(rows);
                            int older = Math.max(Collections.max(rows), newer + 1);
                            model.compare(frame.stage(), path, model.history.get(older), model.history.get(newer));
                        }))
                .when(whileSelected(
                        rows -> rows.size() == 2 || (rows.size() == 1 && rows.getFirst() < model.history.size() - 1),
                        path -> path.kind().isFlow())));
    }

    private ObservableValue<Boolean> whileSelected(Predicate<List<Integer>> test, Predicate<ItemPath> applies) {
        var rows = history.getSelectionModel().getSelectedIndices();
        return Bindings.createBooleanBinding(
                () -> test.test(rows) && model.path().filter(applies).isPresent(), rows);
    }

    private ObservableValue<Boolean> whether(Predicate<ItemPath> test, boolean inTrash) {
        return model.selected.map(place -> place instanceof Live(ItemPath path) ? test.test(path) : inTrash);
    }

    private static HBox bar(Node... controls) {
        return Parts.styled(new HBox(controls), "bar");
    }

    private static String time(Instant time) {
        return TIME.withZone(ZoneId.systemDefault()).format(time);
    }
}
