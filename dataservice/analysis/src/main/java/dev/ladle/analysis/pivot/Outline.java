package dev.ladle.analysis.pivot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The members of an axis as a tree, each group's in the order in which they were added. */
final class Outline {
    private final Map<Members, List<Members>> children = new HashMap<>();

    void add(Members members) {
        if (members.depth() > 0) {
            children.computeIfAbsent(members.first(members.depth() - 1), _ -> new ArrayList<>())
                    .add(members);
        }
    }

    /** Each total follows its parts, so the grand total is last. */
    List<Members> withTotals() {
        List<Members> all = new ArrayList<>();
        collect(Members.ALL, all);
        return all;
    }

    private void collect(Members group, List<Members> all) {
        children.getOrDefault(group, List.of()).forEach(child -> collect(child, all));
        all.add(group);
    }
}
