package dev.ladle.api;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row. It may be kept. Names match ignoring case, and a name that no field has is an error. */
public final class Row {
    private final Schema schema;
    private final List<@Nullable Object> values;

    private Row(Schema schema, List<@Nullable Object> values) {
        this.schema = schema;
        this.values = values;
    }

    static Stream<Row> allOf(Batch batch) {
        Batch parsed = batch.parsed();
        return IntStream.range(0, parsed.size()).mapToObj(row -> new Row(parsed.schema(), parsed.row(row)));
    }

    public List<String> fields() {
        return schema.names();
    }

    /** In the order of the fields. */
    public List<@Nullable Object> values() {
        return Collections.unmodifiableList(values);
    }

    /** A String, Long, Double, BigDecimal, Boolean, Instant, byte[] or InetAddress; or null. */
    public @Nullable Object get(String field) {
        return values.get(schema.require(field));
    }

    /** As another class of number or of time, such as Integer or LocalDate. A value that it cannot hold is an error. */
    @SuppressWarnings("unchecked") // The class may be that of a primitive.
    public <T> @Nullable T get(String field, Class<T> type) {
        return (T) convert(schema.require(field), type);
    }

    /** As a record, whose components name fields, ignoring case, spaces and underscores: orderId is order_id. */
    public <R extends Record> R as(Class<R> type) {
        RecordShape shape = RecordShape.of(type);
        @Nullable Object[] arguments = new Object[shape.size()];
        for (int i = 0; i < arguments.length; i++) {
            int field = RecordShape.indexIn(schema, shape.name(i));
            arguments[i] = convert(field >= 0 ? field : schema.require(shape.name(i)), shape.type(i));
        }
        return type.cast(shape.create(arguments));
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < values.size(); i++) {
            text.add(schema.field(i).name() + "=" + values.get(i));
        }
        return text.toString();
    }

    private @Nullable Object convert(int field, Class<?> type) {
        Object value = values.get(field);
        if (value == null && type.isPrimitive()) {
            throw new LadleException(
                    "The field '" + schema.field(field).name() + "' is null, which no " + type + " can be.");
        }
        return JavaValues.convert(schema.field(field).name(), value, type);
    }
}
