package dev.ladle.engine.variable;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An immutable set of variables, in layers: each hides the ones below it. Names are case-sensitive. */
public final class Variables {
    public static final Variables NONE = new Variables(null, Map.of(), false);

    private static final int DEEPEST_EXPANSION = 50;
    private static final int LONGEST_EXPANSION = 64 << 20;
    private static final Pattern REFERENCE = Pattern.compile("%%([^%]+)%%|\\$\\{([^}]*)}");
    private static final Pattern HEX =
            Pattern.compile("\\$\\[(\\s*\\p{XDigit}{1,2}\\s*(?:,\\s*\\p{XDigit}{1,2}\\s*)*)]");

    private static final String MARK = "Ladle.Query.";
    private static final String VOUCHED = ".Own";
    private static final Pattern MARKED = Pattern.compile("\\$\\{" + Pattern.quote(MARK) + "((?:\\p{XDigit}{2})*+)}");

    private final @Nullable Variables below;
    private final Map<String, String> values;
    private final Set<String> hidden;
    private final boolean fromQuery;

    /**
     * A stretch of expanded text.
     *
     * @param fromQuery it is a value that a client sent, which SQL must bind and a URL must encode
     */
    public record Part(String text, boolean fromQuery) {}

    private Variables(@Nullable Variables below, Map<String, String> values, boolean fromQuery) {
        this(below, values, Set.of(), fromQuery);
    }

    private Variables(@Nullable Variables below, Map<String, String> values, Set<String> hidden, boolean fromQuery) {
        this.below = below;
        this.hidden = Set.copyOf(hidden);
        this.values = Map.copyOf(values);
        this.fromQuery = fromQuery;
    }

    public Variables with(Map<String, String> added) {
        return added.isEmpty() ? this : new Variables(this, added, false);
    }

    public Variables with(String name, String value) {
        return with(Map.of(name, value));
    }

    /** Adds values that a client sent. They are never expanded further, and stay marked in {@link #expandToParts}. */
    public Variables withQueryValues(Map<String, String> added) {
        return new Variables(this, added, true);
    }

    /** As {@link #withQueryValues}, where the client chose the names too. They are left out of {@link #forPrograms}. */
    public Variables withClientsOwn(Map<String, String> added) {
        return new Variables(this, added, added.keySet(), true);
    }

    public Variables without(Set<String> names) {
        return names.isEmpty() ? this : new Variables(this, Map.of(), names, false);
    }

    public Optional<String> get(String name) {
        Variables layer = layerOf(name);
        return layer == null ? Optional.empty() : Optional.of(layer.unmarked(name));
    }

    /** As {@link #get}, in the form of {@link #marked}. */
    public Optional<String> getMarked(String name) {
        Variables layer = layerOf(name);
        return layer == null
                ? Optional.empty()
                : Optional.ofNullable(layer.values.get(name))
                        .map(value -> marked(List.of(new Part(value, layer.fromQuery))));
    }

    /** A setting that holds a whole number, perhaps through a variable. {@code what} names it in the error. */
    public long wholeNumber(String what, String setting, long ifBlank) {
        String text = expand(setting).strip();
        try {
            return text.isEmpty() ? ifBlank : Long.parseLong(text);
        } catch (NumberFormatException _) {
            throw new LadleException("The " + what + " is '" + text + "', which is not a whole number.");
        }
    }

    /** As {@link #expand}, for a text that becomes the value of another variable or parameter. */
    public String expandMarked(String text) {
        return marked(expandToParts(text));
    }

    /** A value for a variable that expands to these parts again: each value of a client's is a reference to itself. */
    public static String marked(List<Part> parts) {
        StringBuilder text = new StringBuilder();
        parts.forEach(part -> text.append(part.fromQuery() ? "${" + markOf(part.text()) + "}" : part.text()));
        return text.toString();
    }

    /** Makes the values that a client sent to a calling run count among {@link #queryValues}, but not under their names. */
    public Variables knowingQueryValuesOf(Variables caller) {
        Map<String, String> sent = new HashMap<>();
        caller.queryValues().forEach(value -> sent.put(markOf(value), value));
        return sent.isEmpty() ? this : withQueryValues(sent);
    }

    /** Notes values that whoever runs Ladle gave themselves. In a query they are still data, but may name any file. */
    public Variables vouchingFor(Collection<String> own) {
        Map<String, String> notes = new HashMap<>();
        own.forEach(value -> notes.put(markOf(value) + VOUCHED, "Y"));
        return with(notes);
    }

    public boolean vouchesFor(String value) {
        return isOn(markOf(value) + VOUCHED);
    }

    private static String markOf(String value) {
        return MARK + HexFormat.of().formatHex(value.getBytes(UTF_8));
    }

    private static String valueOf(Matcher mark) {
        return new String(HexFormat.of().parseHex(mark.group(1)), UTF_8);
    }

    private String unmarked(String name) {
        String value = values.getOrDefault(name, "");
        if (fromQuery || !value.contains(MARK)) {
            return value;
        }
        Matcher mark = MARKED.matcher(value);
        return mark.replaceAll(_ -> Matcher.quoteReplacement(valueOf(mark)));
    }

    /** Whether one of Kettle's switches is set to Y. */
    public boolean isOn(String name) {
        String value = get(name).orElse("");
        return value.equalsIgnoreCase("Y") || value.equalsIgnoreCase("yes") || value.equalsIgnoreCase("true");
    }

    /** The values that a client sent. */
    public List<String> queryValues() {
        List<String> sent = below == null ? new ArrayList<>() : below.queryValues();
        if (fromQuery) {
            sent.addAll(values.values());
        }
        return sent;
    }

    /** Sorted by name. */
    public Map<String, String> all() {
        Map<String, String> all = below == null ? new TreeMap<>() : below.all();
        all.keySet().removeAll(hidden);
        values.keySet().stream().filter(name -> !name.startsWith(MARK)).forEach(name -> all.put(name, unmarked(name)));
        return all;
    }

    /** For a program's environment, where a name that a client chose, such as BASH_ENV, could make it run code. */
    public Map<String, String> forPrograms() {
        Map<String, String> all = all();
        all.keySet()
                .removeIf(name -> Objects.requireNonNull(layerOf(name)).hidden.contains(name));
        return all;
    }

    /** Replaces {@code ${NAME}}, {@code %%NAME%%} and {@code $[0D,0A]}. An unknown variable stays as it is written. */
    public String expand(String text) {
        if (text.indexOf('$') < 0 && !text.contains("%%")) {
            return text;
        }
        StringBuilder expanded = new StringBuilder();
        for (Part part : expandToParts(text)) {
            expanded.append(part.text());
        }
        return expanded.toString();
    }

    /** As {@link #expand}, with the values that came from a query kept apart. */
    public List<Part> expandToParts(String text) {
        Expansion expansion = new Expansion();
        expansion.add(text, 0);
        expansion.endPlainText();
        return expansion.parts;
    }

    /** The variables that a text uses, directly or through others, and that have no value. Not {@link Secrets}. */
    public Set<String> unsetIn(String text) {
        Expansion expansion = new Expansion();
        expansion.add(text, 0);
        expansion.unset.removeIf(name -> name.startsWith(Secrets.PREFIX));
        return expansion.unset;
    }

    private @Nullable Variables layerOf(String name) {
        Variables layer = this;
        while (layer != null && !layer.values.containsKey(name)) {
            layer = layer.hidden.contains(name) ? null : layer.below;
        }
        return layer;
    }

    private static @Nullable Variables layerOfMark(String name) {
        Matcher mark = MARKED.matcher("${" + name + "}");
        return mark.matches() ? NONE.withQueryValues(Map.of(name, valueOf(mark))) : null;
    }

    private final class Expansion {
        final List<Part> parts = new ArrayList<>();
        final Set<String> unset = new HashSet<>();
        final StringBuilder plain = new StringBuilder();
        long work;

        void add(String text, int depth) {
            work += text.length() + 64;
            Matcher reference = REFERENCE.matcher(text);
            int done = 0;
            int from = 0;
            while (reference.find(from)) {
                boolean percent = reference.group(1) != null;
                String name = reference.group(percent ? 1 : 2);
                Variables layer = name.startsWith(MARK) ? layerOfMark(name) : layerOf(name);
                if (layer == null) {
                    // '%%${X}%%' in a LIKE pattern is no variable, but holds one.
                    from = percent ? reference.start() + 2 : reference.end();
                    if (!percent || name.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '.' || c == '_')) {
                        unset.add(name);
                    }
                    continue;
                }
                plain.append(text, done, reference.start());
                addValue(name, layer, depth);
                done = from = reference.end();
            }
            plain.append(text, done, text.length());
        }

        void addValue(String name, Variables layer, int depth) {
            String value = layer.values.getOrDefault(name, "");
            if (layer.fromQuery) {
                endPlainText();
                parts.add(new Part(value, true));
            } else if (depth == DEEPEST_EXPANSION || work > LONGEST_EXPANSION) {
                throw new LadleException("The variable '" + name + "' refers to itself, or expands without end.");
            } else {
                add(value, depth + 1);
            }
        }

        void endPlainText() {
            if (!plain.isEmpty()) {
                parts.add(new Part(
                        HEX.matcher(plain).replaceAll(hex -> Matcher.quoteReplacement(characters(hex.group(1)))),
                        false));
                plain.setLength(0);
            }
        }

        private static String characters(String hexCodes) {
            StringBuilder text = new StringBuilder();
            for (String code : hexCodes.split(",", -1)) {
                text.append((char) Integer.parseInt(code.strip(), 16));
            }
            return text.toString();
        }
    }
}
