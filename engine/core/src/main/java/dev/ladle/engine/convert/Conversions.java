package dev.ladle.engine.convert;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.net.InetAddress;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Objects;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** The one place where values change type or turn into text, by Kettle's rules and the switches of a run. */
public final class Conversions {
    private static final String PLAIN_DATE_MASK = "yyyy/MM/dd HH:mm:ss.SSS";

    private final Variables variables;
    private final Locale locale;

    private Conversions(Variables variables, Locale locale) {
        this.variables = variables;
        this.locale = locale;
    }

    public static Conversions of(Variables variables) {
        return new Conversions(variables, Locale.getDefault(Locale.Category.FORMAT));
    }

    /** The same switches on a machine with another locale. */
    public Conversions in(Locale other) {
        return new Conversions(variables, other);
    }

    public Locale locale() {
        return locale;
    }

    public ZoneId zone() {
        return ZoneId.systemDefault();
    }

    /** The calendar of the run's zone. */
    public WallClock wallClock() {
        return WallClock.of(TimeZone.getDefault());
    }

    /** Whether comparisons, IS NULL and aggregates count the empty text as null. */
    public boolean emptyIsNull() {
        return !variables.isOn("KETTLE_EMPTY_STRING_DIFFERS_FROM_NULL");
    }

    /** A field as Kettle makes it when a step has no Format column: numbers start with their default mask. */
    public Field newField(String name, ValueType type) {
        Format format = type.isNumeric() ? Format.NONE.withMask(defaultMask(type)) : Format.NONE;
        return Field.of(name, type).withFormat(type == ValueType.BIG_NUMBER ? format.withSymbols(".", "", "") : format);
    }

    /** The mask that writes a field: its own, else one built from its length, else its type's. Empty if none applies. */
    public String mask(Field field) {
        if (!field.format().mask().isEmpty()) {
            return field.format().mask();
        }
        return field.type().isNumeric() && field.length() > 0 ? NumberMask.fromSize(field) : defaultMask(field.type());
    }

    /** Converts a column of the field's type, which must not be lazy. The mask of the source applies either way. */
    public Converter converter(Field from, ValueType to) {
        if (from.type() == ValueType.STRING) {
            return parser(from.withType(to));
        }
        if (to == ValueType.STRING) {
            return formatter(from);
        }
        boolean nanoseconds =
                setting("KETTLE_TIMESTAMP_NUMBER_CONVERSION_MODE", "").equalsIgnoreCase("NANOSECONDS");
        return new Casts(from, nanoseconds).to(to);
    }

    /** Reads a {@link TextColumn} by the field's trim type and mask. Empty text gives null, except for a String. */
    public Converter parser(Field to) {
        Converter parser = switch (to.type()) {
            case STRING -> (column, errors) -> column;
            case INTEGER, NUMBER, BIG_NUMBER ->
                new NumberParser(
                        to,
                        new NumberMask(to.format().mask(), to.format(), locale),
                        to.format().lenientNumbers() || variables.isOn("KETTLE_LENIENT_STRING_TO_NUMBER_CONVERSION"));
            case DATE, TIMESTAMP -> new DateParser(to, dateMask(to));
            case BOOLEAN -> (column, errors) -> Booleans.parse((TextColumn) column);
            case BINARY ->
                Casts.eachValue(to.withType(ValueType.STRING), to.type(), text -> Binaries.encode((String) text, to));
            case INTERNET_ADDRESS ->
                Casts.eachValue(to.withType(ValueType.STRING), to.type(), text -> Addresses.parse((String) text));
            case NONE, SERIALIZABLE -> Casts.impossible(to.withType(ValueType.STRING), to.type());
        };
        Trim trim = to.format().trim();
        return trim == Trim.NONE ? parser : (column, errors) -> parser.convert(trim((TextColumn) column, trim), errors);
    }

    /** As {@link #textInput(Field, String, String, Trim)}, with no trim but the field's own. */
    public Converter textInput(Field to, String nullIf, String ifNull) {
        return textInput(to, nullIf, ifNull, Trim.NONE);
    }

    /**
     * {@link #parser} after the rules of Kettle's text inputs. Text that matches {@code nullIf}, or is blank when there
     * is no such marker, gives the empty text for a String and null for other types.
     *
     * @param ifNull the default, which first replaces missing and matching text; empty for none
     * @param spaces the ends that lose their spaces, but no other white space
     */
    public Converter textInput(Field to, String nullIf, String ifNull, Trim spaces) {
        boolean missingIsEmpty = to.type() == ValueType.STRING
                && !emptyIsNull()
                && !variables.isOn("KETTLE_DO_NOT_NORMALIZE_NULL_STRING_TO_EMPTY");
        boolean keepsBlanks =
                to.type() == ValueType.STRING && variables.isOn("KETTLE_DO_NOT_NORMALIZE_SPACES_ONLY_STRING_TO_EMPTY");
        TextInputRules rules = new TextInputRules(nullIf, ifNull, missingIsEmpty, keepsBlanks);
        Converter parser = parser(to);
        return (column, errors) ->
                parser.convert(WhiteSpace.trimSpaces(rules.apply((TextColumn) column), spaces), errors);
    }

    /** Writes a column of the field's type, which must not be lazy, as a {@link TextColumn}. Null stays null. */
    public Converter formatter(Field from) {
        return switch (from.type()) {
            case STRING -> parser(from);
            case INTEGER, NUMBER, BIG_NUMBER ->
                new NumberFormatter(from, new NumberMask(mask(from), from.format(), locale));
            case DATE, TIMESTAMP -> new DateFormatter(from, dateMask(from));
            case BOOLEAN -> (column, errors) -> Booleans.format((LongColumn) column, from.length());
            case BINARY ->
                Casts.eachValue(from, ValueType.STRING, bytes -> Binaries.decode((byte[]) bytes, from, emptyIsNull()));
            case INTERNET_ADDRESS ->
                Casts.eachValue(from, ValueType.STRING, address -> ((InetAddress) address).getHostAddress());
            case NONE, SERIALIZABLE -> Casts.eachValue(from, ValueType.STRING, Object::toString);
        };
    }

    /** As {@link #formatter}, but Integers, Numbers and Dates ignore their masks. Conditions compare this text. */
    public Converter plainText(Field from) {
        return switch (from.type()) {
            case INTEGER -> new NumberFormatter(from, new NumberMask("0", Format.NONE, Locale.US));
            case NUMBER -> Casts.eachValue(from, ValueType.STRING, Object::toString);
            case DATE -> formatter(from.withFormat(Format.NONE.withMask(PLAIN_DATE_MASK)));
            default -> formatter(from);
        };
    }

    /** Removes all kinds of white space from the chosen ends, without copying any text. */
    public TextColumn trim(TextColumn text, Trim trim) {
        return WhiteSpace.trim(text, trim);
    }

    /** One value through {@link #parser}, boxed as {@link ValueType} says. Throws {@link LadleException} on bad text. */
    public @Nullable Object parse(Field to, @Nullable String text) {
        return convertOne(parser(to), ValueType.STRING, text, to.type());
    }

    /** One value through {@link #formatter}; null for null. */
    public @Nullable String format(Field from, @Nullable Object value) {
        return (String) convertOne(formatter(from), from.type(), value, ValueType.STRING);
    }

    /** One cell through {@link #formatter}; empty for null. */
    public String text(Batch rows, int column, int row) {
        return Objects.requireNonNullElse(format(rows.schema().field(column), rows.value(column, row)), "");
    }

    /** One value through {@link #converter}. */
    public @Nullable Object convert(Field from, ValueType to, @Nullable Object value) {
        return convertOne(converter(from, to), from.type(), value, to);
    }

    private static @Nullable Object convertOne(
            Converter converter, ValueType from, @Nullable Object value, ValueType to) {
        RowErrors errors = new RowErrors();
        Column converted = converter.convert(Column.repeat(from, value, 1), errors);
        errors.throwFirst();
        return converted.value(to, 0);
    }

    private DateMask dateMask(Field field) {
        return new DateMask(mask(field), field, locale);
    }

    private String defaultMask(ValueType type) {
        return switch (type) {
            case INTEGER -> setting("KETTLE_DEFAULT_INTEGER_FORMAT", "####0;-####0");
            case NUMBER -> setting("KETTLE_DEFAULT_NUMBER_FORMAT", "####0.0#########;-####0.0#########");
            case BIG_NUMBER ->
                setting(
                        "KETTLE_DEFAULT_BIGNUMBER_FORMAT",
                        "######0.0###################;-######0.0###################");
            case DATE -> setting("KETTLE_DEFAULT_DATE_FORMAT", PLAIN_DATE_MASK);
            case TIMESTAMP -> setting("KETTLE_DEFAULT_TIMESTAMP_FORMAT", "yyyy/MM/dd HH:mm:ss.SSSSSSSSS");
            default -> "";
        };
    }

    private String setting(String name, String otherwise) {
        String value = variables.get(name).orElse("");
        return value.isEmpty() ? otherwise : value;
    }
}
