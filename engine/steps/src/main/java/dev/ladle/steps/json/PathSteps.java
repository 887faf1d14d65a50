package dev.ladle.steps.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The plain start of a JSON path, taken apart.
 *
 * @param steps each a member's name, an Integer index, or {@link Wildcard#ALL}
 * @param rests what is left of the path before each step, and after the last
 */
public record PathSteps(List<Object> steps, List<String> rests) {
    private static final Pattern STEP = Pattern.compile("\\.?\\[(?:'(?<quoted>[^'\\\\]*)'|(?<index>\\d{1,9})|\\*)]"
            + "|\\.\\*(?=[.\\[]|$)|\\.(?<name>[^.\\[\\]()*]+)(?=[.\\[]|$)");

    public enum Wildcard {
        ALL
    }

    /** The leading {@code $.} may be left out. */
    public static PathSteps of(String path) {
        String bare = path.strip();
        String text = bare.matches("(?s)[$@]([.\\[].*)?") ? bare.substring(1) : "." + bare;
        List<Object> steps = new ArrayList<>();
        List<String> rests = new ArrayList<>(List.of(text));
        for (Matcher step = STEP.matcher(text); step.lookingAt(); step.region(step.end(), text.length())) {
            String name = step.group("name") == null ? step.group("quoted") : step.group("name");
            String index = step.group("index");
            steps.add(name != null ? name : index != null ? Integer.valueOf(index) : Wildcard.ALL);
            rests.add(text.substring(step.end()));
        }
        return new PathSteps(steps, rests);
    }

    /** The path of a member below {@code parent}. */
    public static String member(String parent, String name) {
        return name.matches("[\\p{L}\\p{N}_-]+")
                ? parent + "." + name
                : parent + "['" + name.replace("\\", "\\\\").replace("'", "\\'") + "']";
    }

    /** Whether the steps are the whole path, and at most one of them is a wildcard. */
    public boolean isPlain() {
        return rests.getLast().isEmpty() && steps.indexOf(Wildcard.ALL) == steps.lastIndexOf(Wildcard.ALL);
    }

    /** The steps up to and including the first wildcard; none if there is no wildcard. */
    public List<Object> toRecords() {
        return steps.subList(0, steps.indexOf(Wildcard.ALL) + 1);
    }

    public List<Object> withinRecord() {
        return steps.subList(toRecords().size(), steps.size());
    }

    /** Follows names and indexes through Maps and Lists. Null if they lead nowhere. */
    public static @Nullable Object follow(@Nullable Object start, List<Object> steps) {
        Object value = start;
        for (Object step : steps) {
            value = switch (value) {
                case Map<?, ?> members -> members.get(step);
                case List<?> items when step instanceof Integer index && index < items.size() -> items.get(index);
                case null, default -> null;
            };
        }
        return value;
    }
}
