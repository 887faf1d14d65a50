package dev.ladle.engine.document;

import dev.ladle.engine.xml.Element;

/** A note on the canvas. Colours are 0xRRGGBB. */
public record Note(Element element) {
    public static final String PATH = "notepads/notepad";

    public String text() {
        return element.text("note");
    }

    public int x() {
        return element.number("xloc", 0);
    }

    public int y() {
        return element.number("yloc", 0);
    }

    /** As Spoon last measured it; below 1 if it never did. */
    public int width() {
        return element.number("width", -1);
    }

    public int height() {
        return element.number("heigth", -1);
    }

    /** The font's name is empty for the default. Its size is in points, and below 1 for the default. */
    public record Style(
            String fontName,
            int fontSize,
            boolean bold,
            boolean italic,
            int fontColor,
            int backgroundColor,
            int borderColor) {
        public static final Style DEFAULT = new Style("", -1, false, false, 0x0E3A5A, 0xFFCD70, 0x646464);
        private static final int FORMER_BACKGROUND = 0xFFA500;

        /** Whether the colours are those that Spoon gives a new note, now or before version 6. */
        public boolean hasDefaultColors() {
            return (fontColor == DEFAULT.fontColor || fontColor == 0)
                    && (backgroundColor == DEFAULT.backgroundColor || backgroundColor == FORMER_BACKGROUND)
                    && borderColor == DEFAULT.borderColor;
        }
    }

    public Style style() {
        return new Style(
                element.text("fontname"),
                element.number("fontsize", -1),
                element.flag("fontbold", false),
                element.flag("fontitalic", false),
                color("fontcolor", Style.DEFAULT.fontColor()),
                color("backgroundcolor", Style.DEFAULT.backgroundColor()),
                color("bordercolor", Style.DEFAULT.borderColor()));
    }

    /** The element in another style; as it is, if that is its style already. */
    public Element with(Style style) {
        if (style.equals(style())) {
            return element;
        }
        Element styled = element.withText("fontname", style.fontName())
                .withText("fontsize", Integer.toString(style.fontSize()))
                .withText("fontbold", style.bold() ? "Y" : "N")
                .withText("fontitalic", style.italic() ? "Y" : "N");
        styled = colored(styled, "fontcolor", style.fontColor());
        styled = colored(styled, "backgroundcolor", style.backgroundColor());
        return colored(styled, "bordercolor", style.borderColor());
    }

    private static Element colored(Element note, String prefix, int color) {
        return note.withText(prefix + "red", Integer.toString((color >> 16) & 0xFF))
                .withText(prefix + "green", Integer.toString((color >> 8) & 0xFF))
                .withText(prefix + "blue", Integer.toString(color & 0xFF));
    }

    private int color(String prefix, int absent) {
        return (element.number(prefix + "red", absent >> 16) & 0xFF) << 16
                | (element.number(prefix + "green", absent >> 8) & 0xFF) << 8
                | (element.number(prefix + "blue", absent) & 0xFF);
    }
}
