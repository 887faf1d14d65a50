package dev.ladle.engine.settings;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Works out which old row each row of an edited list came from, so that it keeps the tags that no setting reads. */
public final class RowMatching {
    /** Bounds the search for an edited row's origin, which would otherwise be quadratic in a long list. */
    private static final int MOST_CANDIDATES = 64;

    private final List<?> old;
    private final List<?> edited;
    private final int[] origins;
    private final TreeSet<Integer> unclaimed = new TreeSet<>();

    private RowMatching(List<?> old, List<?> edited) {
        this.old = old;
        this.edited = edited;
        this.origins = new int[edited.size()];
        Arrays.fill(origins, -1);
        for (int i = 0; i < old.size(); i++) {
            unclaimed.add(i);
        }
    }

    /** For each edited row, its index in the old list, or -1 if it is new. */
    public static int[] origins(List<?> old, List<?> edited) {
        RowMatching matching = new RowMatching(old, edited);
        matching.matchUntouched();
        matching.matchMoved();
        matching.matchSimilar();
        matching.matchByPlace();
        return matching.origins;
    }

    private void matchUntouched() {
        for (int row = 0; row < Math.min(old.size(), edited.size()); row++) {
            if (old.get(row).equals(edited.get(row))) {
                claim(row, row);
            }
        }
    }

    private void matchMoved() {
        Map<Object, Deque<Integer>> byValue = new HashMap<>();
        for (int index : unclaimed) {
            byValue.computeIfAbsent(old.get(index), _ -> new ArrayDeque<>()).add(index);
        }
        for (int row = 0; row < origins.length; row++) {
            Deque<Integer> equal = byValue.get(edited.get(row));
            if (origins[row] < 0 && equal != null && !equal.isEmpty()) {
                claim(row, equal.remove());
            }
        }
    }

    /** A row's first setting is nearly always its name, so an edited row is the old one that agrees in that. */
    private void matchSimilar() {
        for (int row = 0; row < origins.length; row++) {
            if (origins[row] >= 0 || !(edited.get(row) instanceof Record value)) {
                continue;
            }
            Property first = Form.of(value.getClass()).properties().getFirst();
            int origin = unclaimed.stream()
                    .limit(MOST_CANDIDATES)
                    .filter(index -> first.get(old.get(index)).equals(first.get(value)))
                    .findFirst()
                    .orElse(-1);
            if (origin >= 0) {
                claim(row, origin);
            }
        }
    }

    /** What is left was renamed, if the old row that followed its neighbour is gone. */
    private void matchByPlace() {
        int expected = 0;
        for (int row = 0; row < origins.length; row++) {
            if (origins[row] < 0 && unclaimed.contains(expected)) {
                claim(row, expected);
            }
            expected = origins[row] < 0 ? expected : origins[row] + 1;
        }
    }

    private void claim(int row, int origin) {
        origins[row] = origin;
        unclaimed.remove(origin);
    }
}
