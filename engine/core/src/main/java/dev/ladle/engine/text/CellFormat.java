package dev.ladle.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.LazyColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.function.Function;

/** How one field of a stream becomes the text of one column of a file. Safe to use from several threads. */
public final class CellFormat {
    /** From this length on, a database means "any length", and not a width to fill. */
    private static final int UNBOUNDED_LENGTH = 9_999_999;

    private static final Format JAVA_DATE =
            Format.NONE.withMask("EEE MMM dd HH:mm:ss zzz yyyy").withLocale("en_US");

    /** What is done about a field's mask and length. */
    public enum Style {
        /** Both are ignored, as are trim types: Kettle's fast data dump. */
        UNFORMATTED,
        /** Strings are padded to their length. */
        FORMATTED,
        /** As formatted, and nulls are padded too. */
        PADDED,
        /** As padded, and longer Strings are cut. */
        FIXED_WIDTH
    }

    private final int index;
    private final Field field;
    private final Style style;
    private final String nullText;
    private final boolean emptyIsNull;
    private final Converter formatter;
    private final int width;

    /**
     * @param index the field's position in the stream
     * @param field the field, with the mask and length to write it by
     * @param nullText written for a null; empty for none
     */
    public CellFormat(int index, Field field, Style style, String nullText, Charset charset, Conversions conversions) {
        this.index = index;
        this.field = field;
        this.style = style;
        this.emptyIsNull = conversions.emptyIsNull();
        if (field.type() == ValueType.BINARY) {
            formatter = (column, _) -> binary(column, charset);
        } else {
            formatter = style == Style.UNFORMATTED ? unformatted(conversions) : conversions.formatter(field);
        }
        boolean hasWidth = style != Style.UNFORMATTED && field.length() > 0 && field.length() < UNBOUNDED_LENGTH;
        this.width = hasWidth ? field.length() : 0;
        int nullWidth = hasWidth && style == Style.FIXED_WIDTH ? widthOfValues() : 0;
        this.nullText = nullText + " ".repeat(Math.max(0, nullWidth - nullText.codePointCount(0, nullText.length())));
    }

    public Field field() {
        return field;
    }

    int width() {
        return width;
    }

    public TextColumn format(Batch rows, RowErrors errors) {
        TextColumn values = rows.stored(index) instanceof LazyColumn lazy && keepsSpelling(lazy)
                ? lazy.raw()
                : (TextColumn) formatter.convert(rows.column(index, errors), errors);
        TextColumn text = field.type() == ValueType.STRING && width > 0
                ? Cells.padded(values, width, style == Style.FIXED_WIDTH, style != Style.FORMATTED)
                : values;
        return nullText.isEmpty()
                ? text
                : Cells.replaced(text, row -> emptyIsNull ? values.length(row) == 0 : values.isNull(row), nullText);
    }

    /** Kettle writes a lazy date as it was read if nothing about its format has changed, but never a number. */
    private boolean keepsSpelling(LazyColumn lazy) {
        return style == Style.UNFORMATTED
                || (field.type().isTemporal()
                        && lazy.detachedParser() instanceof DeferredParser read
                        && read.field().format().trim() == Trim.NONE
                        && read.field().format().mask().equals(field.format().mask())
                        && read.field()
                                .format()
                                .encoding()
                                .equals(field.format().encoding()));
    }

    /** A mask can be wider than the length: the one built from it adds a sign. */
    private int widthOfValues() {
        if (!field.type().isNumeric() && !field.type().isTemporal()) {
            return field.length();
        }
        RowErrors errors = new RowErrors();
        Object zero = switch (field.type()) {
            case INTEGER -> 0L;
            case NUMBER -> 0.0;
            case BIG_NUMBER -> BigDecimal.ZERO;
            default -> Instant.EPOCH;
        };
        TextColumn sample = (TextColumn) formatter.convert(Column.repeat(field.type(), zero, 1), errors);
        return Math.max(field.length(), sample.string(0).length());
    }

    /** Values as Java prints them. */
    private Converter unformatted(Conversions conversions) {
        return switch (field.type()) {
            case STRING -> (column, _) -> column;
            case DATE -> conversions.formatter(field.withFormat(JAVA_DATE));
            case INTEGER, NUMBER -> conversions.plainText(field);
            case TIMESTAMP -> (column, _) -> each(column, value -> utf8(Timestamp.from((Instant) value)));
            default -> (column, _) -> each(column, CellFormat::utf8);
        };
    }

    /** Bytes are written as they are, so for another encoding they take the way that text takes, backwards. */
    private TextColumn binary(Column column, Charset charset) {
        return each(
                column, value -> charset.equals(UTF_8) ? (byte[]) value : utf8(new String((byte[]) value, charset)));
    }

    private TextColumn each(Column column, Function<Object, byte[]> toBytes) {
        ColumnBuilder.Texts texts = new ColumnBuilder.Texts(column.size());
        for (int row = 0; row < column.size(); row++) {
            Object value = column.value(field.type(), row);
            if (value == null) {
                texts.addNull();
            } else {
                byte[] bytes = toBytes.apply(value);
                texts.addBytes(bytes, 0, bytes.length);
            }
        }
        return texts.build();
    }

    private static byte[] utf8(Object value) {
        return value.toString().getBytes(UTF_8);
    }
}
