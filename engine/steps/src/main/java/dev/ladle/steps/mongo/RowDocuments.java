package dev.ladle.steps.mongo;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.json.PathSteps;
import dev.ladle.steps.output.MongoDbOutput.Mapping;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.bson.Document;
import org.jspecify.annotations.Nullable;

/** Builds the documents of a MongoDB output from its rows. An empty document means that all values were null. */
final class RowDocuments {
    private static final int MOST_ITEMS = 100_000;

    /**
     * @param path the whole path as text, with the field's name if that is added
     * @param steps the same, taken apart; none if the value is the whole document
     */
    private record Target(
            Mapping mapping, Field field, int column, String path, List<Object> steps, String operation) {}

    private final List<Target> targets = new ArrayList<>();
    private final Conversions conversions;

    RowDocuments(List<Mapping> mappings, Schema input, Variables variables) {
        conversions = Conversions.of(variables);
        for (Mapping mapping : mappings) {
            String name = variables.expand(mapping.field());
            String start = variables.expand(mapping.path()).strip();
            List<Object> steps = new ArrayList<>(steps(start.replace("$[]", "$").replace("[]", "[0]")));
            String path = start;
            if (mapping.addsName()) {
                steps.add(name);
                path = start.isEmpty() ? name : start + "." + name;
            }
            if (steps.isEmpty() ? !mapping.isJson() : !(steps.getFirst() instanceof String)) {
                throw new LadleException("The field '" + name + "' needs a path that starts with a name.");
            }
            int column = input.require(name);
            targets.add(new Target(
                    mapping, input.field(column), column, path, steps, variables.expand(mapping.operation())));
        }
    }

    private static List<Object> steps(String path) {
        PathSteps parsed = PathSteps.of(path.isEmpty() ? "$" : path);
        boolean hasHugeIndex = parsed.steps().stream().anyMatch(step -> step instanceof Integer i && i > MOST_ITEMS);
        if (!parsed.isPlain() || !parsed.toRecords().isEmpty() || hasHugeIndex) {
            throw new LadleException("'" + path + "' is not a path of names and indexes up to " + MOST_ITEMS + ".");
        }
        return parsed.steps();
    }

    /** Whether the changes differ between a document that is there and a new one. */
    boolean dependsOnMatch() {
        return targets.stream().anyMatch(target -> !target.mapping().matches() && !appliesAlways(target));
    }

    Document whole(Batch rows, int row) {
        Document document = new Document();
        // A field that holds the whole document stands alone, as in Kettle. One that is only a filter does not count.
        List<Target> wholes =
                targets.stream().filter(target -> target.steps().isEmpty()).toList();
        List<Target> used = wholes.isEmpty()
                ? targets
                : List.of(wholes.stream()
                        .filter(whole -> !whole.mapping().matches())
                        .findFirst()
                        .orElse(wholes.getFirst()));
        for (Target target : used) {
            withValue(target, rows, row, value -> put(document, target.steps(), value));
        }
        return document;
    }

    /** A null to match on is matched as null: leaving it out would widen the filter to other documents. */
    Document filter(Batch rows, int row) {
        Document filter = new Document();
        boolean hasValue = false;
        for (Target target : targets) {
            if (target.mapping().matches()) {
                Object value = value(target, rows, row);
                hasValue |= value != null || target.mapping().writesNull();
                put(filter, target.steps().isEmpty() ? List.of() : List.of(dotted(target.steps())), value);
            }
        }
        return hasValue ? filter : new Document();
    }

    Document changes(Batch rows, int row, boolean exists) {
        Document changes = new Document();
        for (Target target : targets) {
            boolean applies =
                    appliesAlways(target) || exists == target.mapping().policy().equalsIgnoreCase("Update");
            if (!target.mapping().matches() && !target.operation().equals("N/A") && applies) {
                List<Object> place = new ArrayList<>(List.of(target.operation()));
                place.addAll(changed(target));
                withValue(target, rows, row, value -> put(changes, place, value));
            }
        }
        return changes;
    }

    /** $set replaces the first array of a path with one built from its fields, and $push adds one item to it. */
    private static List<Object> changed(Target target) {
        List<Object> steps = target.steps();
        int array = 0;
        while (array < steps.size() && steps.get(array) instanceof String) {
            array++;
        }
        if (target.path().contains("$[]")) {
            return List.of(target.path());
        }
        if (array == steps.size() || !target.operation().matches("\\$(set|push)")) {
            return steps.isEmpty() ? steps : List.of(dotted(steps));
        }
        List<Object> place = new ArrayList<>(List.of(dotted(steps.subList(0, array))));
        place.addAll(steps.subList(target.operation().equals("$push") ? array + 1 : array, steps.size()));
        return place;
    }

    private static boolean appliesAlways(Target target) {
        return !target.mapping().policy().matches("(?i)Insert|Update");
    }

    private static String dotted(List<Object> steps) {
        return steps.stream().map(Object::toString).collect(Collectors.joining("."));
    }

    private void withValue(Target target, Batch rows, int row, Consumer<@Nullable Object> use) {
        Object value = value(target, rows, row);
        if (value != null || target.mapping().writesNull()) {
            use.accept(value);
        }
    }

    private @Nullable Object value(Target target, Batch rows, int row) {
        return switch (rows.value(target.column(), row)) {
            case null -> null;
            case String text when text.isEmpty() && conversions.emptyIsNull() -> null;
            case String text
            when target.mapping().isJson() ->
                MongoText.value("field '" + target.field().name() + "'", text);
            case Long number when number == number.intValue() -> Integer.valueOf(number.intValue());
            case Instant instant -> Date.from(instant);
            case BigDecimal number -> conversions.format(target.field(), number);
            case InetAddress address -> address.getHostAddress();
            case Object other -> other;
        };
    }

    private static void put(Document root, List<Object> steps, @Nullable Object value) {
        if (steps.isEmpty()) {
            if (value != null && !(value instanceof Document)) {
                throw new LadleException("A field that is the whole document must hold a JSON object.");
            }
            root.putAll(value instanceof Document whole ? whole : Map.of());
            return;
        }
        Object parent = root;
        for (int depth = 0; depth < steps.size() - 1; depth++) {
            Object child = PathSteps.follow(parent, steps.subList(depth, depth + 1));
            if (child == null) {
                child = steps.get(depth + 1) instanceof Integer ? new ArrayList<>() : new Document();
                set(parent, steps, depth, child);
            }
            parent = child;
        }
        set(parent, steps, steps.size() - 1, value);
    }

    @SuppressWarnings("unchecked")
    private static void set(Object parent, List<Object> steps, int depth, @Nullable Object value) {
        if (parent instanceof Document document && steps.get(depth) instanceof String name) {
            document.put(name, value);
        } else if (parent instanceof List<?> list && steps.get(depth) instanceof Integer index) {
            List<@Nullable Object> items = (List<@Nullable Object>) list;
            items.addAll(Collections.nCopies(Math.max(0, index + 1 - items.size()), null));
            items.set(index, value);
        } else {
            throw new LadleException("The path " + dotted(steps) + " does not fit the path of an earlier field.");
        }
    }
}
