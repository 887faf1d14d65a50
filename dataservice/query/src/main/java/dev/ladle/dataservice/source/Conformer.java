package dev.ladle.dataservice.source;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.stream.IntStream;

/** Makes a step's rows parsed, compact and of the fields that the query was planned for. */
final class Conformer {
    private final Service service;
    private final Schema schema;

    Conformer(Service service) {
        this.service = service;
        this.schema = service.schema();
    }

    Batch conform(Batch rows) {
        Batch parsed = rows.parsed();
        boolean sameNames = rows.schema().names().equals(schema.names());
        Column[] columns = new Column[schema.size()];
        for (int i = 0; i < columns.length; i++) {
            Field field = schema.field(i);
            int index = sameNames ? i : rows.schema().indexOf(field.name());
            if (index < 0) {
                throw changed(rows, field, "is missing");
            }
            columns[i] = typed(parsed, index, field);
        }
        return new Batch(schema, rows.size(), columns).compact();
    }

    /** SQLite's columns get their types from their first values, so fewer rows may come as a narrower type. */
    private Column typed(Batch rows, int index, Field wanted) {
        Field given = rows.schema().field(index);
        Column column = rows.column(index);
        if (given.type() == wanted.type()) {
            return column;
        }
        if (IntStream.range(0, rows.size()).allMatch(column::isNull)) {
            return Column.repeat(wanted.type(), null, rows.size());
        }
        if (!isWidening(given.type(), wanted.type())) {
            throw changed(rows, wanted, "is now of the type " + given.type().label());
        }
        Conversions conversions = Conversions.of(service.inherited());
        RowErrors errors = new RowErrors();
        Column converted = (wanted.type() == ValueType.STRING
                        ? conversions.plainText(given)
                        : conversions.converter(given, wanted.type()))
                .convert(column, errors);
        errors.throwFirst(rows);
        return converted;
    }

    private static boolean isWidening(ValueType from, ValueType to) {
        return switch (to) {
            case NUMBER -> from == ValueType.INTEGER;
            case BIG_NUMBER, STRING -> from.isNumeric();
            case TIMESTAMP -> from == ValueType.DATE;
            default -> false;
        };
    }

    private LadleException changed(Batch rows, Field field, String how) {
        service.correct(rows.schema());
        return new LadleException(
                "The query was planned for the " + field.type().label() + " field '" + field.name() + "', which " + how
                        + ". If the source has changed, run the query again.");
    }
}
