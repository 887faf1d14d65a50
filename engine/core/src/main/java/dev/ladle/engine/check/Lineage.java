package dev.ladle.engine.check;

import dev.ladle.engine.document.FlowOrder;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Where fields come from, as the steps declare it. Like {@link Fields}, it touches no file or database. */
public record Lineage(Transformation transformation, Fields fields) {

    /**
     * A field in a step's output.
     *
     * @param unchanged its values are sure to reach the traced field as they are here
     */
    public record Place(String step, String field, boolean unchanged) {}

    /** The field and all that it comes from, the nearest first. Empty if the step has no such field. */
    public List<Place> trace(String step, String field) {
        return trace(step, field, _ -> true);
    }

    /** The places of the trace where the field is made. Merged streams give several. */
    public List<Place> origins(String step, String field) {
        return trace(step, field).stream()
                .filter(place -> sources(place).isEmpty())
                .toList();
    }

    /** The field of an earlier step whose values arrive unchanged in a field of a later one, on every way between them. */
    public Optional<String> carried(String earlier, String later, String field) {
        String start = transformation.spelling(earlier);
        Predicate<Place> between = place -> FlowOrder.leadsTo(transformation, start, place.step);
        List<Place> ends = trace(later, field, between).stream()
                .filter(place -> place.step.equals(start)
                        || (between.test(place) && sources(place).isEmpty()))
                .toList();
        return ends.size() == 1 && ends.getFirst().step.equals(start) && ends.getFirst().unchanged
                ? Optional.of(ends.getFirst().field)
                : Optional.empty();
    }

    private List<Place> trace(String step, String field, Predicate<Place> goesOn) {
        Schema output = fields.output(step);
        if (output.indexOf(field) < 0) {
            return List.of();
        }
        Set<Place> found = new LinkedHashSet<>(List.of(
                new Place(transformation.spelling(step), output.field(field).name(), true)));
        Deque<Place> open = new ArrayDeque<>(found);
        while (!open.isEmpty()) {
            Place place = open.remove();
            if (goesOn.test(place)) {
                sources(place).stream().filter(found::add).forEach(open::add);
            }
        }
        return List.copyOf(found);
    }

    private List<Place> sources(Place place) {
        List<String> main = fields.mainSources(place.step);
        if (main.isEmpty() || fields.joinsInputs(place.step)) {
            return namesakes(place);
        }
        int index = fields.source(place.step, place.field);
        List<Place> sources = new ArrayList<>();
        for (String source : index < 0 ? List.<String>of() : main) {
            // Streams merge by position, whatever their names.
            Schema arriving = fields.rowsOnHop(source, place.step);
            if (index < arriving.size()) {
                Field field = arriving.field(index);
                boolean known = fields.isHopKnown(source, place.step) && !transformation.isErrorHop(source, place.step);
                sources.add(new Place(source, field.name(), place.unchanged && known && keeps(place, field)));
            } else {
                sources.add(new Place(source, place.field, false));
            }
        }
        return sources;
    }

    /** For a step such as a join, which names all its inputs. */
    private List<Place> namesakes(Place place) {
        return transformation.previousSteps(place.step).stream()
                .filter(source -> fields.rowsOnHop(source, place.step).indexOf(place.field) >= 0)
                .limit(1)
                .map(source -> new Place(source, place.field, false))
                .toList();
    }

    private boolean keeps(Place place, Field arriving) {
        return fields.settingsOf(place.step).orElse(null) instanceof PassesValues step
                && !step.changes(place.field)
                && fields.output(place.step).field(place.field).type() == arriving.type();
    }
}
