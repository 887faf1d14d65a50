package dev.ladle.designer.form.model;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Catalog;
import dev.ladle.engine.value.Batch;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** What the database explorer has been told. It asks one thing at a time, and only reads. */
public final class ExplorerModel {
    public static final int FIRST_ROWS = 100;

    private final Link link;
    private final Activity activity;
    private final ObjectProperty<Listing> listing = new SimpleObjectProperty<>(new Listing(List.of(), "", List.of()));
    private final ObjectProperty<Optional<Details>> details = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty count = new SimpleStringProperty("");

    /** The tables of one of the schemas. An empty schema is the connection's own. */
    public record Listing(List<String> schemas, String schema, List<String> tables) {}

    /**
     * One table.
     *
     * @param asSettings how a step names it
     * @param select the query for all its columns
     */
    public record Details(
            Catalog.Table table,
            Catalog.Table asSettings,
            List<Catalog.TableColumn> columns,
            Batch rows,
            String select) {}

    public ExplorerModel(Link link, Activity activity) {
        this.link = link;
        this.activity = activity;
    }

    public ObservableValue<Listing> listing() {
        return listing;
    }

    public ObservableValue<Optional<Details>> details() {
        return details;
    }

    /** In words. Empty until it is known, since counting a large table takes long. */
    public ObservableValue<String> count() {
        return count;
    }

    public void list(String schema) {
        forget();
        activity.start(
                "Getting the tables…",
                () -> link.look(
                        database -> new Listing(new Catalog(database).schemas(), schema, database.tables(schema))),
                listing::set);
    }

    public void open(String name) {
        forget();
        Catalog.Table table = new Catalog.Table(listing.get().schema(), name);
        activity.start(
                "Reading " + name + "…",
                () -> link.look(database -> read(new Catalog(database), table)),
                read -> details.set(Optional.of(read)));
    }

    public void countRows() {
        Catalog.Table table = chosen().table();
        activity.start(
                "Counting the rows…",
                () -> link.look(database -> new Catalog(database).count(table)),
                rows -> count.set(rows == 1 ? "1 row" : String.format(Locale.ROOT, "%,d rows", rows)));
    }

    public Details chosen() {
        return details.get().orElseThrow(() -> new LadleException("Select a table first."));
    }

    private void forget() {
        details.set(Optional.empty());
        count.set("");
    }

    private static Details read(Catalog catalog, Catalog.Table table) {
        List<Catalog.TableColumn> columns = catalog.columns(table);
        return new Details(
                table,
                catalog.asSettings(table),
                columns,
                catalog.firstRows(table, FIRST_ROWS),
                catalog.select(table, columns));
    }
}
