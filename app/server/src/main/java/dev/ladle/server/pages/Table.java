package dev.ladle.server.pages;

import static dev.ladle.server.pages.Attribute.CLASS;
import static dev.ladle.server.pages.Attribute.ID;
import static dev.ladle.server.pages.Tag.DIV;
import static dev.ladle.server.pages.Tag.TABLE;
import static dev.ladle.server.pages.Tag.TBODY;
import static dev.ladle.server.pages.Tag.TD;
import static dev.ladle.server.pages.Tag.TH;
import static dev.ladle.server.pages.Tag.THEAD;
import static dev.ladle.server.pages.Tag.TR;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** A table, told column by column. A cell is any part that {@link Html#of} takes. */
final class Table<T> {
    private final List<T> rows;
    private final List<Column<T>> columns = new ArrayList<>();
    private Function<T, String> id = _ -> "";

    private record Column<T>(String heading, String style, Function<T, Object> cell) {}

    Table(List<T> rows) {
        this.rows = rows;
    }

    /** By its id a row keeps the focus while the page refreshes. */
    Table<T> identified(Function<T, String> rowId) {
        id = rowId;
        return this;
    }

    /** Stays on one line. */
    Table<T> brief(String heading, Function<T, Object> cell) {
        return column(heading, "brief", cell);
    }

    /** For names and messages, which may be of any length. */
    Table<T> wrapping(String heading, Function<T, Object> cell) {
        return column(heading, "wrapping", cell);
    }

    Table<T> figure(String heading, Function<T, Object> cell) {
        return column(heading, "figure", cell);
    }

    Table<T> count(String heading, ToLongFunction<T> count) {
        return figure(heading, row -> Parts.count(count.applyAsLong(row)));
    }

    Table<T> actions(Function<T, Object> buttons) {
        return column("Actions", "actions", buttons);
    }

    Html orElse(String whenEmpty) {
        return rows.isEmpty() ? Parts.empty(whenEmpty) : html();
    }

    Html html() {
        Html headings = TR.of(columns.stream().map(column -> TH.of(CLASS.is(column.style()), column.heading())));
        return DIV.of(
                CLASS.is("box"),
                TABLE.of(THEAD.of(headings), TBODY.of(rows.stream().map(this::row))));
    }

    private Html row(T row) {
        String rowId = id.apply(row);
        return TR.of(
                ID.is(rowId).when(!rowId.isEmpty()),
                columns.stream()
                        .map(column ->
                                TD.of(CLASS.is(column.style()), column.cell().apply(row))));
    }

    private Table<T> column(String heading, String style, Function<T, Object> cell) {
        columns.add(new Column<>(heading, style, cell));
        return this;
    }
}
