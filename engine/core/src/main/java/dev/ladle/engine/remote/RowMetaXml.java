package dev.ladle.engine.remote;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.Ordering;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.xml.Element;
import java.time.ZoneId;
import java.util.Locale;

/** Kettle's {@code <row-meta>}: the fields of rows, as Carte and data services describe them. */
public final class RowMetaXml {
    public static final String TAG = "row-meta";

    private RowMetaXml() {}

    public static Element write(Schema schema) {
        return Element.of(
                TAG, schema.fields().stream().map(RowMetaXml::valueMeta).toList());
    }

    public static Schema read(Element rowMeta) {
        return new Schema(
                rowMeta.all("value-meta").stream().map(RowMetaXml::field).toList());
    }

    private static Element valueMeta(Field field) {
        Format format = field.format();
        Ordering ordering = field.ordering();
        return new Tags()
                .text(
                        "type",
                        field.type() == ValueType.NONE ? "-" : field.type().code())
                .text("storagetype", "normal")
                .text("name", field.name())
                .number("length", field.length())
                .number("precision", field.precision())
                .text("origin", "")
                .text("comments", "")
                .text("conversion_Mask", format.mask())
                .text("decimal_symbol", format.decimal())
                .text("grouping_symbol", format.grouping())
                .text("currency_symbol", format.currency())
                .text("trim_type", format.trim().code())
                .flag("case_insensitive", ordering.ignoreCase())
                .flag("collator_disabled", ordering.collatorStrength() < 0)
                .number("collator_strength", Math.max(0, ordering.collatorStrength()))
                .flag("sort_descending", ordering.descending())
                .flag("output_padding", false)
                .flag("date_format_lenient", format.lenientDates())
                .text(
                        "date_format_locale",
                        format.locale().isEmpty() ? Locale.getDefault().toString() : format.locale())
                .text(
                        "date_format_timezone",
                        format.zone().isEmpty() ? ZoneId.systemDefault().getId() : format.zone())
                .flag("lenient_string_to_number", format.lenientNumbers())
                .in("value-meta");
    }

    private static Field field(Element meta) {
        Format format = new Format(
                meta.text("conversion_Mask"),
                meta.text("decimal_symbol"),
                meta.text("grouping_symbol"),
                meta.text("currency_symbol"),
                meta.text("trim_type").isEmpty() ? Trim.NONE : Tags.choiceIn(meta, "trim_type", Trim.values()),
                "",
                unlessOwn(meta.text("date_format_locale"), Locale.getDefault().toString()),
                unlessOwn(
                        meta.text("date_format_timezone"),
                        ZoneId.systemDefault().getId()),
                meta.flag("date_format_lenient", false),
                meta.flag("lenient_string_to_number", false));
        Ordering ordering = new Ordering(
                meta.flag("sort_descending", false),
                meta.flag("case_insensitive", false),
                meta.flag("collator_disabled", true) ? -1 : meta.number("collator_strength", 0));
        return new Field(
                meta.text("name"),
                Tags.choiceIn(meta, "type", ValueType.values()),
                meta.number("length", -1),
                meta.number("precision", -1),
                format,
                ordering);
    }

    /** Kettle spells out the locale and zone that a field leaves to the machine. */
    private static String unlessOwn(String given, String own) {
        return given.equals(own) ? "" : given;
    }
}
