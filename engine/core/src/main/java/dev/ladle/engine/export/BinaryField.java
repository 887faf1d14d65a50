package dev.ladle.engine.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.Ordering;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The block that describes one field of Kettle's binary rows.
 *
 * @param text for a lazy field, whose values are the text that was read: the field as that text spells it
 * @param index for an indexed field, whose values are positions in this column
 */
record BinaryField(
        Field field, @Nullable Field text, @Nullable Column index) {
    private static final int NORMAL = 0;
    private static final int LAZY = 1;
    private static final int INDEXED = 2;
    private static final List<Trim> TRIMS = List.of(Trim.NONE, Trim.LEFT, Trim.RIGHT, Trim.BOTH);

    static void write(DataOutputStream out, Field field) throws IOException {
        Format format = field.format();
        Ordering ordering = field.ordering();
        Locale locale = Locale.getDefault();
        out.writeInt(field.type().id());
        out.writeInt(NORMAL);
        writeText(out, field.name());
        out.writeInt(field.length());
        out.writeInt(field.precision());
        writeIfSet(out, ""); // The step that made the field.
        writeIfSet(out, ""); // Comments.
        for (String text : List.of(format.mask(), format.decimal(), format.grouping(), format.currency())) {
            writeIfSet(out, text);
        }
        out.writeInt(TRIMS.indexOf(format.trim()));
        out.writeBoolean(ordering.ignoreCase());
        writeText(out, locale.toLanguageTag());
        out.writeBoolean(ordering.collatorStrength() < 0);
        out.writeInt(Math.max(0, ordering.collatorStrength()));
        out.writeBoolean(ordering.descending());
        out.writeBoolean(false); // Padding.
        out.writeBoolean(format.lenientDates());
        writeText(out, format.locale().isEmpty() ? locale.toString() : format.locale());
        writeIfSet(out, format.zone());
        out.writeBoolean(format.lenientNumbers());
    }

    private static void writeIfSet(DataOutputStream out, String text) throws IOException {
        if (text.isEmpty()) {
            out.writeInt(-1);
        } else {
            writeText(out, text);
        }
    }

    private static void writeText(DataOutputStream out, String text) throws IOException {
        byte[] utf8 = text.getBytes(UTF_8);
        out.writeInt(utf8.length);
        out.write(utf8);
    }

    static BinaryField read(BinaryInput in) throws IOException {
        ValueType type = readType(in);
        int storage = in.readInt();
        Field text = null;
        Column index = null;
        switch (storage) {
            case NORMAL -> {}
            case LAZY -> text = in.readFlag() ? readTextForm(in) : null;
            case INDEXED -> index = readIndex(in, type);
            default -> throw new IOException(storage + " is not a way to store a field");
        }
        Field field = readDescription(in, type);
        if (storage == LAZY) {
            text = text == null ? field : field.withFormat(text.format());
        }
        return new BinaryField(field, text, index);
    }

    private static Field readTextForm(BinaryInput in) throws IOException {
        ValueType type = readType(in);
        if (in.readInt() != NORMAL) {
            throw new IOException("the text of a lazy field is not stored as text");
        }
        return readDescription(in, type);
    }

    private static ValueType readType(BinaryInput in) throws IOException {
        int id = in.readInt();
        return Arrays.stream(ValueType.values())
                .filter(type -> type.id() == id)
                .findFirst()
                .orElseThrow(() -> new IOException(id + " is not the number of a type"));
    }

    private static Column readIndex(BinaryInput in, ValueType type) throws IOException {
        ColumnBuilder values = ColumnBuilder.of(type, 0);
        for (int left = in.readInt(); left > 0; left--) {
            in.readValue(type, values);
        }
        return values.build();
    }

    private static Field readDescription(BinaryInput in, ValueType type) throws IOException {
        String name = in.readText();
        int length = in.readInt();
        int precision = in.readInt();
        in.readText(); // The step that made the field.
        in.readText(); // Comments.
        Format format = Format.NONE.withMask(in.readText()).withSymbols(in.readText(), in.readText(), in.readText());
        int trim = in.readInt();
        if (trim < 0 || trim >= TRIMS.size()) {
            throw new IOException(trim + " is not a way to trim");
        }
        boolean ignoreCase = in.readFlag();
        int collatorStrength = readCollatorStrength(in);
        Ordering ordering = new Ordering(in.readFlag(), ignoreCase, collatorStrength);
        in.readFlag(); // Padding.
        boolean lenientDates = in.readFlag();
        String locale = in.readText();
        String zone = in.readText();
        if (zone.chars().anyMatch(Character::isISOControl)) {
            throw new IOException("the field '" + name + "' has no time zone, as in versions of Kettle before 5");
        }
        format = format.withTrim(TRIMS.get(trim))
                .withLocale(locale.equals(Locale.getDefault().toString()) ? "" : locale)
                .withZone(zone)
                .withLeniency(lenientDates, in.readFlag());
        return new Field(name, type, length, precision, format, ordering);
    }

    /**
     * Kettle 7 put the collator here, starting with the length of a language tag. Before, three flags and the top byte
     * of a length came next; that byte is 0 or 255, so the four never read as a number from 1 to 254.
     */
    private static int readCollatorStrength(BinaryInput in) throws IOException {
        int tagLength = in.peekInt();
        if (tagLength < 1 || tagLength > 254) {
            return -1;
        }
        in.readText();
        boolean disabled = in.readFlag();
        int strength = in.readInt();
        return disabled ? -1 : Math.clamp(strength, 0, 3);
    }
}
