package dev.ladle.steps.sheets;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.ValueType;

/** A row of the table of fields of the Excel writer. */
public record SheetField(
        @Setting(tag = "name", label = "Name", kind = Kind.FIELD, required = true)
        String name,

        @Setting(tag = "type", label = "Type", help = "For reference: a value is written as the type that it has.")
        ValueType type,

        @Setting(
                tag = "format",
                label = "Format",
                help = "As Excel writes it.",
                suggestions = {"0", "0.00", "#,##0.00", "0%", "yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss", "@"})
        String format,

        @Setting(tag = "title", label = "Title") String title,

        @Setting(tag = "styleCell", label = "Style from cell", help = "Such as B2, or Styles!B2.")
        String styleCell,

        @Setting(tag = "titleStyleCell", label = "Title style from cell")
        String titleStyleCell,

        @Setting(
                tag = "formula",
                label = "Formula",
                help = "The value is a formula. Otherwise text that starts with = stays text.")
        boolean isFormula,

        @Setting(tag = "hyperlinkField", label = "Link field", kind = Kind.FIELD)
        String linkField,

        @Setting(tag = "commentField", label = "Comment field", kind = Kind.FIELD)
        String commentField,

        @Setting(tag = "commentAuthorField", label = "Comment author field", kind = Kind.FIELD)
        String authorField) {
    static final String DATE_FORMAT = "yyyy-mm-dd hh:mm:ss";

    public static SheetField plain(String name, String format) {
        return new SheetField(name, ValueType.NONE, format, "", "", "", false, "", "", "");
    }

    String heading() {
        return title.isEmpty() ? name : title;
    }

    /** Whether it asks for nothing but a value and a format. */
    public boolean isPlain() {
        return !isFormula && (styleCell + titleStyleCell + linkField + commentField).isEmpty();
    }

    /** Spoon offers Image as a format, and writes the value unformatted. */
    String ownFormat() {
        return format.startsWith("Image") ? "" : format;
    }
}
