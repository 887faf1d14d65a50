package dev.ladle.engine.document;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which steps come before which, along enabled hops. */
public final class FlowOrder {
    private FlowOrder() {}

    /** The names of the steps, each after all that feed it. Steps in a loop, or fed by one, are left out. */
    public static List<String> upstreamFirst(Transformation transformation) {
        Map<String, Integer> waitingFor = new HashMap<>();
        List<String> order = new ArrayList<>();
        for (StepNode step : transformation.steps()) {
            int sources = transformation.previousSteps(step.name()).size();
            if (waitingFor.putIfAbsent(step.name(), sources) == null && sources == 0) {
                order.add(step.name());
            }
        }
        for (int i = 0; i < order.size(); i++) {
            for (String next : transformation.nextSteps(order.get(i))) {
                if (waitingFor.merge(next, -1, Integer::sum) == 0) {
                    order.add(next);
                }
            }
        }
        return order;
    }

    /** A step and all that feed it, each after those that feed it in turn. */
    public static List<String> upTo(Transformation transformation, String last) {
        Set<String> reached = new HashSet<>(List.of(transformation.spelling(last)));
        Deque<String> open = new ArrayDeque<>(reached);
        while (!open.isEmpty()) {
            transformation.previousSteps(open.remove()).stream()
                    .filter(reached::add)
                    .forEach(open::add);
        }
        return upstreamFirst(transformation).stream().filter(reached::contains).toList();
    }

    /** Whether rows can get from one step to the other over at least one hop. */
    public static boolean leadsTo(Transformation transformation, String from, String to) {
        Set<String> reached = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty()) {
            transformation.nextSteps(open.remove()).stream()
                    .filter(reached::add)
                    .forEach(open::add);
        }
        return reached.contains(transformation.spelling(to));
    }
}
