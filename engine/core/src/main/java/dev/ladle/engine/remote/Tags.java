package dev.ladle.engine.remote;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.xml.Element;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The children of an element of Carte's, in order, with values spelt as Kettle spells them. */
public final class Tags {
    private static final String SECONDS = "uuuu/MM/dd HH:mm:ss";
    private static final DateTimeFormatter MILLISECONDS = DateTimeFormatter.ofPattern(SECONDS + ".SSS", Locale.ROOT);
    private static final DateTimeFormatter NANOSECONDS =
            DateTimeFormatter.ofPattern(SECONDS + ".SSSSSSSSS", Locale.ROOT);
    private static final DateTimeFormatter ANY_FRACTION = new DateTimeFormatterBuilder()
            .appendPattern(SECONDS)
            .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
            .toFormatter(Locale.ROOT);
    private static final Pattern NOT_IN_XML =
            Pattern.compile("[^\\t\\n\\r -\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

    private final List<Element> children = new ArrayList<>();

    /** For names and messages: a character that XML cannot hold becomes U+FFFD. */
    public Tags text(String tag, String text) {
        return add(Element.of(tag, NOT_IN_XML.matcher(text).replaceAll("\uFFFD")));
    }

    public Tags number(String tag, long number) {
        return text(tag, Long.toString(number));
    }

    public Tags flag(String tag, boolean on) {
        return text(tag, on ? "Y" : "N");
    }

    /** In the zone of this machine, as in Kettle. */
    public Tags date(String tag, Optional<Instant> time) {
        return text(tag, time.map(Tags::dateText).orElse(""));
    }

    public Tags add(Element child) {
        children.add(child);
        return this;
    }

    public Tags addAll(List<Element> more) {
        children.addAll(more);
        return this;
    }

    public Element in(String tag) {
        return Element.of(tag, children);
    }

    static String dateText(Instant time) {
        return MILLISECONDS.format(time.atZone(ZoneId.systemDefault()));
    }

    static String timestampText(Instant time) {
        return NANOSECONDS.format(time.atZone(ZoneId.systemDefault()));
    }

    public static Instant parseTime(String text) {
        try {
            return LocalDateTime.parse(text, ANY_FRACTION)
                    .atZone(ZoneId.systemDefault())
                    .toInstant();
        } catch (DateTimeParseException e) {
            throw new LadleException("'" + text + "' is no date of the form yyyy/MM/dd HH:mm:ss.SSS.", e);
        }
    }

    static Optional<Instant> dateIn(Element parent, String tag) {
        return Optional.of(parent.text(tag).strip())
                .filter(text -> !text.isEmpty())
                .map(Tags::parseTime);
    }

    /** 0 if the tag is empty or missing. */
    static long numberIn(Element parent, String tag) {
        String text = parent.text(tag).strip();
        try {
            return text.isEmpty() ? 0 : Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new LadleException("<" + tag + "> holds '" + text + "', which is no whole number.", e);
        }
    }

    static <T extends Choice> T choiceIn(Element parent, String tag, T[] choices) {
        String code = parent.text(tag);
        return Arrays.stream(choices)
                .filter(choice ->
                        choice.code().equalsIgnoreCase(code) || choice.aliases().contains(code))
                .findFirst()
                .orElseThrow(() -> new LadleException("<" + tag + "> holds '" + code + "', which is unknown."));
    }
}
