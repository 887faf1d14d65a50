package dev.ladle.api;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects records or maps into batches. The first row settles the fields; a declared one keeps its type and mask. */
final class FedBatches {
    static final int ROWS = 4096;

    private final Schema declared;
    private final Consumer<Batch> sink;
    private Schema schema = Schema.EMPTY;
    private Class<?> kind = Map.class;
    private @Nullable BatchBuilder builder;
    private long count;

    FedBatches(Schema declared, Consumer<Batch> sink) {
        this.declared = declared;
        this.sink = sink;
    }

    /** A source may fill the same map again for its next row. */
    static Object copyOf(@Nullable Object row) {
        return row instanceof Map<?, ?> map ? new HashMap<>(map) : requireRow(row);
    }

    void add(@Nullable Object given) {
        count++;
        try {
            Object row = requireRow(given);
            if (builder == null) {
                kind = row instanceof Record ? row.getClass() : Map.class;
                schema = row instanceof Record ? fieldsOf(RecordShape.of(kind)) : declared;
                builder = new BatchBuilder(schema, ROWS);
            }
            var _ = builder.addRow(valuesOf(row));
        } catch (LadleException e) {
            throw new LadleException("Fed row " + count + ": " + e.getMessage(), e);
        }
        if (builder.size() == ROWS) {
            flush();
        }
    }

    void flush() {
        if (builder != null && builder.size() > 0) {
            sink.accept(builder.build());
        }
    }

    private static Object requireRow(@Nullable Object row) {
        if (row == null || !(row instanceof Record || row instanceof Map)) {
            throw new LadleException("A row has to be a record or a Map, and not "
                    + (row == null ? "null" : "a " + row.getClass().getSimpleName()) + ".");
        }
        return row;
    }

    private Schema fieldsOf(RecordShape shape) {
        return new Schema(IntStream.range(0, shape.size())
                .mapToObj(i -> {
                    int known = RecordShape.indexIn(declared, shape.name(i));
                    return known >= 0
                            ? declared.field(known)
                            : Field.of(shape.name(i), JavaValues.typeOf(shape.name(i), shape.type(i)));
                })
                .toList());
    }

    private List<@Nullable Object> valuesOf(Object row) {
        if (!kind.isInstance(row)) {
            throw new LadleException("It is not a " + kind.getSimpleName() + ", as the first row is.");
        }
        @Nullable Object[] values = new Object[schema.size()];
        if (row instanceof Map<?, ?> map) {
            if (schema.size() == 0) {
                throw new LadleException("The step declares no fields, so feed it records, whose components do.");
            }
            map.forEach((name, value) -> values[schema.require(String.valueOf(name))] = value);
        } else {
            RecordShape shape = RecordShape.of(kind);
            for (int i = 0; i < values.length; i++) {
                values[i] = shape.get(row, i);
            }
        }
        List<@Nullable Object> converted = new ArrayList<>(values.length);
        for (int i = 0; i < values.length; i++) {
            converted.add(JavaValues.toEngine(
                    schema.field(i).name(), values[i], schema.field(i).type()));
        }
        return converted;
    }
}
