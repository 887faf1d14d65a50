package dev.ladle.engine.settings;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The {@link Reading.Misread#place() places} of texts that were not understood, and for which a value was chosen. */
public record Repairs(Set<List<String>> places) {
    public static final Repairs NONE = new Repairs(Set.of());

    public Repairs with(List<String> place) {
        Set<List<String>> more = new HashSet<>(places);
        more.add(place);
        return new Repairs(Set.copyOf(more));
    }

    boolean isEmpty() {
        return places.isEmpty();
    }

    /** Those within one component or row, as seen from there. */
    Repairs under(String parent) {
        return isEmpty()
                ? this
                : new Repairs(places.stream()
                        .filter(place -> !place.isEmpty() && place.getFirst().equals(parent))
                        .map(place -> place.subList(1, place.size()))
                        .collect(Collectors.toSet()));
    }
}
