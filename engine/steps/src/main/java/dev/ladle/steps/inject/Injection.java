package dev.ladle.steps.inject;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.Spelling;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.ChangeSettings;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.FieldTemplates;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.value.Batch;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The mappings of one step, placed in a template. It collects the rows of their sources, and then fills the template. */
public final class Injection {
    private static final int MOST_ROWS = 100_000;
    private static final Set<Kind> CODE = EnumSet.of(Kind.SQL, Kind.JAVASCRIPT, Kind.JAVA, Kind.FORMULA);

    private final Transformation template;
    private final Map<String, InjectionKeys> keysByStep = new LinkedHashMap<>();
    private final List<Placed> placed = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();

    private record Placed(InjectionMapping mapping, Destination destination, List<@Nullable Object> values) {}

    public Injection(Transformation template, List<InjectionMapping> mappings) {
        this.template = template;
        for (InjectionMapping mapping : mappings) {
            try {
                if (!mapping.isBlank()) {
                    place(mapping);
                }
            } catch (LadleException e) {
                problems.add(failure(mapping, e));
            }
        }
    }

    /** The keys of a template's step. */
    public static InjectionKeys keysOf(StepNode step) {
        return new InjectionKeys(StepTypes.installed()
                .find(step.type())
                .orElseThrow(() -> new LadleException("Ladle has no step of the type " + step.type() + ".")));
    }

    /** A sentence for each mapping that has no place in the template. */
    public List<String> problems() {
        return problems;
    }

    /** Takes the next rows of a source. */
    public void collect(String source, Batch rows, StepContext context) {
        Conversions conversions = Conversions.of(context.variables());
        for (Placed each : placed) {
            try {
                if (each.mapping().source().equalsIgnoreCase(source)) {
                    collect(each, rows, conversions, FieldTemplates.of(context));
                }
            } catch (LadleException e) {
                throw new LadleException(failure(each.mapping(), e), e);
            }
        }
    }

    /** The template with all that was collected. A source that gave no rows changes nothing. */
    public Transformation result() {
        Transformation result = template;
        for (Map.Entry<String, InjectionKeys> target : keysByStep.entrySet()) {
            String step = target.getKey();
            List<Filling.Values> values = placed.stream()
                    .filter(each -> each.mapping().target().equalsIgnoreCase(step))
                    .map(each -> new Filling.Values(
                            each.destination(), each.values(), each.mapping().isConstant()))
                    .toList();
            StepSettings before =
                    StepTypes.installed().read(template.requireStep(step)).orElseThrow();
            result = new ChangeSettings(
                            step, Filling.fill(before, target.getValue().isReplacing(), values))
                    .applyTo(result);
        }
        return result;
    }

    private void place(InjectionMapping mapping) {
        StepNode step =
                template.step(mapping.target()).orElseThrow(() -> new LadleException("The template has no such step."));
        InjectionKeys keys = keysByStep.computeIfAbsent(step.name(), _ -> keysOf(step));
        List<Destination> destinations = keys.find(mapping.key())
                .orElseThrow(() -> new LadleException("Ladle knows no such key of a " + step.type() + " step."
                        + Spelling.hint(mapping.key(), keys.names())));
        for (Destination destination : destinations) {
            List<@Nullable Object> values = new ArrayList<>();
            if (mapping.isConstant()) {
                values.add(destination.valueOf(mapping.value()));
            }
            placed.add(new Placed(mapping, destination, values));
        }
    }

    private static void collect(Placed into, Batch rows, Conversions conversions, FieldTemplates clientValues) {
        Destination destination = into.destination();
        int column = rows.schema().require(into.mapping().value());
        int wanted = destination.depth() == 0 ? 1 - into.values().size() : rows.size();
        if (into.values().size() + wanted > MOST_ROWS) {
            throw new LadleException("A table of settings takes at most " + MOST_ROWS + " rows.");
        }
        for (int row = 0; row < wanted; row++) {
            Object value = rows.value(column, row);
            if (value != null && !(value instanceof Long || value instanceof Double || value instanceof Boolean)) {
                value = conversions.text(rows, column, row);
            }
            if (value instanceof String text
                    && CODE.contains(destination.setting().kind())
                    && !clientValues.marked(text).equals(text)) {
                throw new LadleException("It holds a value that a client sent, which must not become code.");
            }
            into.values().add(value == null || value.equals("") ? null : destination.valueOf(value));
        }
    }

    private static String failure(InjectionMapping mapping, LadleException cause) {
        return "Cannot inject " + mapping.title() + ": " + LadleException.describe(cause);
    }
}
