package dev.ladle.designer.compare;

import dev.ladle.canvas.GraphView;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.Theme;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.compare.Change;
import dev.ladle.engine.compare.Comparison;
import dev.ladle.engine.compare.Line;
import dev.ladle.engine.compare.Verdict;
import dev.ladle.engine.document.Document;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import javafx.stage.Window;

/** Two versions of a flow on one canvas, above the list of changes and the settings side by side. */
public final class ComparisonWindow {
    private static final int LONGEST_SHOWN = 2_000;
    private static final int CELL_PADDING = 22;

    private final ComparisonModel model;

    /** One of the two versions, with the name of its column. It is read in the background. */
    public record Side(String title, Callable<Document> reading) {}

    private ComparisonWindow(ComparisonModel model) {
        this.model = model;
    }

    public static void show(Window owner, Workspace workspace, Side before, Side after) {
        workspace
                .background()
                .call(
                        () -> new Comparison(before.reading.call(), after.reading.call()),
                        comparison -> {
                            ComparisonWindow window = new ComparisonWindow(new ComparisonModel(comparison));
                            String title = "From " + before.title + " to " + after.title;
                            DialogFrame.beside(owner, title)
                                    .header(new FormDialog.Header("compare", title, window.model.summary()))
                                    .body(window.body(
                                            before.title,
                                            after.title,
                                            workspace.memory().dark()))
                                    .showToRead();
                        },
                        workspace.complaining("Cannot compare"));
    }

    private Node body(String oldTitle, String newTitle, ObservableValue<Boolean> dark) {
        GraphView canvas = new GraphView(model.board, Theme.FONT_FAMILY);
        canvas.darkProperty().bind(dark);
        ListView<Change> changes = changes();
        BorderPane settings = new BorderPane(settings(oldTitle, newTitle));
        settings.setTop(bar());
        SplitPane details = new SplitPane(changes, settings);
        details.setDividerPositions(0.31);
        SplitPane split = new SplitPane(canvas, details);
        split.setOrientation(Orientation.VERTICAL);
        split.setDividerPositions(0.52);
        BorderPane body = Parts.styled(new BorderPane(split), "comparison", "workbench");
        body.getStylesheets()
                .add(Objects.requireNonNull(ComparisonWindow.class.getResource("compare.css"))
                        .toExternalForm());
        return body;
    }

    private ListView<Change> changes() {
        ListView<Change> list = new ListView<>(FXCollections.observableList(model.changes));
        list.setId("changes");
        list.setAccessibleText("Changes");
        list.setPlaceholder(Parts.label("No changes", "hint"));
        list.setCellFactory(_ -> new ListCell<>() {
            @Override
            protected void updateItem(Change change, boolean empty) {
                super.updateItem(change, empty);
                boolean blank = empty || change == null;
                setText(blank ? null : change.subject());
                setGraphic(
                        blank
                                ? null
                                : Parts.styled(
                                        new Label(change.verdict().caption()), "verdict", styleOf(change.verdict())));
            }
        });
        var selection = list.getSelectionModel();
        model.selected.subscribe(change -> {
            int index = change.map(model.changes::indexOf).orElse(-1);
            if (index != selection.getSelectedIndex()) {
                selection.clearAndSelect(index);
                list.scrollTo(Math.max(0, index - 1));
            }
        });
        selection.selectedItemProperty().subscribe((_, change) -> {
            if (change != null) {
                model.selected.set(Optional.of(change));
            }
        });
        return list;
    }

    private Node bar() {
        Label subject = Parts.label("", "subject");
        subject.textProperty()
                .bind(model.selected.map(selection -> selection
                        .map(change -> change.subject() + (change.verdict() == Verdict.SAME ? " is unchanged" : ""))
                        .orElse("")));
        CheckBox unchanged = new CheckBox("Show unchanged settings");
        unchanged.selectedProperty().bindBidirectional(model.showsUnchanged);
        return Parts.styled(new HBox(subject, Parts.spring(), unchanged), "bar");
    }

    private Node settings(String oldTitle, String newTitle) {
        TableView<Line> table = new TableView<>();
        table.setId("settings");
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setPlaceholder(Parts.label("No settings to show", "hint"));
        table.getColumns()
                .add(column("Setting", line -> (line.verdict().sign() + " " + line.label()).strip(), Verdict.SAME));
        table.getColumns().add(column(oldTitle, Line::before, Verdict.REMOVED));
        table.getColumns().add(column(newTitle, Line::after, Verdict.ADDED));
        model.lines().subscribe(lines -> table.getItems().setAll(lines));
        return table;
    }

    /** Cells wrap, since a difference may lie at the end of a long value. */
    private static TableColumn<Line, Line> column(String title, Function<Line, String> value, Verdict side) {
        TableColumn<Line, Line> column = new TableColumn<>(title);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(_ -> {
            Text text = Parts.styled(new Text(), "words");
            text.wrappingWidthProperty().bind(column.widthProperty().subtract(CELL_PADDING));
            TableCell<Line, Line> cell = new TableCell<>();
            cell.setGraphic(text);
            cell.itemProperty().subscribe(line -> {
                String words = line == null ? "" : value.apply(line);
                text.setText(words.length() > LONGEST_SHOWN ? words.substring(0, LONGEST_SHOWN) + "…" : words);
                cell.getStyleClass().remove(styleOf(side));
                if (line != null && (line.verdict() == side || line.verdict() == Verdict.CHANGED)) {
                    cell.getStyleClass().add(styleOf(side));
                }
            });
            return cell;
        });
        return column;
    }

    private static String styleOf(Verdict verdict) {
        return verdict.name().toLowerCase(Locale.ROOT);
    }
}
