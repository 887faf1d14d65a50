package dev.ladle.designer.results;

import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.States;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;

/** What the dense, read-only tables of results have in common. */
public final class Tables {
    private static final KeyCombination COPY = KeyCombination.valueOf("Shortcut+C");
    private static final int LONGEST_SHOWN = 300;

    /** The text of a cell, and how much it should stand out. */
    public record Cell(String text, boolean faint, boolean danger) {
        public static Cell of(String text) {
            return new Cell(text, false, false);
        }

        static Cell faint(String text) {
            return new Cell(text, true, false);
        }
    }

    private Tables() {}

    public static <R> void prepare(TableView<R> table) {
        table.getStyleClass().add("rows");
        table.setFixedCellSize(24);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        copies(
                table,
                table.getSelectionModel().getSelectedItems(),
                row -> table.getVisibleLeafColumns().stream()
                        .map(column -> ((Cell) column.getCellData(row)).text())
                        .collect(Collectors.joining("\t")));
    }

    static void show(Labeled view, Cell cell) {
        String text = cell.text();
        view.setText(text.substring(0, Math.min(text.length(), LONGEST_SHOWN)).replace('\n', '↵'));
        view.pseudoClassStateChanged(States.FAINT, cell.faint());
        view.pseudoClassStateChanged(States.DANGER, cell.danger());
    }

    /** Whether this content of a tab is on show. A tab pane hides the parents of the others. */
    static ObservableValue<Boolean> isInFront(Node content) {
        return content.parentProperty().flatMap(Node::visibleProperty).orElse(false);
    }

    /** The line of controls below a table. */
    static HBox bar(Node... controls) {
        return styled(Parts.styled(new HBox(controls), "results-bar"));
    }

    static <P extends Parent> P styled(P view) {
        view.getStylesheets()
                .add(Objects.requireNonNull(Tables.class.getResource("results.css"))
                        .toExternalForm());
        return view;
    }

    /** Lets Ctrl+C put the selected rows on the clipboard, one to a line. */
    static <R> void copies(Node view, List<R> selected, Function<R, String> line) {
        view.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (COPY.match(event)) {
                String text = selected.stream().map(line).collect(Collectors.joining("\n"));
                Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
                event.consume();
            }
        });
    }

    /** Its cells are worked out again when a source changes. A table's own refresh would make and style them all anew. */
    public static <R> TableColumn<R, Cell> column(
            String title, double width, boolean numeric, Function<R, Cell> value, Observable... sources) {
        TableColumn<R, Cell> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        if (numeric) {
            column.getStyleClass().add("align-right");
        }
        column.setCellValueFactory(cell -> Bindings.createObjectBinding(() -> value.apply(cell.getValue()), sources));
        column.setCellFactory(_ -> new TableCell<>() {
            @Override
            protected void updateItem(Cell cell, boolean empty) {
                super.updateItem(cell, empty);
                show(this, empty || cell == null ? Cell.of("") : cell);
            }
        });
        return column;
    }
}
