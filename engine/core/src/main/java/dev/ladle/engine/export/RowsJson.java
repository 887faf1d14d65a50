package dev.ladle.engine.export;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Rows as {@code {"fields": [{"name", "type"}], "rows": [[...]]}}. A BigNumber is a string, so that no digit is lost;
 * dates are ISO local times; Binary is base64.
 */
public final class RowsJson {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS", Locale.ROOT);
    private static final DateTimeFormatter TIMESTAMP =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSSSSSSS", Locale.ROOT);

    private RowsJson() {}

    /** Closing it leaves the stream open, and adds no brackets, so that cut-off output does not look complete. */
    public static JsonGenerator generator(OutputStream out) throws IOException {
        return JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.AUTO_CLOSE_CONTENT)
                .build()
                .createGenerator(out);
    }

    public static void write(JsonGenerator json, Schema schema, Iterable<Batch> batches) throws IOException {
        json.writeStartObject();
        json.writeArrayFieldStart("fields");
        for (Field field : schema.fields()) {
            json.writeStartObject();
            json.writeStringField("name", field.name());
            json.writeStringField("type", field.type().code());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeArrayFieldStart("rows");
        for (Batch batch : batches) {
            writeRows(json, batch.parsed());
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void writeRows(JsonGenerator json, Batch rows) throws IOException {
        for (int row = 0; row < rows.size(); row++) {
            json.writeStartArray();
            for (int column = 0; column < rows.schema().size(); column++) {
                if (rows.stored(column) instanceof TextColumn text && !text.isNull(row)) {
                    json.writeUTF8String(text.data(), text.starts()[row], text.length(row));
                } else {
                    writeValue(json, rows.schema().field(column).type(), rows.value(column, row));
                }
            }
            json.writeEndArray();
        }
    }

    private static void writeValue(JsonGenerator json, ValueType type, @Nullable Object value) throws IOException {
        switch (value) {
            case null -> json.writeNull();
            case Long number -> json.writeNumber(number);
            case Double number -> json.writeNumber(number);
            case Boolean flag -> json.writeBoolean(flag);
            case BigDecimal number ->
                json.writeString(number.stripTrailingZeros().toPlainString());
            case Instant time ->
                json.writeString(
                        (type == ValueType.DATE ? DATE : TIMESTAMP).format(time.atZone(ZoneId.systemDefault())));
            case byte[] bytes -> json.writeBinary(bytes);
            case InetAddress address -> json.writeString(address.getHostAddress());
            default -> json.writeString(value.toString());
        }
    }
}
