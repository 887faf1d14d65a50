package dev.ladle.designer.form;

import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.ExplorerModel;
import dev.ladle.designer.form.model.Link;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.results.RowsTable;
import dev.ladle.designer.run.Rows;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.database.Catalog;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The database explorer: schemas and tables at the left, and the chosen table's rows and columns at the right. */
public final class ExplorerDialog {
    private static final String OWN_SCHEMA = "Default schema";

    private final Activity activity = DialogFrame.newActivity();
    private final ExplorerModel model;
    private final DialogFrame frame;
    private final Conversions conversions;
    private final ListView<String> tables = Parts.styled(new ListView<>(), "index");
    private final TextField filter = new TextField();

    private ExplorerDialog(@Nullable Window owner, Link link, Catalog.Table start, String help) {
        model = new ExplorerModel(link, activity);
        conversions = Conversions.of(link.environment().variables());
        frame = new DialogFrame(owner, "Database explorer", activity)
                .header(new FormDialog.Header("database", link.connection(), help))
                .body(MasterDetail.of(master(start.name()), detail()));
        model.list(start.schema());
    }

    public static void show(@Nullable Window owner, Environment environment, String connection) {
        new ExplorerDialog(
                        owner,
                        new Link(environment, connection),
                        new Catalog.Table("", ""),
                        "Looking changes nothing in the database.")
                .frame.showToRead();
    }

    /** Lets the user pick a table, starting at the given one. */
    static void pick(Window owner, Link link, Catalog.Table start, Consumer<ExplorerModel.Details> onOk) {
        ExplorerDialog dialog = new ExplorerDialog(owner, link, start, "Select a table or view.");
        dialog.frame.show(() -> onOk.accept(dialog.model.chosen()));
    }

    private Node master(String wanted) {
        ComboBox<String> schemas = new ComboBox<>();
        schemas.setId("schemas");
        schemas.setAccessibleText("Schema");
        schemas.setMaxWidth(Double.MAX_VALUE);
        schemas.managedProperty().bind(schemas.visibleProperty());
        schemas.setVisible(false);
        tables.setId("tables");
        tables.setAccessibleText("Tables and views");
        tables.setPlaceholder(Parts.label("No tables", "hint"));
        tables.getSelectionModel()
                .selectedItemProperty()
                .addListener((_, _, table) -> Optional.ofNullable(table).ifPresent(model::open));
        filter.textProperty().subscribe(this::narrow);
        model.listing().addListener((_, _, listing) -> {
            narrow();
            if (schemas.getItems().isEmpty()) {
                offerSchemas(schemas, listing);
                listing.tables().stream()
                        .filter(wanted::equalsIgnoreCase)
                        .findFirst()
                        .ifPresent(tables.getSelectionModel()::select);
                tables.scrollTo(Math.max(0, tables.getSelectionModel().getSelectedIndex()));
            }
        });
        return MasterDetail.index(filter, "Find a table", tables, schemas);
    }

    private void offerSchemas(ComboBox<String> box, ExplorerModel.Listing listing) {
        box.getItems().add(OWN_SCHEMA);
        box.getItems().addAll(listing.schemas());
        box.setValue(listing.schema().isEmpty() ? OWN_SCHEMA : listing.schema());
        box.setVisible(!listing.schemas().isEmpty());
        box.valueProperty().addListener((_, _, schema) -> {
            tables.getItems().clear();
            model.list(schema.equals(OWN_SCHEMA) ? "" : schema);
        });
    }

    private void narrow() {
        String sought = filter.getText().toLowerCase(Locale.ROOT);
        tables.getSelectionModel().clearSelection();
        tables.getItems()
                .setAll(model.listing().getValue().tables().stream()
                        .filter(table -> table.toLowerCase(Locale.ROOT).contains(sought))
                        .toList());
    }

    private Node detail() {
        Label title = Parts.label("", "heading");
        title.setMnemonicParsing(false);
        Label count = Parts.label("", "hint");
        count.setId("row-count");
        count.textProperty().bind(model.count());
        RowsTable rows = new RowsTable();
        rows.setId("table-rows");
        RowsTable columns = new RowsTable();
        columns.setId("table-columns");
        Button counting = Editors.button("count", "Count rows", model::countRows);
        TabPane tabs =
                new TabPane(new Tab("First " + ExplorerModel.FIRST_ROWS + " rows", rows), new Tab("Columns", columns));
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        BorderPane content = new BorderPane(tabs);
        content.setTop(Parts.styled(new HBox(title, Parts.spring(), count, counting), "detail-bar"));
        StackPane detail = new StackPane(Parts.label("Select a table to see its rows and columns.", "hint"), content);
        model.details().subscribe(details -> {
            content.setVisible(details.isPresent());
            detail.getChildren().getFirst().setVisible(details.isEmpty());
            details.ifPresent(table -> {
                title.setText(table.table().name());
                rows.show(new Rows(List.of(table.rows()), conversions));
                columns.show(new Rows(List.of(asRows(table.columns())), conversions));
            });
        });
        return detail;
    }

    private static Batch asRows(List<Catalog.TableColumn> columns) {
        Schema schema = Schema.of(
                Field.of("Column", ValueType.STRING),
                Field.of("Type", ValueType.STRING),
                Field.of("Nullable", ValueType.BOOLEAN));
        BatchBuilder rows = new BatchBuilder(schema, columns.size());
        columns.forEach(column -> rows.addRow(List.of(column.name(), column.type(), column.nullable())));
        return rows.build();
    }
}
