package dev.ladle.steps.files;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the records of a dBase or FoxPro table. Deleted ones are left out, and memo fields are null. */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here wraps a whole array.
public final class DbaseReader implements Closeable {
    private static final int BLOCK = 32;
    private static final int LONGEST_NAME = 11;
    private static final byte END_OF_FIELDS = 0x0D;

    private final Location file;
    private final Charset charset;
    private final InputStream content;
    private final List<Slot> slots = new ArrayList<>();
    private long records;
    private int recordLength;
    private long number;

    private record Slot(Field field, char kind, int offset, int length) {}

    public DbaseReader(Location file, Charset charset) throws IOException {
        this.file = file;
        this.charset = charset;
        content = new BufferedInputStream(FileOperations.existing(file).read());
        try {
            readHeader();
        } catch (IOException | LadleException e) {
            content.close();
            throw e;
        }
    }

    public Schema fields() {
        return Schema.EMPTY.plus(slots.stream().map(Slot::field).toList());
    }

    /** The boxed values of the next record; null at the end. */
    public @Nullable List<@Nullable Object> next() throws IOException {
        while (number++ < records) {
            ByteBuffer record = read(recordLength, "record " + number + " of " + records);
            if (record.get(0) != '*') {
                List<@Nullable Object> values = new ArrayList<>();
                slots.forEach(slot -> values.add(value(record, slot)));
                return values;
            }
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        content.close();
    }

    private void readHeader() throws IOException {
        ByteBuffer header = read(BLOCK, "its header");
        records = Integer.toUnsignedLong(header.getInt(4));
        recordLength = Short.toUnsignedInt(header.getShort(10));
        ByteBuffer fields = read(Math.max(0, Short.toUnsignedInt(header.getShort(8)) - BLOCK), "its header");
        int offset = 1;
        for (int at = 0; at + BLOCK <= fields.limit() && fields.get(at) != END_OF_FIELDS; at += BLOCK) {
            String name = new String(fields.array(), at, LONGEST_NAME, charset).split("\0", 2)[0].strip();
            char kind = (char) fields.get(at + LONGEST_NAME);
            int length = Byte.toUnsignedInt(fields.get(at + 16));
            // FoxPro keeps its own flags in a field of kind 0.
            if (kind != '0') {
                slots.add(new Slot(field(name, kind, length, fields.get(at + 17)), kind, offset, length));
            }
            offset += length;
        }
        if (slots.isEmpty() || offset > recordLength) {
            throw new LadleException(file + " is not a dBase table.");
        }
    }

    private Field field(String name, char kind, int length, int decimals) {
        return switch (kind) {
            case 'C', 'M' -> Field.of(name, ValueType.STRING).withSize(length, -1);
            case 'N', 'F', 'I' -> Field.of(name, ValueType.NUMBER).withSize(length, decimals);
            case 'L' -> Field.of(name, ValueType.BOOLEAN);
            case 'D' -> Field.of(name, ValueType.DATE);
            default ->
                throw new LadleException(
                        file + " is not a dBase table, or its field '" + name + "' has a type that Ladle cannot read.");
        };
    }

    private @Nullable Object value(ByteBuffer record, Slot slot) {
        if (slot.kind == 'I') {
            return (double) record.getInt(slot.offset);
        }
        String text = new String(record.array(), slot.offset, slot.length, charset)
                .replace('\0', ' ')
                .stripTrailing();
        try {
            return switch (slot.kind) {
                case 'C' -> text;
                case 'N', 'F' -> text.isEmpty() || text.contains("?") ? null : Double.valueOf(text.replace(',', '.'));
                case 'L' -> text.matches("[YyTt]");
                case 'D' ->
                    text.matches("[0 ]*")
                            ? null
                            : LocalDate.parse(text, DateTimeFormatter.BASIC_ISO_DATE)
                                    .atStartOfDay(ZoneId.systemDefault())
                                    .toInstant();
                default -> null;
            };
        } catch (NumberFormatException | DateTimeException e) {
            throw new LadleException(
                    file + ", record " + number + ", field '" + slot.field.name() + "': " + RowErrors.quote(text)
                            + " is not a " + slot.field.type().label() + ".",
                    e);
        }
    }

    private ByteBuffer read(int length, String what) throws IOException {
        byte[] bytes = content.readNBytes(length);
        if (bytes.length < length) {
            throw new LadleException(file + " is not a whole dBase table: it ends within " + what + ".");
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
