package dev.ladle.engine.edit;

import dev.ladle.engine.check.Fields;
import dev.ladle.engine.cube.Models;
import dev.ladle.engine.document.FlowOrder;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Changes the names of fields in the settings after a step, to follow what that step now calls them.
 *
 * @param before the fields as they were, of a transformation with the same steps and hops
 * @param renames by step, the new names of its output fields by their old ones
 */
record FollowRenames(Fields before, Map<String, Map<String, String>> renames) {
    Transformation applyTo(Transformation changed) {
        Transformation current = changed;
        Fields now = before.in(current);
        Map<String, Map<String, String>> outputs = new HashMap<>(renames);
        Map<String, Map<String, String>> inputs = new HashMap<>();
        for (String step : FlowOrder.upstreamFirst(changed)) {
            Function<String, Map<String, String>> arriving = source -> {
                Map<String, String> names = byName();
                if (changed.isErrorHop(source, step)) {
                    names.putAll(inputs.getOrDefault(source, Map.of()));
                }
                names.putAll(outputs.getOrDefault(changed.spelling(source), Map.of()));
                return names;
            };
            if (changed.previousSteps(step).stream().map(arriving).allMatch(Map::isEmpty)) {
                continue;
            }
            Map<String, String> main = byName();
            before.namingSources(step).reversed().stream().map(arriving).forEach(main::putAll);
            inputs.put(step, main);
            Transformation next = updateUses(current, step, main, arriving);
            if (!next.equals(current)) {
                current = next;
                now = before.in(current);
            }
            outputs.put(step, passedOn(step, main, now));
        }
        for (Map.Entry<String, Map<String, String>> output : outputs.entrySet()) {
            current = updateModel(current, output.getKey(), output.getValue());
        }
        return current;
    }

    private static Transformation updateModel(Transformation current, String step, Map<String, String> renames) {
        Map<String, String> names = byName();
        names.putAll(renames);
        return Steps.update(
                current,
                step,
                element -> Models.changing(element, model -> model.renaming(name -> names.getOrDefault(name, name))));
    }

    static Map<String, String> byName() {
        return new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    }

    private Transformation updateUses(
            Transformation current,
            String step,
            Map<String, String> main,
            Function<String, Map<String, String>> arriving) {
        Transformation result = Steps.update(
                current,
                step,
                element -> Steps.replacing(element, "partitioning/field_name", name -> main.getOrDefault(name, name)));
        StepSettings settings =
                StepTypes.installed().read(result.requireStep(step)).orElse(null);
        if (settings == null) {
            return result;
        }
        List<String> info = References.infoSteps(settings);
        Map<Kind, Map<String, String>> byKind = Map.of(
                Kind.FIELD,
                main,
                Kind.ANY_FIELD,
                main,
                Kind.FIRST_INFO_FIELD,
                info.isEmpty() ? Map.of() : arriving.apply(info.getFirst()),
                Kind.SECOND_INFO_FIELD,
                info.size() < 2 ? Map.of() : arriving.apply(info.get(1)));
        OwnFields own = new OwnFields();
        return new ChangeSettings(
                        step,
                        References.replaceUses(
                                settings,
                                use -> own.isMeantBy(use)
                                        ? use.text()
                                        : renamed(
                                                use,
                                                use.infoStep()
                                                        .map(arriving)
                                                        .orElse(byKind.getOrDefault(use.kind(), Map.of())))))
                .applyTo(result);
    }

    private static String renamed(References.Use use, Map<String, String> names) {
        if (use.kind() == Kind.INFO_FIELDS && use.infoFields().stream().anyMatch(names::containsKey)) {
            return use.infoFields().stream()
                    .map(name -> names.getOrDefault(name, name))
                    .collect(Collectors.joining(", "));
        }
        return names.getOrDefault(use.text(), use.text());
    }

    /** A field that the step passes on is known by its source, and one that it makes by its place among those. */
    private Map<String, String> passedOn(String step, Map<String, String> main, Fields now) {
        Map<String, List<String>> fresh = bySource(now, step, name -> name);
        Map<String, String> names = byName();
        bySource(before, step, name -> main.getOrDefault(name, name)).forEach((source, old) -> {
            List<String> same = fresh.getOrDefault(source, List.of());
            for (int i = 0; same.size() == old.size() && i < old.size(); i++) {
                if (!old.get(i).equals(same.get(i))) {
                    names.put(old.get(i), same.get(i));
                }
            }
        });
        return names;
    }

    private static Map<String, List<String>> bySource(Fields fields, String step, UnaryOperator<String> rename) {
        Map<String, List<String>> outputs = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        List<String> names = fields.output(step).names();
        int[] sources = fields.sources(step);
        Schema input = fields.input(step);
        for (int i = 0; i < sources.length; i++) {
            String source =
                    sources[i] < 0 ? "" : rename.apply(input.field(sources[i]).name());
            outputs.computeIfAbsent(source, _ -> new ArrayList<>()).add(names.get(i));
        }
        return outputs;
    }
}
