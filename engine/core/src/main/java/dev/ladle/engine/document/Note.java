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

    public String fontName() {
        return element.text("fontname");
    }

    /** In points; below 1 for the default. */
    public int fontSize() {
        return element.number("fontsize", -1);
    }

    public boolean bold() {
        return element.flag("fontbold", false);
    }

    public boolean italic() {
        return element.flag("fontitalic", false);
    }

    public int fontColor() {
        return color("fontcolor", 0x0E3A5A);
    }

    public int backgroundColor() {
        return color("backgroundcolor", 0xFFCD70);
    }

    public int borderColor() {
        return color("bordercolor", 0x646464);
    }

    private int color(String prefix, int absent) {
        return (element.number(prefix + "red", absent >> 16) & 0xFF) << 16
                | (element.number(prefix + "green", absent >> 8) & 0xFF) << 8
                | (element.number(prefix + "blue", absent) & 0xFF);
    }
}
