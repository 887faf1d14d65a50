package dev.ladle.designer.finder;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A line that a {@link Finder} offers.
 *
 * @param detail said more quietly, at the right
 */
public record Hit(String title, String detail, Optional<Supplier<javafx.scene.Node>> icon, Runnable choose) {
    /** Whether the text has every word of the query, in any case. */
    static boolean matches(String query, String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return Arrays.stream(query.toLowerCase(Locale.ROOT).split("\\s+", -1)).allMatch(lower::contains);
    }

    /** Puts first the titles that start with the query, and of those the shortest. */
    static List<Hit> ranked(String query, Stream<Hit> hits) {
        String start = query.strip();
        return hits.sorted(Comparator.comparingInt(
                        hit -> !start.isEmpty() && hit.title().regionMatches(true, 0, start, 0, start.length())
                                ? hit.title().length()
                                : Integer.MAX_VALUE))
                .toList();
    }
}
