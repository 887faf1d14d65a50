package dev.ladle.cli;

import dev.ladle.engine.Spelling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A command line in Kettle's syntax: {@code -file=x}, {@code -file:x}, {@code /file x}, {@code -param:NAME=value}. */
final class KettleFlags {
    static final int BAD_COMMAND_LINE = 8;

    private static final Pattern FLAG = Pattern.compile("[-/](\\w+)(?:[=:](.*))?", Pattern.DOTALL);

    private final Map<String, String> values = new LinkedHashMap<>();
    private final Map<String, String> parameters = new LinkedHashMap<>();
    private final List<String> arguments = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();

    /**
     * @param switches the flags that take no separate value
     * @param forgiving whether a last option with no value is only remarked on, as by Kitchen
     */
    KettleFlags(List<String> words, Set<String> options, Set<String> switches, boolean forgiving) {
        Deque<String> left = new ArrayDeque<>(words);
        while (!left.isEmpty()) {
            String word = left.remove();
            Matcher flag = FLAG.matcher(word.equals("--resume") ? "-resume" : word);
            String name = flag.matches() ? flag.group(1) : "";
            if (switches.contains(name)) {
                values.put(name, flag.group(2) == null ? "Y" : flag.group(2));
            } else if (options.contains(name) || name.equals("param")) {
                String value = flag.group(2) == null ? left.poll() : flag.group(2);
                String lacking = "The option -" + name + " needs a value.";
                if (value != null) {
                    add(name, value);
                } else if (forgiving) {
                    remarks.add(lacking);
                } else {
                    throw new Refusal(BAD_COMMAND_LINE, lacking);
                }
            } else if (!word.isEmpty()) {
                addArgument(
                        word,
                        Stream.of(options, switches, Set.of("param"))
                                .flatMap(Set::stream)
                                .sorted()
                                .toList());
            }
        }
    }

    Optional<String> value(String name) {
        return Optional.ofNullable(values.get(name)).filter(value -> !value.isEmpty());
    }

    /** A value that has to be a whole number, 0 or more. */
    Optional<String> count(String name) {
        Optional<String> count = value(name);
        if (count.isPresent() && !count.get().matches("\\d{1,18}")) {
            throw new Refusal(
                    BAD_COMMAND_LINE, "The option -" + name + " takes a whole number, not '" + count.get() + "'.");
        }
        return count;
    }

    boolean isOn(String name) {
        return Set.of("y", "yes", "true").contains(values.getOrDefault(name, "").toLowerCase(Locale.ROOT));
    }

    Map<String, String> parameters() {
        return parameters;
    }

    List<String> arguments() {
        return arguments;
    }

    /** What looks like a mistake, but is none that Kettle would stop for. Values are left out: one may be a password. */
    List<String> remarks() {
        return remarks;
    }

    private void add(String name, String value) {
        if (name.equals("custom")) {
            remarks.add("The option -custom is for Kettle's plugins, and has no effect.");
            return;
        }
        if (!name.equals("param")) {
            if (values.putIfAbsent(name, value) != null && !value.equals(values.get(name))) {
                throw new Refusal(BAD_COMMAND_LINE, "The option -" + name + " is given twice.");
            }
            return;
        }
        String[] pair = value.split("=", 2);
        if (pair.length < 2) {
            throw new Refusal(BAD_COMMAND_LINE, "A parameter is given as -param:NAME=value.");
        }
        if (parameters.putIfAbsent(pair[0].strip(), pair[1]) != null) {
            remarks.add("The parameter '" + pair[0].strip() + "' is given twice; the first value counts.");
        }
    }

    private void addArgument(String word, List<String> known) {
        arguments.add(word);
        if (word.length() > 1 && word.charAt(0) == '-' && !Character.isDigit(word.charAt(1))) {
            String given = word.split("[=:]", 2)[0];
            remarks.add("There is no option " + given + ", so it counts as an argument."
                    + Spelling.nearest(given.replaceFirst("^-+", ""), known)
                            .map(name -> " Did you mean -" + name + "?")
                            .orElse(""));
        }
    }
}
