package dev.ladle.designer.results;

import dev.ladle.canvas.model.Item;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.results.Tables.Cell;
import dev.ladle.designer.run.EntryProgress;
import dev.ladle.engine.call.Running;
import dev.ladle.picture.Figures;
import dev.ladle.picture.JobDiagram;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableCell;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.control.TreeTableRow;
import javafx.scene.control.TreeTableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;

/** Job Metrics: a row for each run of an entry, with those of a called job below it. */
final class JobMetricsTab extends TreeTableView<EntryProgress> {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT).withZone(ZoneId.systemDefault());

    JobMetricsTab(Editor editor, Consumer<Running> drillDown) {
        super(new TreeItem<>());
        setId("job-metrics");
        setAccessibleText("Job Metrics");
        getStyleClass().add("rows");
        setFixedCellSize(24);
        setShowRoot(false);
        setPlaceholder(Parts.label("Press F9 to run the job.", "hint"));
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        column("Job entry", 240, run -> Cell.of(run.entry().name()));
        column("Result", 90, JobMetricsTab::result);
        column("Started", 84, run -> Cell.of(TIME.format(run.started())));
        column("Time", 96, run -> Cell.of(Figures.time(run.elapsed())));
        column("Errors", 64, run -> new Cell(Figures.exact(run.errors()), run.errors() == 0, false));
        column(
                "Called",
                150,
                run -> Cell.of(
                        run.child().get().map(child -> child.document().name()).orElse("")));
        column("Reason", 260, run -> Cell.of(run.error()));
        editor.runner().progress().subscribe(progress -> show(getRoot(), progress.entries()));
        getSelectionModel().selectedItemProperty().subscribe((_, item) -> {
            if (item != null && getRoot().equals(item.getParent()) && isFocused()) {
                editor.board()
                        .focus(new Item.OfNode(JobDiagram.idOf(item.getValue().entry())));
            }
        });
        Runnable open = () -> Optional.ofNullable(getSelectionModel().getSelectedItem())
                .flatMap(item -> item.getValue().child().get())
                .ifPresent(drillDown);
        setRowFactory(_ -> {
            TreeTableRow<EntryProgress> row = new TreeTableRow<>();
            // Before the row's own handler, which would take a double-click as a wish to collapse.
            row.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                if (event.getClickCount() == 2 && row.isSelected()) {
                    event.consume();
                    open.run();
                }
            });
            return row;
        });
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                open.run();
            }
        });
    }

    /** Rows stay the same items, so that what is selected or collapsed outlives each update. */
    private static void show(TreeItem<EntryProgress> parent, List<EntryProgress> runs) {
        List<TreeItem<EntryProgress>> items = parent.getChildren();
        int dropped = (int) items.stream()
                .takeWhile(item -> runs.isEmpty() || !item.getValue().isSameRun(runs.getFirst()))
                .count();
        items.subList(0, dropped).clear();
        List<TreeItem<EntryProgress>> added = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            EntryProgress run = runs.get(i);
            TreeItem<EntryProgress> item = i < items.size() ? items.get(i) : new TreeItem<>();
            if (i >= items.size()) {
                item.setExpanded(true);
                added.add(item);
            }
            if (i >= items.size() || item.getValue().state() == EntryProgress.State.RUNNING) {
                item.setValue(run);
                show(item, run.children());
            }
        }
        items.addAll(added);
    }

    private static Cell result(EntryProgress run) {
        return switch (run.state()) {
            case RUNNING -> Cell.of("Running");
            case SUCCEEDED -> Cell.of("Success");
            case FAILED -> new Cell("Failure", false, true);
        };
    }

    private void column(String title, double width, Function<EntryProgress, Cell> value) {
        TreeTableColumn<EntryProgress, Cell> column = new TreeTableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> cell.getValue().valueProperty().map(value));
        column.setCellFactory(_ -> new TreeTableCell<>() {
            @Override
            protected void updateItem(Cell cell, boolean empty) {
                super.updateItem(cell, empty);
                Tables.show(this, empty || cell == null ? Cell.of("") : cell);
            }
        });
        getColumns().add(column);
    }
}
