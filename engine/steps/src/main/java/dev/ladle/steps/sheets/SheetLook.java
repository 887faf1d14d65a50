package dev.ladle.steps.sheets;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Choice;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.FillPatternType;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.ss.usermodel.FontUnderline;
import org.apache.poi.ss.usermodel.HorizontalAlignment;
import org.apache.poi.ss.usermodel.IndexedColors;
import org.apache.poi.ss.usermodel.Workbook;

/** The fonts and colours of Excel output. */
public record SheetLook(
        @Setting(tag = "header_font_name", label = "Font", section = "Header")
        Typeface headerFont,

        @Setting(tag = "header_font_size", label = "Size", kind = Kind.VARIABLE_TEXT, initial = "10")
        String headerSize,

        @Setting(tag = "header_font_bold", label = "Bold") boolean bold,

        @Setting(tag = "header_font_italic", label = "Italic")
        boolean italic,

        @Setting(tag = "header_font_underline", label = "Underline")
        Underline underline,

        @Setting(tag = "header_font_orientation", label = "Orientation")
        Orientation orientation,

        @Setting(
                tag = "header_font_color",
                label = "Colour",
                initial = "black",
                suggestions = {"black", "white", "red", "blue", "green"})
        String headerColour,

        @Setting(
                tag = "header_background_color",
                label = "Background",
                initial = "none",
                suggestions = {"none", "grey_25pct", "pale_blue", "yellow"})
        String headerBackground,

        @Setting(
                tag = "header_row_height",
                label = "Row height",
                help = "In twentieths of a point.",
                kind = Kind.VARIABLE_TEXT,
                initial = "255")
        String headerHeight,

        @Setting(tag = "header_alignment", label = "Alignment")
        Alignment alignment,

        @Setting(tag = "row_font_name", label = "Font", section = "Rows")
        Typeface rowFont,

        @Setting(tag = "row_font_size", label = "Size", kind = Kind.VARIABLE_TEXT, initial = "10")
        String rowSize,

        @Setting(
                tag = "row_font_color",
                label = "Colour",
                initial = "black",
                suggestions = {"black", "white", "red", "blue", "green"})
        String rowColour,

        @Setting(
                tag = "row_background_color",
                label = "Background",
                initial = "none",
                suggestions = {"none", "grey_25pct", "pale_blue", "yellow"})
        String rowBackground) {
    private static final int USUAL_HEIGHT = 255;
    private static final Map<String, String> OTHER_NAMES = Map.of(
            "periwinklepct",
            "cornflower_blue",
            "ivory",
            "lemon_chiffon",
            "dark_purple",
            "orchid",
            "ocean_blue",
            "royal_blue",
            "ice_blue",
            "light_cornflower_blue",
            "turqoise",
            "turquoise",
            "very_light_yellow",
            "light_yellow");

    public enum Typeface implements Choice.Plain {
        ARIAL("Arial"),
        COURIER("Courier New"),
        TAHOMA("Tahoma"),
        TIMES("Times New Roman");

        private final String family;

        Typeface(String family) {
            this.family = family;
        }
    }

    public enum Underline implements Choice.Plain {
        NO,
        SINGLE,
        SINGLE_ACCOUNTING,
        DOUBLE,
        DOUBLE_ACCOUNTING
    }

    public enum Alignment implements Choice.Plain {
        LEFT,
        RIGHT,
        CENTER,
        FILL,
        GENERAL,
        JUSTIFY
    }

    public enum Orientation implements Choice.Plain {
        HORIZONTAL(0),
        MINUS_45(-45),
        MINUS_90(-90),
        PLUS_45(45),
        PLUS_90(90),
        STACKED(255),
        VERTICAL(255);

        private final int rotation;

        Orientation(int rotation) {
            this.rotation = rotation;
        }
    }

    CellStyle ofHeader(Workbook book, Environment environment) {
        Font font =
                font(book, headerFont, environment.wholeNumber("The header's font size", headerSize, 10), headerColour);
        font.setBold(bold);
        font.setItalic(italic);
        font.setUnderline(
                underline == Underline.NO
                        ? Font.U_NONE
                        : FontUnderline.valueOf(underline.name()).getByteValue());
        CellStyle style = style(book, font, headerBackground);
        style.setAlignment(HorizontalAlignment.valueOf(alignment.name()));
        style.setRotation((short) orientation.rotation);
        return style;
    }

    CellStyle ofRows(Workbook book, Environment environment) {
        return style(
                book,
                font(book, rowFont, environment.wholeNumber("The rows' font size", rowSize, 10), rowColour),
                rowBackground);
    }

    /** -1 leaves it to Excel. */
    short headerHeight(Environment environment) {
        long height = environment.wholeNumber("The header's row height", headerHeight, USUAL_HEIGHT);
        return (short) (height <= 0 || height == USUAL_HEIGHT ? -1 : height);
    }

    private static Font font(Workbook book, Typeface typeface, long size, String colour) {
        Font font = book.createFont();
        font.setFontName(typeface.family);
        font.setFontHeightInPoints((short) size);
        colour(colour).ifPresent(font::setColor);
        return font;
    }

    private static CellStyle style(Workbook book, Font font, String background) {
        CellStyle style = book.createCellStyle();
        style.setFont(font);
        colour(background).ifPresent(colour -> {
            style.setFillForegroundColor(colour);
            style.setFillPattern(FillPatternType.SOLID_FOREGROUND);
        });
        return style;
    }

    private static Optional<Short> colour(String code) {
        if (code.isBlank() || code.equals("none")) {
            return Optional.empty();
        }
        String name = OTHER_NAMES.getOrDefault(code, code).replace("pct", "_percent");
        return Optional.of(Stream.of(IndexedColors.values())
                .filter(colour -> colour.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new LadleException("There is no colour '" + code + "'."))
                .getIndex());
    }
}
