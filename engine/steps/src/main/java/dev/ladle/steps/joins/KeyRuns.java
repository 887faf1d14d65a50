package dev.ladle.steps.joins;

import dev.ladle.engine.order.Keys;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The keys of a whole stream, as they came, with each run of equal ones counted once. */
final class KeyRuns {
    private final List<Key> runs = new ArrayList<>();

    private record Key(Keys keys, int row) implements Comparable<Key> {
        @Override
        public int compareTo(Key other) {
            return keys.compare(row, other.keys, other.row);
        }
    }

    KeyRuns(List<Keys> batches) {
        for (Keys keys : batches) {
            for (int row = 0; row < keys.size(); row++) {
                Key key = new Key(keys, row);
                if (runs.isEmpty() || runs.getLast().compareTo(key) != 0) {
                    runs.add(key);
                }
            }
        }
    }

    /** Whether merging the two as if they were sorted brings all equal keys together. */
    boolean mergesFullyWith(KeyRuns other) {
        Map<Key, Integer> counts = new TreeMap<>();
        runs.forEach(key -> counts.merge(key, 1, Integer::sum));
        long unmet = other.runs.stream()
                .mapToLong(key -> counts.getOrDefault(key, 0))
                .sum();
        int mine = 0;
        int theirs = 0;
        while (mine < runs.size() && theirs < other.runs.size()) {
            int order = runs.get(mine).compareTo(other.runs.get(theirs));
            unmet -= order == 0 ? 1 : 0;
            mine += order <= 0 ? 1 : 0;
            theirs += order >= 0 ? 1 : 0;
        }
        return unmet == 0;
    }
}
