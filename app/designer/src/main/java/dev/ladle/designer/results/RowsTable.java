package dev.ladle.designer.results;

import dev.ladle.designer.look.Parts;
import dev.ladle.designer.results.Tables.Cell;
import dev.ladle.designer.run.Rows;
import dev.ladle.engine.value.Field;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** Shows rows under their fields' names and types. The table's items are the indexes of the rows. */
public final class RowsTable extends TableView<Integer> {
    private static final int ROWS_MEASURED = 30;
    private static final double CHARACTER_WIDTH = 7.4;

    private final Label placeholder = Parts.label("", "hint");
    private final ObjectProperty<Optional<Rows>> replacement = new SimpleObjectProperty<>();
    private Optional<Rows> shown = Optional.empty();

    public RowsTable() {
        Tables.prepare(this);
        setPlaceholder(placeholder);
    }

    /** Rows that only add to those shown leave the columns and the scroll position as they are. */
    public void show(Rows rows) {
        boolean continues = shown.filter(old -> !old.batches().isEmpty()
                        && old.batches().size() <= rows.batches().size()
                        && old.batches().getFirst() == rows.batches().getFirst())
                .isPresent();
        if (!continues) {
            showNothing("No rows");
        }
        shown = Optional.of(rows);
        if (!continues && rows.size() > 0) {
            getColumns().add(Tables.column("#", 56, true, row -> Cell.faint(String.valueOf(row + 1))));
            IntStream.range(0, rows.schema().size())
                    .forEach(index -> getColumns().add(column(rows, index)));
            scrollTo(0);
        }
        getItems()
                .addAll(IntStream.range(getItems().size(), rows.size()).boxed().toList());
    }

    /** Other rows with the same fields leave the columns and the scroll position as they are. */
    public void replace(Rows rows) {
        if (shown.filter(old -> old.size() > 0
                        && old.size() <= rows.size()
                        && old.schema().equals(rows.schema()))
                .isPresent()) {
            shown = Optional.of(rows);
            replacement.set(shown);
        }
        show(rows);
    }

    public void showNothing(String why) {
        shown = Optional.empty();
        replacement.set(shown);
        getItems().clear();
        getColumns().clear();
        placeholder.setText(why);
    }

    private TableColumn<Integer, Cell> column(Rows rows, int index) {
        Field field = rows.schema().field(index);
        String type = field.type().label();
        int characters = IntStream.range(0, Math.min(rows.size(), ROWS_MEASURED))
                .map(row -> cell(row, index).text().length())
                .reduce(field.name().length() + type.length() + 1, Math::max);
        double width = Math.min(360, characters * CHARACTER_WIDTH + 24);
        TableColumn<Integer, Cell> column =
                Tables.column("", width, field.type().isNumeric(), row -> cell(row, index), replacement);
        Label header = new Label(field.name(), Parts.label(type, "type"));
        header.setContentDisplay(ContentDisplay.RIGHT);
        header.setStyle("-fx-padding: 0");
        column.setGraphic(header);
        return column;
    }

    private Cell cell(int row, int column) {
        return shown.map(rows -> rows.text(row, column)).map(Cell::of).orElse(Cell.faint("<null>"));
    }
}
