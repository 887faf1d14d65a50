package dev.ladle.designer.form;

import dev.ladle.designer.form.model.Column;
import dev.ladle.designer.form.model.Sheet;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.States;
import dev.ladle.designer.look.Theme;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.Kind;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** Shows a {@link Sheet}, with a cursor on one cell. The items are row indexes, and the first column numbers them. */
final class SheetTable extends TableView<Integer> {
    private static final double ROW_HEIGHT = 27;
    private static final double WIDEST_VALUE = 280;
    private static final int FEWEST_LINES = 7;
    private static final int MOST_LINES = 13;
    private static final int ROWS_MEASURED = 50;

    private final Sheet sheet;
    private final Text ruler = new Text();
    private final Set<SheetCell> cells = Collections.newSetFromMap(new WeakHashMap<>());
    private List<Column> columns = List.of();

    SheetTable(Sheet sheet) {
        this.sheet = sheet;
        ruler.setFont(Font.font(Theme.FONT_FAMILY, 12.5));
        getStyleClass().add("sheet");
        setFixedCellSize(ROW_HEIGHT);
        // So that of two tables on a page, the fuller one gets the room.
        setPrefHeight(ROW_HEIGHT * Math.clamp(sheet.size() + 3, FEWEST_LINES, MOST_LINES));
        setPlaceholder(Parts.label("Add fields first: each gets a column here.", "hint"));
        getSelectionModel().setCellSelectionEnabled(true);
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        widthProperty().addListener(_ -> fitColumns());
        focusedProperty().addListener((_, _, focused) -> {
            if (focused && getSelectionModel().isEmpty()) {
                moveTo(0, 0);
            }
        });
    }

    List<Column> sheetColumns() {
        return columns;
    }

    /** Catches up with the sheet. */
    void update() {
        List<Column> current = sheet.columns();
        boolean sameColumns = titles(current).equals(titles(columns));
        columns = current;
        if (!sameColumns) {
            getSelectionModel().clearSelection();
            getColumns()
                    .setAll(IntStream.range(-1, columns.size())
                            .mapToObj(this::column)
                            .toList());
        }
        int shown = getItems().size();
        int wanted = columns.isEmpty() ? 0 : sheet.size() + 1;
        if (wanted < shown) {
            getItems().remove(wanted, shown);
        }
        getItems().addAll(IntStream.range(shown, wanted).boxed().toList());
        cells.forEach(SheetCell::update);
        if (!sameColumns || wanted > shown + 1) {
            fitColumns();
        }
    }

    int row() {
        return Math.max(0, getFocusModel().getFocusedCell().getRow());
    }

    int column() {
        return Math.max(0, getFocusModel().getFocusedCell().getColumn() - 1);
    }

    NavigableSet<Integer> selectedRows() {
        NavigableSet<Integer> rows = new TreeSet<>();
        getSelectionModel().getSelectedCells().forEach(cell -> rows.add(cell.getRow()));
        return rows;
    }

    /** A row's number stands for all its columns. */
    NavigableSet<Integer> selectedColumns() {
        NavigableSet<Integer> selected = new TreeSet<>();
        getSelectionModel().getSelectedCells().forEach(cell -> selected.add(cell.getColumn() - 1));
        if (selected.remove(-1)) {
            IntStream.range(0, columns.size()).forEach(selected::add);
        }
        return selected;
    }

    void moveTo(int row, int column) {
        if (getItems().isEmpty()) {
            return;
        }
        int shownRow = Math.clamp(row, 0, getItems().size() - 1);
        getSelectionModel().clearAndSelect(shownRow, getColumns().get(column + 1));
        getFocusModel().focus(shownRow, getColumns().get(column + 1));
        if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            layout();
            flow.scrollTo(shownRow);
            if (cursorBounds()
                    .filter(cell -> cell.getMinX() >= 0 && cell.getMaxX() <= getWidth())
                    .isEmpty()) {
                scrollToColumnIndex(column == 0 ? 0 : column + 1);
            }
        }
    }

    /** Where the cursor's cell is, in this table's coordinates. */
    Optional<Bounds> cursorBounds() {
        applyCss();
        layout();
        return cells.stream()
                .filter(cell -> cell.isShownAt(row(), column()))
                .findFirst()
                .map(cell -> sceneToLocal(cell.localToScene(cell.getLayoutBounds())));
    }

    private static List<String> titles(List<Column> columns) {
        return columns.stream().map(Column::title).toList();
    }

    private TableColumn<Integer, ?> column(int index) {
        TableColumn<Integer, Integer> column = new TableColumn<>();
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
        column.setCellFactory(_ -> new SheetCell(index));
        if (index < 0) {
            column.getStyleClass().add("row-number");
            column.setResizable(false);
            column.setPrefWidth(40);
            return column;
        }
        column.setId(sheet.slot().name() + "-" + columns.get(index).id());
        Label title = new Label(columns.get(index).title());
        String help = columns.get(index).property().help();
        if (!help.isEmpty() && columns.get(index).property() != sheet.slot().property()) {
            title.setTooltip(new Tooltip(help));
        }
        column.setGraphic(Parts.styled(title, "column-title"));
        return column;
    }

    /** Gives each column the room for its title and its first values, and shares out what is left. */
    private void fitColumns() {
        double[] needed = columns.stream().mapToDouble(this::neededWidth).toArray();
        double stretch = Math.max(1, (getWidth() - 56) / Arrays.stream(needed).sum());
        for (int i = 0; i < needed.length; i++) {
            getColumns().get(i + 1).setPrefWidth(Math.floor(needed[i] * stretch));
        }
    }

    private double neededWidth(Column column) {
        Property property = column.property();
        double least = property.kind() == Kind.MASK || property.setting().required()
                ? 100
                : property.shape() == Property.Shape.CHOICE ? 56 : 28;
        double widest = IntStream.range(0, Math.min(sheet.size(), ROWS_MEASURED))
                .mapToDouble(row -> Math.min(WIDEST_VALUE, widthOf(sheet.text(row, column))))
                .reduce(Math.max(least, widthOf(column.title())), Math::max);
        return widest + 20;
    }

    private double widthOf(String text) {
        ruler.setText(text);
        return ruler.getLayoutBounds().getWidth();
    }

    private final class SheetCell extends TableCell<Integer, Integer> {
        private final int index;

        SheetCell(int index) {
            this.index = index;
            cells.add(this);
        }

        boolean isShownAt(int row, int column) {
            for (Node node = this; node != SheetTable.this; node = node.getParent()) {
                if (node == null || !node.isVisible()) {
                    return false;
                }
            }
            return !isEmpty() && getIndex() == row && index == column;
        }

        @Override
        protected void updateItem(@Nullable Integer row, boolean empty) {
            super.updateItem(row, empty);
            update();
        }

        void update() {
            int row = getIndex();
            setGraphic(null);
            pseudoClassStateChanged(
                    States.DANGER,
                    row >= 0 && index >= 0 && index < columns.size() && sheet.isMisread(row, columns.get(index)));
            if (isEmpty() || row < 0 || row >= sheet.size() || index >= columns.size()) {
                setText(index < 0 && row == sheet.size() ? "+" : "");
            } else if (index < 0) {
                setText(Integer.toString(row + 1));
            } else if (columns.get(index).isFlag()) {
                setText("");
                setGraphic(tick(row));
            } else {
                String text = sheet.text(row, columns.get(index));
                boolean secret = columns.get(index).isPassword() && !text.isEmpty();
                setText(secret ? "••••••" : text.replace('\n', '↵'));
            }
        }

        private CheckBox tick(int row) {
            CheckBox box = new CheckBox();
            box.setFocusTraversable(false);
            box.setSelected(sheet.text(row, columns.get(index)).equals("Y"));
            box.setOnAction(_ -> {
                sheet.set(row, index, box.isSelected() ? "Y" : "N");
                SheetTable.this.requestFocus();
                moveTo(row, index);
            });
            return box;
        }
    }
}
