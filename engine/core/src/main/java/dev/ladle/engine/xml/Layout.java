package dev.ladle.engine.xml;

/** How an element sits in its file, which the tags added to it imitate. */
record Layout(Style style, String indent) {
    static final Layout DETACHED = new Layout(new Style("\n", "  "), "");

    /** One instance per parsed text, so identity tells an element that is at home from one brought in. */
    record Style(String lineEnd, String indentStep) {}

    Layout deeper() {
        return new Layout(style, indent + style.indentStep());
    }

    String lineBreak() {
        return style.lineEnd() + indent;
    }

    boolean isHomeOf(Layout other) {
        return style == other.style && style != DETACHED.style;
    }

    /** A parser reads every raw line end as a line feed, so this changes no value. */
    String withLineEnds(String markup) {
        return markup.replace("\r\n", "\n").replace("\n", style.lineEnd());
    }
}
