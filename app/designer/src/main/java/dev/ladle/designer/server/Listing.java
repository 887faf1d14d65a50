package dev.ladle.designer.server;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.repository.Question;
import dev.ladle.designer.results.Tables;
import dev.ladle.designer.workspace.Background;
import dev.ladle.engine.LadleException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** A window with a table of what a server has, and buttons that change it. Every request is made off the UI thread. */
final class Listing<R> {
    static final String ICON = "server";

    final TableView<R> table = new TableView<>();
    final DialogFrame frame;
    private final Background background;
    private final Supplier<List<R>> loader;
    private final Function<R, String> identity;
    private final HBox bar = Parts.styled(new HBox(), "listing-bar");
    private final ObjectProperty<Optional<R>> selected = new SimpleObjectProperty<>(Optional.empty());
    private Runnable onLoaded = () -> {};
    private boolean replacing;
    private long loads;

    /** The identity tells a row from the others, so that it stays selected when the list is loaded again. */
    Listing(
            Window owner,
            Background background,
            FormDialog.Header header,
            Supplier<List<R>> loader,
            Function<R, String> identity) {
        this.background = background;
        this.loader = loader;
        this.identity = identity;
        frame = DialogFrame.beside(owner, header.title()).header(header);
        Tables.prepare(table);
        table.setId("listing");
        table.setAccessibleText(header.title());
        table.getSelectionModel().setSelectionMode(SelectionMode.SINGLE);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(Parts.label("Asking the server…", "hint"));
        table.getSelectionModel().selectedItemProperty().subscribe(row -> {
            if (!replacing) {
                selected.set(Optional.ofNullable(row));
            }
        });
    }

    ObservableValue<Optional<R>> selected() {
        return selected;
    }

    Listing<R> column(String title, double width, Function<R, String> text) {
        return styledColumn(title, width, text.andThen(Tables.Cell::of));
    }

    /** For a text in which every space counts. */
    Listing<R> literalColumn(String title, double width, Function<R, String> text) {
        column(title, width, text);
        table.getColumns().getLast().getStyleClass().add("literal");
        return this;
    }

    Listing<R> styledColumn(String title, double width, Function<R, Tables.Cell> cell) {
        table.getColumns().add(Tables.column(title, width, false, cell));
        return this;
    }

    Listing<R> button(String id, Action action) {
        Button button = Controls.button(action);
        button.setId(id);
        bar.getChildren().add(button);
        return this;
    }

    /** A button for the selected row, if that meets the test. */
    Listing<R> button(String id, String title, Predicate<R> applies, Consumer<R> work) {
        return button(
                id,
                Action.of(title, () -> selected.get().ifPresent(work))
                        .when(selected.map(row -> row.filter(applies).isPresent())));
    }

    /** The Edit button, which a double-click presses too. */
    Listing<R> editing(Consumer<R> edit) {
        table.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                selected.get().ifPresent(edit);
            }
        });
        return button("edit", "Edit…", _ -> true, edit);
    }

    /** The Remove button, which asks first. */
    Listing<R> removing(Predicate<R> applies, Function<R, String> name, String consequence, Consumer<R> remove) {
        return button(
                "remove",
                "Remove…",
                applies,
                row -> new DialogFrame(frame.stage(), "Remove", DialogFrame.newActivity())
                        .header(new FormDialog.Header("delete", "Remove " + name.apply(row) + "?", ""))
                        .body(Parts.label(consequence, "message"))
                        .accepting("Remove")
                        .show(() -> change(() -> remove.accept(row))));
    }

    /** A form whose answer changes the server. It stays open until that has worked. */
    <F extends Record> void ask(Question<F> question, Consumer<F> save) {
        question.ask(
                "Save",
                answer -> {
                    save.accept(answer);
                    return answer;
                },
                _ -> refresh());
    }

    <F extends Record> Question<F> question(String title, String help, F answer) {
        return new Question<>(frame.stage(), background, new FormDialog.Header(ICON, title, help), answer);
    }

    void change(Runnable request) {
        background.call(Executors.callable(request), _ -> refresh(), this::fail);
    }

    /** The content holds the table. */
    void show(Node content) {
        VBox.setVgrow(content, Priority.ALWAYS);
        VBox body = Parts.styled(new VBox(bar, content), "listing");
        body.getStylesheets()
                .add(Objects.requireNonNull(Listing.class.getResource("server.css"))
                        .toExternalForm());
        frame.body(body).action("refresh", "Refresh", this::refresh).showToRead();
        load();
    }

    void fail(Throwable failure) {
        frame.activity().fail(LadleException.describe(failure));
    }

    void onLoaded(Runnable action) {
        onLoaded = action;
    }

    private void refresh() {
        frame.activity().quiet();
        load();
    }

    /** Only the answer to the latest request counts. */
    void load() {
        long load = ++loads;
        background.call(
                loader::get,
                rows -> {
                    if (load == loads) {
                        replace(rows);
                    }
                    onLoaded.run();
                },
                failure -> {
                    table.setPlaceholder(Parts.label("", "hint"));
                    fail(failure);
                });
    }

    private void replace(List<R> rows) {
        table.setPlaceholder(Parts.label("There are none.", "hint"));
        if (rows.equals(table.getItems())) {
            return;
        }
        Optional<R> same = selected.get()
                .map(identity)
                .flatMap(id -> rows.stream()
                        .filter(row -> identity.apply(row).equals(id))
                        .findFirst());
        replacing = true;
        table.getItems().setAll(rows);
        same.ifPresentOrElse(table.getSelectionModel()::select, table.getSelectionModel()::clearSelection);
        replacing = false;
        selected.set(same);
    }
}
