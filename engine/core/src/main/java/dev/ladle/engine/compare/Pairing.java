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
import java.util.function.Function;
import java.util.stream.IntStream;

/** Pairs the items of two lists, in passes from the surest likeness to the weakest. Each pass takes what is left. */
final class Pairing<T> {
    static final int NONE = -1;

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
        common(
                        before.stream().<Object>map(key).toList(),
                        after.stream().<Object>map(key).toList())
                .forEach(pair -> pair(pair.before, pair.after));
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

    /** The old places of the fewest items that must have moved to give the new order. */
    Set<Integer> moved() {
        List<Integer> now =
                Arrays.stream(origins).filter(origin -> origin != NONE).boxed().toList();
        Set<Integer> moved = new HashSet<>(now);
        common(now.stream().sorted().toList(), now).forEach(pair -> moved.remove(now.get(pair.after)));
        return moved;
    }

    private void pair(int origin, int place) {
        origins[place] = origin;
        taken[origin] = true;
    }

    private static <K> List<Pair> common(List<K> before, List<K> after) {
        // The search takes the square of the number of differences, so what only one side has is left out of it.
        int[] oldPlaces = placesOf(before, new HashSet<>(after));
        int[] newPlaces = placesOf(after, new HashSet<>(before));
        List<K> olds = Arrays.stream(oldPlaces).mapToObj(before::get).toList();
        List<K> news = Arrays.stream(newPlaces).mapToObj(after::get).toList();
        List<Pair> pairs = new ArrayList<>();
        for (AbstractDelta<K> delta : DiffUtils.diff(olds, news, new MyersDiffWithLinearSpace<K>(), null, true)
                .getDeltas()) {
            for (int i = 0;
                    delta.getType() == DeltaType.EQUAL && i < delta.getSource().size();
                    i++) {
                pairs.add(new Pair(
                        oldPlaces[delta.getSource().getPosition() + i],
                        newPlaces[delta.getTarget().getPosition() + i]));
            }
        }
        return pairs;
    }

    private static <K> int[] placesOf(List<K> keys, Set<K> wanted) {
        return IntStream.range(0, keys.size())
                .filter(i -> wanted.contains(keys.get(i)))
                .toArray();
    }
}
