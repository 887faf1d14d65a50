package dev.ladle.designer.analysis;

import dev.ladle.analysis.chart.Figures;
import dev.ladle.analysis.pivot.Filter;
import dev.ladle.analysis.pivot.PivotTable;
import dev.ladle.analysis.pivot.Pivoting;
import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.results.RowsTable;
import dev.ladle.designer.run.Rows;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.BorderPane;

/** What a cell of the table, or a mark of the chart, leads to. */
record Drilling(AnalyzerModel model, Node view) {
    private static final int MOST_ROWS = 10_000;

    private record Behind(Batch first, long count) {}

    /** Down a level, and from the last one to the rows. */
    void open(PivotTable.Cell cell) {
        model.levelBelow(cell.row()).ifPresentOrElse(level -> model.drillDown(cell.row(), level), () -> showRows(cell));
    }

    void showMenu(PivotTable.Cell cell, ContextMenuEvent event) {
        model.table.get().map(PivotTable::pivot).ifPresent(pivot -> {
            List<Entry> levels = model.model.get().levels().stream()
                    .filter(level -> !pivot.rows().contains(level))
                    .<Entry>map(level -> Action.of(level.title(), () -> model.drillDown(cell.row(), level)))
                    .toList();
            List<Entry> menu = List.of(
                    Action.of("Drill Down", () -> open(cell))
                            .when(model.levelBelow(cell.row()).isPresent()),
                    new Entry.Group("Drill Down By", levels),
                    Action.of("Keep Only", () -> model.change(pivot.narrowedTo(cell.row(), cell.column()))),
                    Action.of("Show Rows", () -> showRows(cell)));
            Controls.popup(menu).show(view.getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
    }

    private void showRows(PivotTable.Cell cell) {
        model.table
                .get()
                .ifPresent(table -> showRows(
                        table.pivot().narrowedTo(cell.row(), cell.column()).filters()));
    }

    private void showRows(List<Filter> filters) {
        Activity activity = DialogFrame.newActivity();
        RowsTable table = new RowsTable();
        table.setId("rows-behind");
        Pivoting pivoting = model.pivoting();
        String which = filters.stream().map(Filter::title).collect(Collectors.joining("; "));
        new DialogFrame(view.getScene().getWindow(), "Rows", activity)
                .header(new FormDialog.Header("preview", "Rows of " + model.step, which))
                .body(AnalyzerWindow.styled(new BorderPane(table), "analyzer-detail"))
                .showToRead();
        activity.start(
                "Finding the rows…",
                () -> new Behind(pivoting.rows(filters, MOST_ROWS), pivoting.count(filters)),
                found -> {
                    table.show(new Rows(List.of(found.first()), Conversions.of(Variables.NONE)));
                    String all = Figures.count(found.count()) + (found.count() == 1 ? " row" : " rows");
                    activity.report(
                            found.count() > MOST_ROWS ? "The first " + Figures.count(MOST_ROWS) + " of " + all : all);
                });
    }
}
