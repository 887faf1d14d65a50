package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes values as SQL spells them. Null, and an empty text that counts as null, stay null. */
record SqlLiterals(Dialect dialect, Conversions conversions, String dateMask) {
    private static final Pattern NUMBER = Pattern.compile(" *-?\\d*\\.?\\d+(E-?\\d+)?");

    /** Spells each value that is not null. A LadleException fails its row. */
    static Converter eachValue(Field field, Function<Object, @Nullable String> spelling) {
        return (column, errors) -> {
            var texts = new ColumnBuilder.Texts(column.size());
            for (int row = 0; row < column.size(); row++) {
                Object value = column.value(field.type(), row);
                try {
                    texts.add(value == null ? null : spelling.apply(value));
                } catch (LadleException e) {
                    errors.add(row, field.name(), LadleException.describe(e));
                    texts.addNull();
                }
            }
            return texts.build();
        };
    }

    Converter of(Field field) {
        return switch (field.type()) {
            case INTEGER, NUMBER, BIG_NUMBER -> numbers(field);
            case BINARY -> eachValue(field, bytes -> binary(HexFormat.of().formatHex((byte[]) bytes)));
            case DATE, TIMESTAMP ->
                dialect == Dialect.ORACLE && dateMask.isEmpty()
                        ? texts(field.withMask("yyyy/MM/dd HH:mm:ss"), "TO_DATE(", ", 'YYYY/MM/DD HH24:MI:SS')")
                        : texts(dateMask.isEmpty() ? field : field.withMask(dateMask), "", "");
            default -> texts(field, "", "");
        };
    }

    private Converter texts(Field field, String before, String after) {
        Converter formatter = conversions.formatter(field);
        Converter quoter = eachValue(
                field.withType(ValueType.STRING),
                text -> text.equals("") && conversions.emptyIsNull() ? null : before + quoted((String) text) + after);
        return (column, errors) -> quoter.convert(formatter.convert(column, errors), errors);
    }

    private String quoted(String text) {
        return "'" + (dialect == Dialect.MYSQL ? text.replace("\\", "\\\\") : text).replace("'", "''") + "'";
    }

    private String binary(String hex) {
        return switch (dialect) {
            case POSTGRESQL -> "decode('" + hex + "', 'hex')";
            case ORACLE -> "HEXTORAW('" + hex + "')";
            case SQL_SERVER -> "0x" + hex;
            default -> "X'" + hex + "'";
        };
    }

    /** A field's mask holds where it gives a number of SQL. */
    private Converter numbers(Field field) {
        Converter masked = conversions.formatter(field.withFormat(field.format().withSymbols(".", ",", "")));
        return (column, errors) -> {
            TextColumn texts = (TextColumn) masked.convert(column, errors);
            var numbers = new ColumnBuilder.Texts(column.size());
            for (int row = 0; row < column.size(); row++) {
                if (texts.isNull(row) || NUMBER.matcher(texts.string(row)).matches()) {
                    numbers.addFrom(texts, row);
                    continue;
                }
                Object value = column.value(field.type(), row);
                if (value instanceof Double number && !Double.isFinite(number)) {
                    errors.add(row, field.name(), "SQL has no way to write " + number);
                }
                numbers.add(value instanceof BigDecimal big ? big.toPlainString() : String.valueOf(value));
            }
            return numbers.build();
        };
    }
}
