package dev.ladle.designer.analysis;

import dev.ladle.analysis.chart.Figures;
import dev.ladle.analysis.pivot.Filter;
import dev.ladle.analysis.pivot.Labels;
import dev.ladle.analysis.pivot.Pivoting;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.engine.cube.Level;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Ticks the members whose rows pass a filter. */
final class FilterDialog {
    private static final int MOST_LISTED = 1_000;

    private final Activity activity = DialogFrame.newActivity();
    private final ListView<Optional<Object>> list = new ListView<>();
    private final Pivoting pivoting;
    private Filter filter;

    private FilterDialog(Pivoting pivoting, Filter filter) {
        this.pivoting = pivoting;
        this.filter = filter;
    }

    static void show(Window owner, Pivoting pivoting, Filter filter, Consumer<Filter> onOk) {
        FilterDialog dialog = new FilterDialog(pivoting, filter);
        new DialogFrame(owner, "Filter", dialog.activity)
                .header(new FormDialog.Header("search", filter.level().title(), "Rows with a ticked value count."))
                .body(dialog.body())
                .action("all", "All", () -> dialog.set(Filter.open(filter.level())))
                .action("none", "None", () -> dialog.set(new Filter(filter.level(), List.of(), false)))
                .show(() -> onOk.accept(dialog.filter));
    }

    private VBox body() {
        TextField search = new TextField();
        search.setPromptText("Search");
        search.textProperty().subscribe(text -> find(text));
        list.setId("members");
        list.setAccessibleText("Values");
        list.setCellFactory(_ -> new MemberCell());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.SPACE) {
                List.copyOf(list.getSelectionModel().getSelectedItems()).forEach(this::toggle);
            }
        });
        VBox.setVgrow(list, Priority.ALWAYS);
        return AnalyzerWindow.styled(new VBox(search, list), "filter-dialog");
    }

    private void find(String text) {
        Level level = filter.level();
        activity.start("Finding values…", () -> pivoting.members(level, text, MOST_LISTED + 1), found -> {
            list.getItems()
                    .setAll(found.stream()
                            .limit(MOST_LISTED)
                            .map(Optional::ofNullable)
                            .toList());
            if (found.size() > MOST_LISTED) {
                activity.report("The first " + Figures.count(MOST_LISTED) + " values. Search for others.");
            }
        });
    }

    private void toggle(Optional<Object> member) {
        set(filter.toggling(member.orElse(null)));
    }

    private void set(Filter changed) {
        filter = changed;
        list.refresh();
    }

    private final class MemberCell extends ListCell<Optional<Object>> {
        @Override
        @SuppressWarnings("NullableOptional") // An empty cell has no item.
        protected void updateItem(@Nullable Optional<Object> member, boolean empty) {
            super.updateItem(member, empty);
            setGraphic(empty || member == null ? null : box(member));
        }

        private CheckBox box(Optional<Object> member) {
            CheckBox box = new CheckBox(Labels.of(filter.level(), member.orElse(null)));
            box.setMnemonicParsing(false);
            box.setFocusTraversable(false);
            box.setSelected(filter.passes(member.orElse(null)));
            box.setOnAction(_ -> toggle(member));
            return box;
        }
    }
}
