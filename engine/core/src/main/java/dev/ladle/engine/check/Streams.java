package dev.ladle.engine.check;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.step.GivesOrder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.NeedsOrder;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The problems of the streams that enter a step: those that merge and do not match, and those that lack an order. */
record Streams(Transformation transformation, Fields fields) {
    private static final Pattern ORDER_BY = Pattern.compile("(?i)\\border\\s+by\\b|\\$\\{|%%");

    List<String> mismatches(String step) {
        List<String> sources = fields.joinsInputs(step) ? List.of() : fields.mainSources(step);
        List<String> known = sources.stream()
                .filter(source -> sources.size() > 1 && fields.isHopKnown(source, step))
                .toList();
        return known.stream()
                .skip(1)
                .flatMap(other -> mismatch(fields.rowsOnHop(known.getFirst(), step), fields.rowsOnHop(other, step))
                        .map(how -> "The rows from '" + known.getFirst() + "' and '" + other + "' do not match: " + how)
                        .stream())
                .toList();
    }

    /** Streams merge by position, so other names do no harm unless they show that fields have changed places. */
    private static Optional<String> mismatch(Schema first, Schema other) {
        if (first.size() != other.size()) {
            return Optional.of("they have " + first.size() + " and " + other.size() + " fields.");
        }
        for (int i = 0; i < first.size(); i++) {
            Field one = first.field(i);
            Field two = other.field(i);
            if (one.type() != two.type()
                    || (!one.name().equalsIgnoreCase(two.name()) && first.indexOf(two.name()) >= 0)) {
                return Optional.of("field " + (i + 1) + " is '" + one.name() + "' ("
                        + one.type().label() + ") in one and '" + two.name() + "' ("
                        + two.type().label() + ") in the other.");
            }
        }
        return Optional.empty();
    }

    /** The sorts that are missing. Where the order cannot be told, as after a query that has one, none is. */
    List<Remedy.Sort> missingSorts(String step, NeedsOrder settings) {
        List<Remedy.Sort> sorts = new ArrayList<>();
        Schema input = fields.isInputKnown(step) ? fields.input(step) : Schema.EMPTY;
        for (NeedsOrder.Need need : settings.neededOrder(input)) {
            List<String> sources = need.source().isEmpty()
                    ? fields.mainSources(step)
                    : List.of(transformation.spelling(need.source()));
            if (!sources.isEmpty()
                    && transformation.previousSteps(step).containsAll(sources)
                    && lacksOrder(sources, need)) {
                sorts.add(new Remedy.Sort(sources.size() == 1 ? sources.getFirst() : "", need));
            }
        }
        return sorts;
    }

    private boolean lacksOrder(List<String> nearest, NeedsOrder.Need need) {
        List<String> sources = nearest;
        List<String> keys = need.keys();
        Set<String> seen = new HashSet<>();
        while (!keys.isEmpty() && sources.size() == 1) {
            String step = sources.getFirst();
            StepSettings settings = fields.settingsOf(step).orElse(null);
            if (!seen.add(step) || settings == null || mayGiveAnyOrder(settings)) {
                return false;
            }
            if (settings instanceof GivesOrder sort) {
                return !starts(sort.sortedBy(), keys, need.inSequence());
            }
            sources = fields.mainSources(step);
            if (sources.isEmpty()) {
                // A join keeps some order of the streams that it names.
                return transformation.previousSteps(step).isEmpty();
            }
            List<String> arriving = new ArrayList<>();
            for (String key : keys) {
                int index = fields.source(step, key);
                if (index >= 0) {
                    arriving.add(fields.input(step).field(index).name());
                } else if (!fields.isOutputKnown(step)) {
                    arriving.add(key);
                } else if (References.uses(settings).stream()
                        .anyMatch(use -> use.kind().readsField())) {
                    // A key that is made of no other field, such as a constant or a counter, is in order anyway.
                    return true;
                }
            }
            keys = arriving;
        }
        return !keys.isEmpty();
    }

    private static boolean mayGiveAnyOrder(StepSettings settings) {
        return settings.traits().reach() == Traits.Reach.CALLS
                || References.named(settings, Kind.SQL).stream().anyMatch(ORDER_BY.asPredicate());
    }

    private static boolean starts(List<String> sorted, List<String> keys, boolean inSequence) {
        List<String> wanted = comparable(keys);
        List<String> first = comparable(sorted).stream().limit(wanted.size()).toList();
        return inSequence ? first.equals(wanted) : first.containsAll(wanted);
    }

    private static List<String> comparable(List<String> names) {
        return names.stream()
                .map(name -> name.toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
    }
}
