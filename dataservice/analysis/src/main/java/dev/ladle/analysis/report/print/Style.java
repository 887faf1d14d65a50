package dev.ladle.analysis.report.print;

import dev.ladle.drawing.Ink;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** A weight, a size in points and a colour, in which text is measured and broken into lines. */
public record Style(Typesetter setter, double size, Ink ink) {
    private static final double LEADING = 1.3;
    private static final Pattern LINE_END = Pattern.compile("\\R");

    /** Widths are sums of rounded numbers, so text that was measured to fit has to be let in. */
    private static final double SLACK = 0.05;

    public Style sized(double other) {
        return new Style(setter, other, ink);
    }

    public double lineHeight() {
        return size * LEADING;
    }

    /** Of its widest line, if none is wrapped. */
    public double width(String text) {
        double widest = 0;
        for (String paragraph : paragraphs(text)) {
            widest = Math.max(widest, setter.set(paragraph).width(size));
        }
        return widest;
    }

    /** The least width at which no word is broken. */
    public double widestWord(String text) {
        double widest = 0;
        for (String word : pieces(text, BreakIterator.getLineInstance(Locale.ROOT))) {
            widest = Math.max(widest, width(word.strip()));
        }
        return widest;
    }

    /** Breaks between words, and within one that is wider than a line. There is at least one line. */
    public List<TextLine> wrap(String text, double width) {
        List<TextLine> lines = new ArrayList<>(1);
        for (String paragraph : paragraphs(text)) {
            TextLine whole = setter.set(paragraph);
            if (whole.width(size) <= width + SLACK) {
                lines.add(whole);
            } else {
                broken(paragraph, width).forEach(line -> lines.add(setter.set(line, whole.rightToLeft())));
            }
        }
        return lines;
    }

    /** As much of the start of the text as fits on a line before the ending. */
    public TextLine shortened(String text, String ending, double width) {
        List<String> lines = broken(text, width - width("…" + ending));
        return setter.set(lines.getFirst() + (lines.size() > 1 ? "…" : "") + ending);
    }

    private List<String> broken(String paragraph, double width) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        double used = 0;
        for (String word : pieces(paragraph, BreakIterator.getLineInstance(Locale.ROOT))) {
            boolean fits = width(word.stripTrailing()) <= width + SLACK;
            for (String piece : fits ? List.of(word) : pieces(word, BreakIterator.getCharacterInstance(Locale.ROOT))) {
                if (!line.isEmpty() && !piece.isBlank() && used + width(piece.stripTrailing()) > width + SLACK) {
                    lines.add(line.toString().stripTrailing());
                    line.setLength(0);
                    used = 0;
                }
                line.append(piece);
                used += setter.set(piece).width(size);
            }
        }
        lines.add(line.toString().stripTrailing());
        return lines;
    }

    private static String[] paragraphs(String text) {
        return LINE_END.split(text.stripTrailing(), -1);
    }

    private static List<String> pieces(String text, BreakIterator breaks) {
        List<String> pieces = new ArrayList<>();
        breaks.setText(text);
        for (int at = 0, end = breaks.next(); end != BreakIterator.DONE; at = end, end = breaks.next()) {
            pieces.add(text.substring(at, end));
        }
        return pieces;
    }
}
