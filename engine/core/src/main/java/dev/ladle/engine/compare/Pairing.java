package dev.ladle.engine.compare;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Pairs the items of two lists, in passes from the surest likeness to the weakest. Each pass takes what is left. */
final class Pairing<T> {
    static final int NONE = -1;

    /** The best order among repeated items takes up to the square of this to find. Longer lists pair repeats in turn. */
    private static final int MOST_SEARCHED = 3_000;

    private final List<T> before;
    private final List<T> after;
    private final int[] origins;
    private final boolean[] taken;

    /** The places of an item in the two lists; one of them may be {@link #NONE}. */
    record Pair(int before, int after) {}

    Pairing(List<T> before, List<T> after) {
        this.before = before;
        this.after = after;
        origins = new int[after.size()];
        taken = new boolean[before.size()];
        Arrays.fill(origins, NONE);
    }

    Pairing<T> by(Function<T, ?> key) {
        return by(key, key);
    }

    /** Items with equal keys are paired in their order. A key that is an empty Optional matches nothing. */
    Pairing<T> by(Function<T, ?> oldKey, Function<T, ?> newKey) {
        Map<Object, Deque<Integer>> waiting = new HashMap<>();
        for (int i = 0; i < taken.length; i++) {
            if (!taken[i]) {
                waiting.computeIfAbsent(oldKey.apply(before.get(i)), _ -> new ArrayDeque<>())
                        .add(i);
            }
        }
        waiting.remove(Optional.empty());
        for (int i = 0; i < origins.length && !waiting.isEmpty(); i++) {
            Deque<Integer> alike = origins[i] == NONE ? waiting.get(newKey.apply(after.get(i))) : null;
            if (alike != null && !alike.isEmpty()) {
                pair(alike.remove(), i);
            }
        }
        return this;
    }

    /** As a first pass: the longest run of equal keys that both lists have in the same order. */
    Pairing<T> inOrderBy(Function<T, ?> key) {
        if (before.size() + after.size() > MOST_SEARCHED) {
            Set<Integer> moved = by(key).moved();
            moved.forEach(origin -> taken[origin] = false);
            Arrays.setAll(origins, place -> moved.contains(origins[place]) ? NONE : origins[place]);
            return this;
        }
        List<Object> olds = before.stream().<Object>map(key).toList();
        List<Object> news = after.stream().<Object>map(key).toList();
        for (AbstractDelta<Object> delta : DiffUtils.diff(
                        olds, news, new MyersDiffWithLinearSpace<Object>(), null, true)
                .getDeltas()) {
            for (int i = 0;
                    delta.getType() == DeltaType.EQUAL && i < delta.getSource().size();
                    i++) {
                pair(delta.getSource().getPosition() + i, delta.getTarget().getPosition() + i);
            }
        }
        return this;
    }

    /** Pairs what stands in the same gap between items that are paired already. */
    Pairing<T> byPlace() {
        int expected = 0;
        for (int i = 0; i < origins.length; i++) {
            if (origins[i] == NONE && expected < taken.length && !taken[expected]) {
                pair(expected, i);
            }
            expected = origins[i] == NONE ? expected : origins[i] + 1;
        }
        return this;
    }

    /** In the new order, with what is gone near its old place. */
    List<Pair> pairs() {
        List<Pair> pairs = new ArrayList<>();
        int next = 0;
        for (int i = 0; i <= origins.length; i++) {
            int reached = i < origins.length ? origins[i] : taken.length;
            for (; next < taken.length && (next <= reached || !taken[next]); next++) {
                if (!taken[next]) {
                    pairs.add(new Pair(next, NONE));
                }
            }
            if (i < origins.length) {
                pairs.add(new Pair(origins[i], i));
            }
        }
        return pairs;
    }

    /** The old places of the fewest items that must have moved: all but the longest rising run. */
    Set<Integer> moved() {
        Set<Integer> moved = new HashSet<>();
        TreeSet<Integer> endsOfRuns = new TreeSet<>(Set.of(NONE));
        int[] previous = new int[taken.length];
        for (int origin : origins) {
            if (origin != NONE) {
                moved.add(origin);
                previous[origin] = endsOfRuns.headSet(origin).last();
                endsOfRuns.tailSet(origin, false).pollFirst();
                endsOfRuns.add(origin);
            }
        }
        for (int origin = endsOfRuns.last(); origin != NONE; origin = previous[origin]) {
            moved.remove(origin);
        }
        return moved;
    }

    private void pair(int origin, int place) {
        origins[place] = origin;
        taken[origin] = true;
    }
}
