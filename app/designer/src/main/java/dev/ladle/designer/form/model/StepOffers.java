package dev.ladle.designer.form.model;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.DiscoveringPaths.Found;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Suggesting;
import dev.ladle.engine.value.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Offers a step's dialog the fields, steps, connections and tables around that step. */
final class StepOffers extends DocumentOffers {
    private final StepModel step;
    private final Map<Property, List<String>> suggestions = new HashMap<>();
    private Optional<Object> row = Optional.empty();
    private int rowIndex;

    StepOffers(StepModel step) {
        super(step);
        this.step = step;
    }

    @Override
    public boolean picks(Property property) {
        Kind kind = property.kind();
        return kind.readsField()
                || kind == Kind.INFO_STEP
                || kind == Kind.TARGET_STEP
                || kind == Kind.OTHER_STEP
                || suggesting(property).isPresent()
                || super.picks(property);
    }

    @Override
    public List<String> values(Property property) {
        if (suggesting(property).isPresent()) {
            return suggestions.getOrDefault(property, List.of());
        }
        Kind kind = property.kind();
        return switch (kind) {
            case FIELD, FIRST_INFO_FIELD, SECOND_INFO_FIELD ->
                streams().arriving(kind).names();
            case INFO_FIELD -> row.map(held -> infoFields(property, held, 0)).orElse(List.of());
            case INFO_FIELDS -> infoFields(property, step.form().value(), rowIndex);
            case ANY_FIELD ->
                Stream.concat(
                                streams().arriving(kind).names().stream(),
                                References.named(step.form().value(), Kind.NEW_FIELD).stream())
                        .distinct()
                        .toList();
            case INFO_STEP -> step.draft().previousSteps(step.stepName());
            case OTHER_STEP ->
                step.draft().steps().stream()
                        .map(other -> other.name())
                        .filter(name -> !name.equals(step.stepName()))
                        .toList();
            case TARGET_STEP -> step.draft().nextSteps(step.stepName());
            default -> super.values(property);
        };
    }

    @Override
    public void enterRow(Optional<Object> entered, int index) {
        rowIndex = index;
        row = entered;
        suggestions.clear();
    }

    @Override
    public void fetch(Property property, Runnable then) {
        Optional<Suggesting> suggesting = suggesting(property);
        if (suggesting.isPresent()) {
            Environment environment = Environment.of(step.draft(), variables());
            Optional<Object> edited = row;
            step.activity()
                    .start(
                            "Getting the list…",
                            () -> suggesting.get().suggest(property.name(), edited, environment),
                            values -> {
                                suggestions.put(property, values);
                                then.run();
                            });
        } else if (property.kind().readsField() && streams().needsDiscovery()) {
            findFields(property.kind(), then);
        } else {
            super.fetch(property, then);
        }
    }

    @Override
    public Schema fields(Kind kind) {
        return streams().arriving(kind);
    }

    @Override
    public void findFields(Kind kind, Runnable then) {
        Streams streams = streams();
        if (streams.needsDiscovery()) {
            step.activity().start("Finding the fields…", () -> streams.discoverArriving(kind), _ -> then.run());
        }
    }

    @Override
    public Optional<Runnable> getFields(Sheet sheet) {
        return FieldFilling.nameColumn(sheet)
                .map(column -> column.property().kind())
                .filter(kind -> kind != Kind.NEW_FIELD || step.form().value() instanceof Discovering)
                .map(kind -> kind == Kind.NEW_FIELD ? () -> discoverFields(sheet) : () -> takeFields(sheet, kind));
    }

    private List<String> infoFields(Property property, Object holder, int index) {
        return new References.Use(property, "", holder, index)
                .infoStep()
                .map(source ->
                        streams().fields().rowsOnHop(source, step.stepName()).names())
                .orElse(List.of());
    }

    private Optional<Suggesting> suggesting(Property property) {
        return step.form().value() instanceof Suggesting settings
                        && settings.suggested().contains(property.name())
                ? Optional.of(settings)
                : Optional.empty();
    }

    private record Discovery(Map<String, String> settings, List<Found> fields, Optional<String> doubt) {}

    private void discoverFields(Sheet sheet) {
        Streams streams = streams();
        step.activity()
                .start(
                        "Finding the fields…",
                        () -> new Discovery(streams.discoverSettings(), streams.discoverOwn(), streams.doubtOwn()),
                        found -> {
                            if (found.fields().isEmpty()) {
                                throw new LadleException("No fields were found.");
                            }
                            found.settings()
                                    .forEach((name, text) ->
                                            step.form().set(step.form().slot(name), text));
                            FieldFilling.replaceAll(sheet, found.fields());
                            String tally = "Found " + count(found.fields().size()) + ".";
                            found.doubt()
                                    .ifPresentOrElse(
                                            doubt -> step.activity().fail(tally + " " + doubt),
                                            () -> step.activity().report(tally));
                        });
    }

    private void takeFields(Sheet sheet, Kind kind) {
        Streams streams = streams();
        step.activity().start("Finding the fields…", () -> streams.discoverArriving(kind), fields -> {
            if (fields.size() == 0) {
                throw new LadleException(
                        "No fields are known to come in. Draw a hop to this step, or set up the steps before it.");
            }
            int added = FieldFilling.addMissing(sheet, fields);
            step.activity().report(added == 0 ? "All fields are listed already." : "Added " + count(added) + ".");
        });
    }

    private static String count(int fields) {
        return fields == 1 ? "1 field" : fields + " fields";
    }

    private Streams streams() {
        return new Streams(step.draft(), step.variables(), step.discoveries(), step.stepName());
    }
}
