package dev.ladle.engine.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.xml.Element;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows as Carte sends them: one {@code <row-meta>}, then a {@code <row-data>} for each. */
public final class RowsXml {
    /** A document is held whole, by whoever writes it and whoever reads it. */
    public static final int MOST_VALUES = 500_000;

    private static final String SNIFF = "step-sniff";
    private static final String ROW = "row-data";
    private static final String VALUE = "value-data";

    private RowsXml() {}

    /** The reply to {@code sniffStep}. Read it with {@link #read}. */
    public static Element sniff(List<Batch> batches) {
        List<Element> children = write(batches);
        if (!children.isEmpty()) {
            children.add(1, Element.of("nr_rows", Integer.toString(children.size() - 1)));
        }
        return Element.of(SNIFF, children);
    }

    /** The rows among an element's children; with no fields if there are none. */
    public static Batch read(Element parent) {
        Element meta = parent.find(RowMetaXml.TAG).orElseGet(() -> Element.of(RowMetaXml.TAG));
        Schema schema = RowMetaXml.read(meta);
        for (Element field : meta.children()) {
            if (field.text("storagetype").equals("indexed")) {
                throw new LadleException(
                        "The field '" + field.text("name") + "' is stored as an index, which Ladle cannot read.");
            }
        }
        List<Element> rows = parent.all(ROW);
        BatchBuilder batch = new BatchBuilder(schema, rows.size());
        for (Element row : rows) {
            List<Element> values = row.all(VALUE);
            if (values.size() != schema.size()) {
                throw new LadleException("Row " + (batch.size() + 1) + " has " + values.size() + " values for "
                        + schema.size() + " fields.");
            }
            for (int i = 0; i < values.size(); i++) {
                batch.column(i).add(value(schema.field(i), values.get(i), batch.size() + 1));
            }
            batch.endRow();
        }
        return batch.build();
    }

    /** Nothing if there are no rows. */
    static List<Element> write(Iterable<Batch> batches) {
        List<Element> children = new ArrayList<>();
        Schema schema = Schema.EMPTY;
        long values = 0;
        for (Batch batch : batches) {
            if (children.isEmpty()) {
                schema = batch.schema();
                children.add(RowMetaXml.write(schema));
            }
            values += (long) batch.size() * Math.max(1, schema.size());
            if (values > MOST_VALUES) {
                throw new LadleException(
                        "Rows with more than " + MOST_VALUES + " values in all cannot be sent as XML.");
            }
            if (!batch.schema().hasTypesOf(schema)) {
                throw new LadleException("Rows whose fields differ cannot be sent together.");
            }
            Batch parsed = batch.parsed();
            for (int row = 0; row < parsed.size(); row++) {
                children.add(rowData(parsed, row));
            }
        }
        return children;
    }

    private static Element rowData(Batch batch, int row) {
        List<Element> values = new ArrayList<>();
        for (int i = 0; i < batch.schema().size(); i++) {
            Field field = batch.schema().field(i);
            try {
                values.add(Element.of(VALUE, text(field.type(), batch.value(i, row))));
            } catch (LadleException e) {
                throw new LadleException("Cannot send the field '" + field.name() + "': " + e.getMessage(), e);
            }
        }
        return Element.of(ROW, values);
    }

    private static String text(ValueType type, @Nullable Object value) {
        return switch (value) {
            case null -> "";
            case Instant time -> type == ValueType.DATE ? Tags.dateText(time) : Tags.timestampText(time);
            case byte[] bytes -> Packed.pack(bytes);
            default -> value.toString();
        };
    }

    private static @Nullable Object value(Field field, Element data, int row) {
        String text = data.text();
        try {
            if (!data.children().isEmpty()) {
                return unparsed(field, data.text("binary-string"));
            }
            return text.isEmpty() ? null : parse(field.type(), text);
        } catch (IllegalArgumentException | LadleException e) {
            throw new LadleException(
                    "Row " + row + ", field '" + field.name() + "': '" + text + "' is no "
                            + field.type().code() + ". " + e.getMessage(),
                    e);
        }
    }

    /** Under lazy conversion Kettle sends the bytes that it read. */
    private static @Nullable String unparsed(Field field, String packed) {
        if (field.type() != ValueType.STRING) {
            throw new LadleException("It was sent unconverted; turn lazy conversion off.");
        }
        return packed.isEmpty() ? null : new String(Packed.unpack(packed), UTF_8);
    }

    private static Object parse(ValueType type, String text) {
        return switch (type) {
            case NUMBER -> Double.valueOf(text);
            case INTEGER -> Long.valueOf(text);
            case BIG_NUMBER -> new BigDecimal(text);
            case BOOLEAN -> text.equalsIgnoreCase("true") || text.equalsIgnoreCase("Y");
            case DATE, TIMESTAMP -> Tags.parseTime(text);
            case BINARY -> Packed.unpack(text);
            case INTERNET_ADDRESS -> InetAddress.ofLiteral(text.substring(text.indexOf('/') + 1));
            case STRING, NONE, SERIALIZABLE -> text;
        };
    }
}
