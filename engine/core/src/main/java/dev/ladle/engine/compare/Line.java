package dev.ladle.engine.compare;

/** A setting, a row of a table or a line of a text, on both sides. The values are safe to show: they hold no password. */
public record Line(Verdict verdict, String label, String before, String after) {
    public boolean differs() {
        return verdict != Verdict.SAME;
    }

    static String joined(String outer, String inner) {
        return outer.isEmpty() || inner.isEmpty() ? outer + inner : outer + " > " + inner;
    }

    /** The start of a text's first line, as a name for what holds it. */
    static String brief(String text) {
        String line = text.strip().lines().findFirst().orElse("");
        return line.length() <= 40 ? line : line.substring(0, 39) + "…";
    }
}
