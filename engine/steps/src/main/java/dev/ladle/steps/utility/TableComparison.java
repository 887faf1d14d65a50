package dev.ladle.steps.utility;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.database.Cursor;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.Query;
import dev.ladle.engine.database.SqlText;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.order.KeyedRows;
import dev.ladle.engine.order.Sorter;
import dev.ladle.engine.order.ValueOrder;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One comparison of two tables. Both are sorted here, since two databases may not agree on an order. */
final class TableComparison {
    record Table(Database database, String schema, String name) {
        SqlText query() {
            return SqlText.plain("SELECT * FROM " + database.names().table(schema, name));
        }

        @Override
        public String toString() {
            return schema.isEmpty() ? name : schema + "." + name;
        }
    }

    /** The texts are the key, the reference value and the compared value, as far as there are any. */
    record Difference(String code, String column, String message, List<String> texts) {}

    private final StepContext context;
    private final Consumer<Difference> errorHop;
    private final Conversions conversions;
    private long obstacles;

    TableComparison(StepContext context, Consumer<Difference> errorHop) {
        this.context = context;
        this.errorHop = errorHop;
        this.conversions = Conversions.of(context.variables());
    }

    /** In the order of {@link TableCompare.Counts}. Tables that cannot be compared have only the first count. */
    List<@Nullable Long> count(Table reference, Table compared, List<String> keys, List<String> ignored) {
        require(!reference.name().isEmpty(), "TAC008", "No reference table is named.");
        require(!compared.name().isEmpty(), "TAC008", "No compared table is named.");
        require(!keys.isEmpty(), "TAC007", "No key is given to compare '" + reference + "' and '" + compared + "' by.");
        if (obstacles > 0) {
            return uncounted();
        }
        Schema ours = Query.fields(reference.database(), reference.query());
        Schema theirs = Query.fields(compared.database(), compared.query());
        for (String key : keys) {
            require(
                    ours.indexOf(key) >= 0,
                    "TAC002",
                    "Key '" + key + "' was not found in reference table '" + reference + "'");
            require(
                    theirs.indexOf(key) >= 0,
                    "TAC003",
                    "Key '" + key + "' was not found in compare table '" + compared + "'");
        }
        List<String> skipped = Stream.concat(keys.stream(), ignored.stream()).toList();
        List<String> values = others(ours.names(), skipped);
        List<String> unmatched = Stream.concat(
                        others(values, theirs.names()).stream(),
                        others(others(theirs.names(), skipped), values).stream())
                .toList();
        require(
                unmatched.isEmpty(),
                "TAC001",
                "Only one of '" + reference + "' and '" + compared + "' has the columns " + unmatched + ".");
        if (obstacles > 0) {
            return uncounted();
        }
        Schema common = new Schema(Stream.concat(keys.stream(), values.stream())
                .map(name -> common(ours.field(name), theirs.field(name).type()))
                .toList());
        KeyEncoder encoder =
                KeyEncoder.exact(common, IntStream.range(0, keys.size()).toArray(), conversions);
        long half = context.memory().limit() / 2;
        try (Sorter left = new Sorter(encoder, false, context, half);
                Sorter right = new Sorter(encoder, false, context, half)) {
            read(reference, ours, common, left);
            read(compared, theirs, common, right);
            return merge(new Side(reference, left, encoder), new Side(compared, right, encoder), common, keys.size());
        }
    }

    private void require(boolean met, String code, String message) {
        if (!met) {
            obstacles++;
            context.log().basic(message);
            report(() -> new Difference(code, "", message, List.of()));
        }
    }

    private void report(Supplier<Difference> difference) {
        if (context.hasErrorHop()) {
            errorHop.accept(difference.get());
        }
    }

    private List<@Nullable Long> uncounted() {
        return Arrays.asList(obstacles, null, null, null, null, null);
    }

    private static List<String> others(List<String> names, List<String> except) {
        return names.stream()
                .filter(name -> except.stream().noneMatch(name::equalsIgnoreCase))
                .toList();
    }

    /** A field that holds the values of both sides without loss. */
    private Field common(Field ours, ValueType theirs) {
        ValueType type = ours.type();
        if (type != theirs) {
            type = type.isNumeric() && theirs.isNumeric()
                    ? ValueType.BIG_NUMBER
                    : type.isTemporal() && theirs.isTemporal() ? ValueType.TIMESTAMP : ValueType.STRING;
        }
        return conversions.newField(ours.name(), type);
    }

    private void read(Table table, Schema fields, Schema common, Sorter sorter) {
        int[] sources = fields.require(common.names());
        try (Cursor cursor = new Cursor(table.database(), table.query(), 0, context)) {
            cursor.expect(fields);
            cursor.start(new Batch(Schema.EMPTY, 1));
            for (Batch rows : cursor) {
                context.checkpoint();
                RowErrors errors = new RowErrors();
                Column[] columns = new Column[sources.length];
                Arrays.setAll(
                        columns,
                        index -> converter(
                                        rows.schema().field(sources[index]),
                                        common.field(index).type())
                                .convert(rows.column(sources[index]), errors));
                errors.throwFirst();
                context.counters().input().add(rows.size());
                sorter.add(new Batch(common, rows.size(), columns));
            }
        }
    }

    private Converter converter(Field from, ValueType to) {
        return to == ValueType.STRING ? conversions.plainText(from) : conversions.converter(from, to);
    }

    private List<@Nullable Long> merge(Side left, Side right, Schema common, int keys) {
        List<ValueOrder> orders = common.fields().stream()
                .map(field -> ValueOrder.of(field, conversions))
                .toList();
        long missing = 0;
        long changed = 0;
        long extra = 0;
        while (left.hasRow() || right.hasRow()) {
            int order = !left.hasRow()
                    ? 1
                    : !right.hasRow()
                            ? -1
                            : left.rows().keys().compare(left.row, right.rows().keys(), right.row);
            if (order < 0) {
                missing++;
                report(() -> alone(left, keys, "TAC005"));
            } else if (order > 0) {
                extra++;
                report(() -> alone(right, keys, "TAC004"));
            } else if (differ(left, right, orders, keys)) {
                changed++;
            }
            if (order <= 0) {
                left.advance();
            }
            if (order >= 0) {
                right.advance();
            }
        }
        return Arrays.asList(missing + changed + extra, left.count, right.count, missing, changed, extra);
    }

    private boolean differ(Side left, Side right, List<ValueOrder> orders, int keys) {
        boolean differ = false;
        for (int index = keys; index < orders.size(); index++) {
            int column = index;
            if (orders.get(column).compare(left.column(column), left.row, right.column(column), right.row) != 0) {
                differ = true;
                report(() -> new Difference(
                        "TAC006",
                        left.field(column).name(),
                        "Field difference found between reference and compare data.",
                        List.of(left.key(keys), left.literal(column), right.literal(column))));
            }
        }
        return differ;
    }

    private static Difference alone(Side side, int keys, String code) {
        String key = side.key(keys);
        return new Difference(
                code, "", "Only the table '" + side.table + "' has a row with " + key + ".", List.of(key));
    }

    /** The sorted rows of a table, one at a time. */
    private final class Side {
        private final Table table;
        private final Source<Batch> batches;
        private final KeyEncoder encoder;
        private @Nullable KeyedRows rows;
        private int row;
        private long count;

        Side(Table table, Sorter sorter, KeyEncoder encoder) {
            this.table = table;
            this.batches = sorter.sortedBatches();
            this.encoder = encoder;
            load();
        }

        private void load() {
            context.checkpoint();
            Batch next = batches.next();
            rows = next == null ? null : encoder.keyed(next);
            row = 0;
        }

        boolean hasRow() {
            return rows != null;
        }

        KeyedRows rows() {
            return Objects.requireNonNull(rows);
        }

        void advance() {
            count++;
            if (++row == rows().size()) {
                load();
            }
        }

        Column column(int index) {
            return rows().rows().stored(index);
        }

        Field field(int index) {
            return rows().rows().schema().field(index);
        }

        String key(int keys) {
            return IntStream.range(0, keys)
                    .mapToObj(index -> field(index).name() + " = '" + text(index) + "'")
                    .collect(Collectors.joining(" and "));
        }

        String literal(int index) {
            return field(index).type() == ValueType.STRING && !column(index).isNull(row)
                    ? "'" + text(index) + "'"
                    : text(index);
        }

        private String text(int index) {
            return column(index).isNull(row) ? "null" : conversions.text(rows().rows(), index, row);
        }
    }
}
