package dev.ladle.analysis.report.print;

import dev.ladle.engine.LadleException;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The bundled font in one weight, and the system's fonts for what it lacks. */
final class Fonts {
    static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);

    /** These only stand for other fonts. */
    private static final Set<String> LOGICAL =
            Set.of(Font.DIALOG, Font.DIALOG_INPUT, Font.MONOSPACED, Font.SERIF, Font.SANS_SERIF);

    /** The families that suit the bundled one come first. */
    private static final List<String> PREFERRED = List.of("Noto Sans", "Segoe UI", "Arial", "DejaVu Sans", "Sans", "");

    private static final Map<Boolean, Font> BUNDLED = new ConcurrentHashMap<>();

    private final boolean bold;
    private final Font bundled;
    private final Map<String, Font> chosen = new HashMap<>();
    private @Nullable List<Font> system;

    Fonts(boolean bold) {
        this.bold = bold;
        this.bundled = BUNDLED.computeIfAbsent(bold, Fonts::load);
    }

    /** The font for a letter and its marks. A word stays in the font it began in, so that its letters join. */
    Font of(String letter, @Nullable Font before) {
        Font first = chosen.computeIfAbsent(letter, this::choose);
        boolean stays = before != null && !first.equals(bundled) && !first.equals(before) && draws(before, letter);
        return before != null && stays ? before : first;
    }

    boolean isBundled(char letter) {
        return bundled.canDisplay(letter);
    }

    private Font choose(String letter) {
        if (draws(bundled, letter)) {
            return bundled;
        }
        return system().stream().filter(font -> draws(font, letter)).findFirst().orElseThrow(() -> missing(letter));
    }

    /** Colour emoji fonts claim characters for which they have only a bitmap. */
    private static boolean draws(Font font, String letter) {
        return letter.codePoints()
                .filter(point -> !isInvisible(point))
                .allMatch(point -> font.canDisplay(point)
                        && (Character.isSpaceChar(point)
                                || !font.createGlyphVector(UNHINTED, Character.toString(point))
                                        .getOutline()
                                        .getBounds2D()
                                        .isEmpty()));
    }

    private static boolean isInvisible(int point) {
        Character.UnicodeBlock block = Character.UnicodeBlock.of(point);
        return Character.getType(point) == Character.FORMAT
                || Character.UnicodeBlock.VARIATION_SELECTORS.equals(block)
                || Character.UnicodeBlock.VARIATION_SELECTORS_SUPPLEMENT.equals(block);
    }

    private List<Font> system() {
        if (system == null) {
            system = Stream.of(
                            GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames(Locale.ROOT))
                    .filter(family -> !LOGICAL.contains(family))
                    .sorted(Comparator.comparing((String family) -> family.contains("Mono"))
                            .thenComparingLong(family -> PREFERRED.stream()
                                    .takeWhile(part -> !family.contains(part))
                                    .count()))
                    .map(family -> new Font(family, bold ? Font.BOLD : Font.PLAIN, Glyph.UNITS))
                    .toList();
        }
        return system;
    }

    private LadleException missing(String letter) {
        int point = letter.codePoints()
                .filter(each -> system().stream().noneMatch(font -> draws(font, Character.toString(each))))
                .findFirst()
                .orElse(letter.codePointAt(0));
        return new LadleException("No font on this machine has the character %s (U+%04X). Install %s, or save as HTML."
                .formatted(Character.toString(point), point, advice(point)));
    }

    private static String advice(int point) {
        if (Character.isEmoji(point)) {
            return "the black and white Noto Emoji, or Symbola (on Debian, fonts-symbola)";
        }
        Character.UnicodeScript script = Character.UnicodeScript.of(point);
        return switch (script) {
            case HAN, HIRAGANA, KATAKANA, HANGUL, BOPOMOFO -> "Noto Sans CJK (on Debian, fonts-noto-cjk)";
            case UNKNOWN -> "the font that the text was written for, since Unicode leaves this code open";
            case COMMON, INHERITED -> "Noto Sans Symbols (on Debian, fonts-noto-core)";
            default ->
                Stream.of(script.name().split("_", -1))
                        .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                        .collect(Collectors.joining(" ", "Noto Sans ", " (on Debian, fonts-noto-core)"));
        };
    }

    /** Roboto, since its digits are all of one width and so line up in columns. */
    private static Font load(boolean bold) {
        String name = "/com/formdev/flatlaf/fonts/roboto/Roboto-" + (bold ? "Bold" : "Regular") + ".ttf";
        try (InputStream file = Objects.requireNonNull(Fonts.class.getResourceAsStream(name), name)) {
            return Font.createFont(Font.TRUETYPE_FONT, file).deriveFont((float) Glyph.UNITS);
        } catch (IOException | FontFormatException | LinkageError e) {
            throw new LadleException(
                    "Java cannot load fonts here. Install fontconfig and a font (on Debian, fonts-dejavu-core). "
                            + LadleException.describe(e),
                    e);
        }
    }
}
