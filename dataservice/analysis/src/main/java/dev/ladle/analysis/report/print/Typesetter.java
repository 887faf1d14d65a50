package dev.ladle.analysis.report.print;

import java.awt.Font;
import java.awt.font.GlyphVector;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.text.Bidi;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns text into glyphs of one weight: it chooses fonts, orders directions and joins letters. Not thread-safe. */
public final class Typesetter {
    /** Latin, Greek and Cyrillic end here. Without combining marks, they are set a character at a time. */
    private static final int SIMPLE_SCRIPTS_END = 0x0530;

    /** The JDK pads a ligature with these codes. */
    private static final int INVISIBLE = 0xFFFE;

    private static final String BRACKETS = "()[]{}<>«»";

    private final Fonts fonts;
    private final @Nullable Glyph[] simple = new Glyph[SIMPLE_SCRIPTS_END];
    private final Map<List<Object>, Glyph> made = new HashMap<>();
    private final BreakIterator letters = BreakIterator.getCharacterInstance(Locale.ROOT);

    private record Run(String text, Font font, byte level) {}

    public Typesetter(boolean bold) {
        this.fonts = new Fonts(bold);
    }

    /** In the direction of its first letter. Throws for a character that no font has. */
    public TextLine set(String text) {
        return set(text, readsRightToLeft(text));
    }

    TextLine set(String text, boolean rightToLeft) {
        List<Glyph> glyphs = new ArrayList<>(text.length());
        if (rightToLeft || !setSimply(text, glyphs)) {
            glyphs.clear();
            for (Run run : runs(text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " "), rightToLeft)) {
                shape(run, glyphs);
            }
        }
        return new TextLine(glyphs, rightToLeft);
    }

    static boolean readsRightToLeft(String text) {
        return Bidi.requiresBidi(text.toCharArray(), 0, text.length())
                && !new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight();
    }

    private boolean setSimply(String text, List<Glyph> glyphs) {
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter >= SIMPLE_SCRIPTS_END) {
                return false;
            }
            Glyph glyph = simple[letter];
            if (glyph != null) {
                glyphs.add(glyph);
            } else if (standsAlone(letter) && fonts.isBundled(letter)) {
                String alone = String.valueOf(letter);
                shape(new Run(alone, fonts.of(alone, null), (byte) 0), glyphs);
                simple[letter] = glyphs.getLast();
            } else {
                return false;
            }
        }
        return true;
    }

    private static boolean standsAlone(char letter) {
        return switch (Character.getType(letter)) {
            case Character.NON_SPACING_MARK, Character.ENCLOSING_MARK, Character.CONTROL, Character.FORMAT -> false;
            default -> true;
        };
    }

    /** The stretches of one font and one direction, from left to right. */
    private Run[] runs(String text, boolean rightToLeft) {
        Bidi bidi = new Bidi(text, rightToLeft ? Bidi.DIRECTION_RIGHT_TO_LEFT : Bidi.DIRECTION_LEFT_TO_RIGHT);
        List<Run> runs = new ArrayList<>();
        letters.setText(text);
        Font font = null;
        int start = 0;
        for (int at = 0, end = letters.next(); end != BreakIterator.DONE; at = end, end = letters.next()) {
            Font next = fonts.of(text.substring(at, end), font);
            if (font != null && (!next.equals(font) || bidi.getLevelAt(at) != bidi.getLevelAt(start))) {
                runs.add(new Run(text.substring(start, at), font, (byte) bidi.getLevelAt(start)));
                start = at;
            }
            font = next;
        }
        if (font != null) {
            runs.add(new Run(text.substring(start), font, (byte) bidi.getLevelAt(start)));
        }
        Run[] ordered = runs.toArray(Run[]::new);
        byte[] levels = new byte[ordered.length];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = ordered[i].level();
        }
        if (levels.length > 1) {
            Bidi.reorderVisually(levels, 0, ordered, 0, levels.length);
        }
        return ordered;
    }

    private void shape(Run run, List<Glyph> glyphs) {
        String text = run.text();
        boolean backwards = run.level() % 2 == 1;
        GlyphVector shaped = run.font()
                .layoutGlyphVector(
                        Fonts.UNHINTED,
                        text.toCharArray(),
                        0,
                        text.length(),
                        backwards ? Font.LAYOUT_RIGHT_TO_LEFT : Font.LAYOUT_LEFT_TO_RIGHT);
        // The parts of a letter become one glyph, so that each glyph stands for a whole piece of the text.
        int[] letterStarts = letterStarts(text);
        TreeMap<Integer, List<Integer>> parts = new TreeMap<>();
        for (int part = 0; part < shaped.getNumGlyphs(); part++) {
            if (shaped.getGlyphCode(part) < INVISIBLE) {
                parts.computeIfAbsent(letterStarts[shaped.getGlyphCharIndex(part)], _ -> new ArrayList<>())
                        .add(part);
            }
        }
        List<Integer> starts = List.copyOf(backwards ? parts.descendingKeySet() : parts.keySet());
        double left = 0;
        for (int i = 0; i < starts.size(); i++) {
            int start = starts.get(i);
            String letter = text.substring(start, Objects.requireNonNullElse(parts.higherKey(start), text.length()));
            double right = i + 1 < starts.size()
                    ? origin(shaped, Objects.requireNonNull(parts.get(starts.get(i + 1))))
                    : shaped.getGlyphPosition(shaped.getNumGlyphs()).getX();
            glyphs.add(glyph(
                    shaped,
                    Objects.requireNonNull(parts.get(start)),
                    backwards ? mirrored(letter) : letter,
                    left,
                    right));
            left = right;
        }
    }

    private int[] letterStarts(String text) {
        int[] starts = new int[text.length()];
        letters.setText(text);
        for (int at = 0, end = letters.next(); end != BreakIterator.DONE; at = end, end = letters.next()) {
            Arrays.fill(starts, at, end, at);
        }
        return starts;
    }

    /** Where the first part that takes up room stands; marks are placed anywhere around it. */
    private static double origin(GlyphVector shaped, List<Integer> parts) {
        int base = parts.stream()
                .filter(part -> shaped.getGlyphMetrics(part).getAdvance() > 0)
                .findFirst()
                .orElse(parts.getFirst());
        return shaped.getGlyphPosition(base).getX();
    }

    /** PDF readers take a bracket as it looks, and turn it round themselves in right-to-left text. */
    private static String mirrored(String letter) {
        int bracket = letter.length() == 1 ? BRACKETS.indexOf(letter) : -1;
        return bracket < 0 ? letter : String.valueOf(BRACKETS.charAt(bracket ^ 1));
    }

    private Glyph glyph(GlyphVector shaped, List<Integer> parts, String text, double left, double right) {
        int advance = (int) Math.round(right - left);
        List<Object> key = new ArrayList<>(List.of(shaped.getFont(), text, advance));
        for (int part : parts) {
            Point2D place = shaped.getGlyphPosition(part);
            key.addAll(List.of(shaped.getGlyphCode(part), Math.round(place.getX() - left), Math.round(place.getY())));
        }
        return made.computeIfAbsent(key, _ -> {
            Path2D outline = new Path2D.Float();
            parts.forEach(part -> outline.append(shaped.getGlyphOutline(part, (float) -left, 0), false));
            return new Glyph(shaped.getFont().getPSName(), text, advance, outline);
        });
    }
}
