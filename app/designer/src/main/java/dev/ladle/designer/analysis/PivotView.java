package dev.ladle.designer.analysis;

import dev.ladle.analysis.chart.Figures;
import dev.ladle.analysis.pivot.Labels;
import dev.ladle.analysis.pivot.Members;
import dev.ladle.analysis.pivot.Pivot;
import dev.ladle.analysis.pivot.PivotTable;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.results.Tables;
import dev.ladle.engine.cube.Measure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;

/** The pivot table, with a tier of headers for each level of the columns. */
final class PivotView extends BorderPane {
    /** JavaFX makes a header for each column, seen or not. */
    private static final int MOST_COLUMNS = 200;

    private static final int ROWS_MEASURED = 50;
    private static final PseudoClass TOTAL = PseudoClass.getPseudoClass("total");

    private final TableView<Members> view = new TableView<>();
    private final PivotTable table;
    private final Pivot pivot;
    private final Map<Members, TableColumn<Members, Tables.Cell>> headers = new HashMap<>();

    PivotView(PivotTable table, Drilling drilling) {
        this.table = table;
        pivot = table.pivot();
        Tables.prepare(view);
        view.setId("pivot-table");
        view.getSelectionModel().setSelectionMode(SelectionMode.SINGLE);
        view.getSelectionModel().setCellSelectionEnabled(true);
        view.setRowFactory(_ -> row(drilling));
        view.setOnKeyPressed(event ->
                selected().filter(_ -> event.getCode() == KeyCode.ENTER).ifPresent(drilling::open));
        view.setOnContextMenuRequested(event -> selected().ifPresent(cell -> drilling.showMenu(cell, event)));
        for (int i = 0; i < pivot.rows().size(); i++) {
            int level = i;
            view.getColumns()
                    .add(column(
                            pivot.rows().get(i).title(),
                            false,
                            row -> PivotTable.headings(row, pivot.rows()).get(level)));
        }
        int most = Math.max(1, MOST_COLUMNS / pivot.shownMeasures().size());
        int parts = table.columns().size() - 1;
        table.columns().subList(0, Math.min(most, parts)).forEach(this::addColumn);
        addColumn(Members.ALL);
        if (parts > most) {
            setBottom(Parts.label(
                    "The first " + most + " of " + Figures.count(parts)
                            + " columns. The total and the exports cover all.",
                    "caption"));
        }
        view.getItems().setAll(table.rows());
        setCenter(view);
    }

    void focus() {
        view.requestFocus();
    }

    private TableRow<Members> row(Drilling drilling) {
        TableRow<Members> row = new TableRow<>();
        row.itemProperty()
                .subscribe(members -> row.pseudoClassStateChanged(
                        TOTAL, members != null && members.depth() < pivot.rows().size()));
        row.setOnMouseClicked(event -> selected()
                .filter(_ -> event.getClickCount() == 2 && !row.isEmpty())
                .ifPresent(drilling::open));
        return row;
    }

    private Optional<PivotTable.Cell> selected() {
        for (var position : view.getSelectionModel().getSelectedCells()) {
            if (position.getTableColumn() != null) {
                Members column =
                        position.getTableColumn().getUserData() instanceof Members members ? members : Members.ALL;
                return Optional.of(new PivotTable.Cell(view.getItems().get(position.getRow()), column));
            }
        }
        return Optional.empty();
    }

    private void addColumn(Members members) {
        boolean total = members.depth() < pivot.columns().size();
        List<Measure> measures = pivot.shownMeasures();
        boolean measureTier = measures.size() > 1 || pivot.columns().isEmpty();
        String own = total || members.depth() == 0
                ? Labels.TOTAL
                : members.labels(pivot.columns()).getLast();
        List<TableColumn<Members, ?>> siblings =
                under(total || members.depth() == 0 ? members : members.first(members.depth() - 1));
        if (measureTier && !pivot.columns().isEmpty()) {
            siblings = header(own, siblings).getColumns();
        }
        for (int i = 0; i < measures.size(); i++) {
            int measure = i;
            TableColumn<Members, Tables.Cell> column = column(
                    measureTier ? measures.get(i).title() : own,
                    true,
                    row -> Labels.value(table.value(row, members, measure)));
            column.setUserData(members);
            if (total) {
                column.getStyleClass().add("total");
            }
            siblings.add(column);
        }
    }

    private List<TableColumn<Members, ?>> under(Members group) {
        if (group.depth() == 0) {
            return view.getColumns();
        }
        TableColumn<Members, Tables.Cell> header = headers.get(group);
        if (header == null) {
            header = header(group.labels(pivot.columns()).getLast(), under(group.first(group.depth() - 1)));
            headers.put(group, header);
        }
        return header.getColumns();
    }

    private static TableColumn<Members, Tables.Cell> header(String title, List<TableColumn<Members, ?>> siblings) {
        TableColumn<Members, Tables.Cell> header = new TableColumn<>(title);
        header.setSortable(false);
        header.setReorderable(false);
        siblings.add(header);
        return header;
    }

    private TableColumn<Members, Tables.Cell> column(String title, boolean numeric, Function<Members, String> text) {
        int characters = Stream.concat(table.rows().stream().limit(ROWS_MEASURED), Stream.of(Members.ALL))
                .mapToInt(row -> text.apply(row).length())
                .reduce(Math.max(title.length(), 7), Math::max);
        return Tables.column(
                title, Math.min(320, characters * 7.6 + 26), numeric, row -> Tables.Cell.of(text.apply(row)));
    }
}
