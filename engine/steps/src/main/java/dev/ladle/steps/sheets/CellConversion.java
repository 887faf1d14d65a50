package dev.ladle.steps.sheets;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.DateUtil;
import org.jspecify.annotations.Nullable;

/** Turns the cells of one column, each of its own kind, into values of a field's type. */
public final class CellConversion {
    private static final Pattern MASK_OF_DIGITS = Pattern.compile("[yMdDHmsS]+");
    private static final Pattern ISO_DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d([ T]\\d\\d:\\d\\d(:\\d\\d)?)?");

    private final Field field;
    private final Trim trim;
    private final boolean strict;
    private final Conversions conversions;
    private final Map<ValueType, Converter> converters = new EnumMap<>(ValueType.class);

    /** @param strict whether a cell of another kind than the field's is an error, unless the field is a String */
    public CellConversion(Field field, Trim trim, boolean strict, Conversions conversions) {
        this.field = field;
        this.trim = trim;
        this.strict = strict;
        this.conversions = conversions;
    }

    static ValueType typeOf(@Nullable Object cell) {
        return switch (cell) {
            case null -> ValueType.NONE;
            case Double _ -> ValueType.NUMBER;
            case Boolean _ -> ValueType.BOOLEAN;
            case LocalDateTime _ -> ValueType.DATE;
            default -> ValueType.STRING;
        };
    }

    public Column convert(List<Book.Row> rows, int column, RowErrors errors) {
        Map<ValueType, ColumnBuilder> byKind = new EnumMap<>(ValueType.class);
        ValueType[] kinds = new ValueType[rows.size()];
        for (int row = 0; row < kinds.length; row++) {
            Object cell = prepared(rows.get(row).cell(column), row, errors);
            kinds[row] = cell instanceof Instant ? ValueType.DATE : typeOf(cell);
            if (cell != null) {
                padded(byKind.computeIfAbsent(kinds[row], kind -> ColumnBuilder.of(kind, kinds.length)), row)
                        .add(cell);
            }
        }
        Map<ValueType, Column> converted = new EnumMap<>(ValueType.class);
        byKind.forEach((kind, cells) -> converted.put(
                kind,
                converters
                        .computeIfAbsent(kind, this::converter)
                        .convert(padded(cells, kinds.length).build(), errors)));
        if (converted.size() == 1) {
            return converted.values().iterator().next();
        }
        ColumnBuilder merged = ColumnBuilder.of(field.type(), kinds.length);
        for (int row = 0; row < kinds.length; row++) {
            Column values = converted.get(kinds[row]);
            if (values == null) {
                merged.addNull();
            } else {
                merged.addFrom(values, row);
            }
        }
        return merged.build();
    }

    private static ColumnBuilder padded(ColumnBuilder cells, int size) {
        while (cells.size() < size) {
            cells.addNull();
        }
        return cells;
    }

    private @Nullable Object prepared(@Nullable Object cell, int row, RowErrors errors) {
        if (strict && cell != null && !fits(typeOf(cell))) {
            errors.add(
                    row,
                    field.name(),
                    RowErrors.quote(cell.toString()) + " is a " + typeOf(cell).label()
                            + " cell, and Strict types asks for " + field.type().label());
            return null;
        }
        Object value = switch (field.type().isTemporal() ? cell : null) {
            case Double number -> dateOf(number);
            case String text when field.format().mask().isEmpty() -> isoDateOr(text);
            case null, default -> cell;
        };
        return value instanceof LocalDateTime local
                ? Instant.ofEpochMilli(conversions
                        .wallClock()
                        .toEpoch(local.toInstant(ZoneOffset.UTC).toEpochMilli()))
                : value;
    }

    /** A number is a date's digits if the mask has nothing else, as for 20200131; otherwise it counts Excel's days. */
    private Object dateOf(double number) {
        String mask = field.format().mask();
        boolean isDigits = MASK_OF_DIGITS.matcher(mask).matches();
        if (!isDigits && number >= 0 && number < CellColumn.DAY_AFTER_LAST) {
            return DateUtil.getLocalDateTime(number);
        }
        String digits = BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        return isDigits && digits.length() == mask.length() - 1 ? "0" + digits : digits;
    }

    /** A column of date cells needs no mask, and a date that was typed as text among them has only one meaning. */
    private static Object isoDateOr(String text) {
        if (!ISO_DATE.matcher(text).matches()) {
            return text;
        }
        try {
            return LocalDateTime.parse(text.contains(":") ? text.replace(' ', 'T') : text + "T00:00");
        } catch (DateTimeParseException _) {
            return text;
        }
    }

    private boolean fits(ValueType kind) {
        ValueType type = field.type();
        return type == kind
                || type == ValueType.STRING
                || (kind == ValueType.NUMBER && type.isNumeric())
                || (kind == ValueType.DATE && type.isTemporal());
    }

    private Converter converter(ValueType kind) {
        if (kind == ValueType.STRING) {
            return conversions.parser(field.withFormat(field.format().withTrim(trim)));
        }
        return kind == field.type()
                ? (column, _) -> column
                : conversions.converter(field.withType(kind).withSize(-1, -1), field.type());
    }
}
