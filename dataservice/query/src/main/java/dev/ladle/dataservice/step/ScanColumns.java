package dev.ladle.dataservice.step;

import dev.ladle.dataservice.expression.SqlCasts;
import dev.ladle.dataservice.expression.SqlFunctions;
import dev.ladle.engine.step.Emitter;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Picks the columns that a query needs from a service's rows, and gives them as SQL sees them. */
final class ScanColumns {
    private final int[] indexes;
    private final Schema output;
    private final List<Optional<Converter>> converters = new ArrayList<>();

    ScanColumns(Schema service, List<NamedType> wanted) {
        indexes = service.require(wanted.stream().map(NamedType::name).toList());
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < indexes.length; i++) {
            Field field = service.field(indexes[i]);
            ValueType type = wanted.get(i).type();
            fields.add(field.type() == type ? SqlCasts.inSql(field) : Field.of(field.name(), type));
            converters.add(converter(field, type));
        }
        output = new Schema(fields);
    }

    private static Optional<Converter> converter(Field field, ValueType type) {
        if (field.type() != type) {
            return Optional.of(SqlFunctions.conversions().converter(field, type));
        }
        return type == ValueType.NUMBER
                ? Optional.of((column, _) -> SqlCasts.withOneZero((DoubleColumn) column))
                : Optional.empty();
    }

    private void pick(Batch rows, Emitter out) {
        RowErrors errors = new RowErrors();
        Column[] columns = new Column[indexes.length];
        for (int i = 0; i < columns.length; i++) {
            Optional<Converter> converter = converters.get(i);
            columns[i] = converter.isPresent()
                    ? converter.get().convert(rows.column(indexes[i], errors), errors)
                    : rows.stored(indexes[i]);
        }
        errors.throwFirst(rows);
        out.emit(new Batch(output, rows.size(), columns));
    }

    Output writingTo(Output out) {
        return new Output() {
            @Override
            public void emit(Batch rows) {
                out.emitLater(later -> pick(rows, later));
            }

            @Override
            public void emitLater(Consumer<Emitter> work) {
                work.accept(this);
            }

            @Override
            public void onStop(Runnable cancel) {
                out.onStop(cancel);
            }

            @Override
            public void flush() {
                out.flush();
            }

            @Override
            public void emitTo(String target, Batch rows) {
                out.emitTo(target, rows);
            }

            @Override
            public void reject(Batch input, RowErrors errors) {
                errors.throwFirst(input);
            }

            @Override
            public boolean hasErrorHop() {
                return false;
            }
        };
    }
}
