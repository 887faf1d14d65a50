package dev.ladle.cli.expected;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * How a test runs its flow, and what it compares.
 *
 * @param only the steps whose rows count; empty for those that no hop leaves
 * @param ignored fields whose values do not count, as FIELD or STEP.FIELD
 */
public record Setup(Map<String, String> parameters, List<String> only, List<String> ignored, boolean anyOrder) {
    static final Setup PLAIN = new Setup(Map.of(), List.of(), List.of(), false);

    /** This, with what the command line adds. */
    Setup plus(Setup given) {
        Map<String, String> all = new TreeMap<>(parameters);
        all.putAll(given.parameters);
        return new Setup(
                all,
                given.only.isEmpty() ? only : given.only,
                Stream.concat(ignored.stream(), given.ignored.stream())
                        .distinct()
                        .toList(),
                anyOrder || given.anyOrder);
    }

    boolean ignores(String step, String field) {
        return ignored.stream()
                .anyMatch(name -> name.equalsIgnoreCase(field) || name.equalsIgnoreCase(step + "." + field));
    }
}
