package dev.ladle.steps.mail;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Tells files of one name apart: a.csv, a1.csv, a2.csv. */
public final class FreeNames {
    private final Predicate<String> exists;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> tries = new HashMap<>();

    public FreeNames(Predicate<String> exists) {
        this.exists = exists;
    }

    public String take(String wanted) {
        int dot = wanted.lastIndexOf('.');
        String name = wanted;
        while (!taken.add(name) || exists.test(name)) {
            int number = tries.merge(wanted, 1, Integer::sum);
            name = new StringBuilder(wanted)
                    .insert(dot > 0 ? dot : wanted.length(), number)
                    .toString();
        }
        return name;
    }
}
