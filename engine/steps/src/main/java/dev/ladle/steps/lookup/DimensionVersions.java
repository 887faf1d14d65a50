package dev.ladle.steps.lookup;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.Dialect;
import dev.ladle.engine.database.KeyCondition;
import dev.ladle.engine.database.KeyedTable;
import dev.ladle.engine.database.RowFinder;
import dev.ladle.engine.database.RowFinder.Match;
import dev.ladle.engine.database.TechnicalKeys;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.lookup.DimensionLookup.Attribute;
import dev.ladle.steps.lookup.DimensionLookup.Start;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the version of a dimension's row that is valid at each row's date. */
final class DimensionVersions {
    private final DimensionLookup settings;
    private final StepContext context;
    private final KeyedTable table;

    DimensionVersions(DimensionLookup settings, StepContext context, Database database) {
        this.settings = settings;
        this.context = context;
        this.table = settings.dimension().open(context, database, KeyCondition.Comparator.EQUAL);
    }

    KeyedTable table() {
        return table;
    }

    /** Its markers take {@link #keys}. */
    String where() {
        String from = table.column(settings.fromColumn());
        boolean mayBeEmpty = settings.chosenStart() == Start.EMPTY || settings.chosenStart() == Start.FIELD;
        return table.where() + " AND (" + from + " <= ?" + (mayBeEmpty ? " OR " + from + " IS NULL" : "") + ") AND "
                + table.column(settings.toColumn()) + " > ?";
    }

    /** The last value of each row is its date. */
    Batch keys(Batch rows, RowErrors errors) {
        Column dates = settings.dateField().isEmpty()
                ? Column.repeat(ValueType.DATE, runStart(), rows.size())
                : dates(rows, settings.dateField(), errors);
        IntStream.range(0, rows.size())
                .filter(dates::isNull)
                .forEach(row -> errors.add(row, settings.dateField(), "the date is empty"));
        Batch keys = table.keyValues(rows, errors);
        context.counters().input().add(rows.size());
        return keys.plus(
                keys.schema().plus(List.of(Field.of("from", ValueType.DATE), Field.of("to", ValueType.DATE))),
                dates,
                dates);
    }

    Column dates(Batch rows, String field, RowErrors errors) {
        int index = rows.schema().require(field);
        return Conversions.of(context.variables())
                .converter(rows.schema().field(index), ValueType.DATE)
                .convert(rows.column(index, errors), errors);
    }

    Instant runStart() {
        return Instant.ofEpochMilli(context.ledger().started().toEpochMilli());
    }

    /** The key of the row that stands for "unknown". MySQL would take a 0 as a request for a generated key. */
    long unknownKey() {
        return table.database().dialect() == Dialect.MYSQL
                        && settings.dimension().method() == TechnicalKeys.Method.GENERATED
                ? 1
                : 0;
    }

    Operator.Kernel lookingUp(Schema input) {
        String keyColumn = settings.dimension().keyColumn();
        List<Attribute> attributes = settings.attributes().stream()
                .filter(attribute -> !attribute.column().isEmpty())
                .toList();
        RowFinder finder = new RowFinder(
                table,
                Stream.concat(Stream.of(keyColumn), attributes.stream().map(Attribute::column))
                        .toList(),
                where(),
                "");
        Schema added = Schema.of(settings.keyField())
                .plus(IntStream.range(0, attributes.size())
                        .mapToObj(index -> finder.fields()
                                .field(index + 1)
                                .named(attributes.get(index).name()))
                        .toList());
        Schema output = input.plus(added.fields());
        return (rows, out) -> {
            RowErrors errors = new RowErrors();
            BatchBuilder found = new BatchBuilder(added, rows.size());
            for (Match match : finder.find(keys(rows, errors), errors)) {
                List<@Nullable Object> values =
                        new ArrayList<>(match == null ? Arrays.asList(new Object[added.size()]) : match.values());
                values.set(0, match == null ? unknownKey() : TechnicalKeys.whole(values.getFirst(), keyColumn));
                found.addRow(values);
            }
            out.emit(rows, rows.plus(output, found.build()), errors);
        };
    }
}
