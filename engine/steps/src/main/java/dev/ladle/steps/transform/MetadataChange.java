package dev.ladle.steps.transform;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.ValueType;

/** A row of the Metadata tab of Select values. What is left empty stays as it is, but for the locale and the zone. */
public record MetadataChange(
        @Setting(tag = "name", label = "Field", kind = Kind.ANY_FIELD, required = true)
        String name,

        @Setting(tag = "rename", label = "Rename to", kind = Kind.NEW_FIELD)
        String rename,

        @Setting(tag = "type", label = "Type") ValueType type,

        @Setting(tag = "length", label = "Length", kind = Kind.LENGTH, absent = "-2")
        int length,

        @Setting(tag = "precision", label = "Precision", kind = Kind.PRECISION, absent = "-2")
        int precision,

        @Setting(
                tag = "conversion_mask",
                label = "Format",
                kind = Kind.MASK,
                help = "Applies to this conversion, and stays with the field.")
        String mask,

        @Setting(
                tag = "date_format_lenient",
                label = "Lenient dates",
                spelling = "true/false",
                help = "Reads 30 February as a day in March.")
        boolean lenientDates,

        @Setting(
                tag = "date_format_locale",
                label = "Date locale",
                help = "The language of month and day names.",
                suggestions = {"en_US", "en_GB", "de_DE", "es_ES", "fr_FR", "it_IT", "nl_NL", "pt_BR"})
        String locale,

        @Setting(
                tag = "date_format_timezone",
                label = "Time zone",
                suggestions = {"UTC", "Europe/London", "Europe/Berlin", "America/New_York", "Asia/Tokyo"})
        String zone,

        @Setting(
                tag = "lenient_string_to_number",
                label = "Lenient numbers",
                spelling = "true/false",
                help = "Reads 12abc as 12.")
        boolean lenientNumbers,

        @Setting(
                tag = "encoding",
                label = "Encoding",
                kind = Kind.ENCODING,
                help = "For converting between String and Binary.")
        String encoding,

        @Setting(tag = "decimal_symbol", label = "Decimal", kind = Kind.DECIMAL_SYMBOL)
        String decimal,

        @Setting(tag = "grouping_symbol", label = "Group", kind = Kind.GROUPING_SYMBOL)
        String grouping,

        @Setting(tag = "currency_symbol", label = "Currency", kind = Kind.CURRENCY_SYMBOL)
        String currency,

        @Setting(
                tag = "storage_type",
                label = "Lazy values",
                help = "Parsing them here makes this the step that rejects bad ones.")
        Storage storage) {

    public enum Storage implements AnnotatedChoice {
        @Option(
                code = "",
                label = "Leave",
                aliases = {"binary-string", "indexed"})
        UNCHANGED,
        @Option(code = "normal", label = "Parse now")
        NORMAL
    }

    /** The field as the conversion sees it: with the new name and format, and the old type and size. */
    Field source(Field field) {
        return field.named(or(rename, field.name())).withFormat(reformat(field.format()));
    }

    /** With {@code typeDefaults}, a new type drops the old mask, length and precision. */
    Field target(Field field, boolean typeDefaults, Conversions conversions) {
        Field changed = field;
        if (type != ValueType.NONE && type != field.type()) {
            changed = typeDefaults
                    ? conversions.newField(field.name(), type)
                    : field.withType(type).withSize(field.length(), precisionOf(field));
        }
        return SelectValues.resized(source(changed), length, precision);
    }

    private Format reformat(Format old) {
        return new Format(
                or(mask, old.mask()),
                or(decimal, old.decimal()),
                or(grouping, old.grouping()),
                or(currency, old.currency()),
                old.trim(),
                or(encoding, old.encoding()),
                locale,
                zone,
                lenientDates,
                lenientNumbers);
    }

    private static int precisionOf(Field field) {
        return switch (field.type()) {
            case INTEGER, BINARY -> 0;
            case STRING, BOOLEAN -> -1;
            default -> field.precision();
        };
    }

    private static String or(String text, String otherwise) {
        return text.isEmpty() ? otherwise : text;
    }
}
