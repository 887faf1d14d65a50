package dev.ladle.engine.check;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.Spelling;
import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.Partitioning;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.step.CompilesOnFields;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.NeedsOrder;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The problems of one step that follow from what its settings mean, whatever its type. */
final class StepProblems {
    private final Transformation transformation;
    private final StepNode step;
    private final StepSettings settings;
    private final Variables variables;
    private final Fields fields;
    private final List<String> sharedConnections;
    private final List<String> problems = new ArrayList<>();
    private final Set<String> aboutFields = new HashSet<>();
    private final List<Finding> notes = new ArrayList<>();
    private final Map<String, Remedy> remedies = new HashMap<>();
    private boolean fieldIsMissing;

    StepProblems(
            Transformation transformation,
            StepNode step,
            StepSettings settings,
            Variables variables,
            Fields fields,
            List<String> sharedConnections) {
        this.transformation = transformation;
        this.step = step;
        this.settings = settings;
        this.variables = variables;
        this.fields = fields;
        this.sharedConnections = sharedConnections;
    }

    List<String> all() {
        checkRequired(settings);
        for (References.Use use : References.uses(settings)) {
            try {
                check(use);
                use.infoFields()
                        .forEach(name -> checkField(
                                use.kind(), name, use.infoStep().stream().toList(), 0));
            } catch (LadleException e) {
                problems.add(LadleException.describe(e));
            }
        }
        transformation.errorHandling(step.name()).filter(ErrorHandling::enabled).ifPresent(this::checkErrorTarget);
        checkPartitioning();
        Streams streams = new Streams(transformation, fields);
        streams.mismatches(step.name()).forEach(problem -> addAboutFields(problem, Optional.empty()));
        if (fields.isCutOff(step.name())) {
            notes.add(Finding.hint("No rows arrive, because the hop to this step is disabled."));
        }
        if (!fieldIsMissing && settings instanceof NeedsOrder needing) {
            streams.missingSorts(step.name(), needing).forEach(this::addUnsorted);
        }
        // A missing field is the usual reason why a step cannot tell its output, and once is enough to say so.
        if (!fieldIsMissing && !fields.mainSources(step.name()).isEmpty()) {
            fields.failure(step.name()).ifPresent(problem -> addAboutFields(problem, Optional.empty()));
        }
        if (problems.isEmpty() && settings instanceof CompilesOnFields code) {
            checkCode(code);
        }
        return problems;
    }

    private void checkCode(CompilesOnFields code) {
        if (!fields.mainSources(step.name()).isEmpty() && fields.isInputKnown(step.name())) {
            try {
                code.compile(fields.input(step.name()), variables);
            } catch (LadleException e) {
                addAboutFields(LadleException.describe(e), Optional.empty());
            }
        }
    }

    /** What {@link #all} has found that need not be wrong. */
    List<Finding> notes() {
        return notes;
    }

    /** Whether other fields in the input could end one of the problems. */
    boolean isAboutFields(String problem) {
        return aboutFields.contains(problem);
    }

    /** What would mend some of the problems and hints that {@link #all} has found, by their messages. */
    Map<String, Remedy> remedies() {
        return remedies;
    }

    private void add(String problem, Optional<Remedy> remedy) {
        problems.add(problem);
        remedy.ifPresent(found -> remedies.put(problem, found));
    }

    private void addAboutFields(String problem, Optional<Remedy> remedy) {
        aboutFields.add(problem);
        add(problem, remedy);
    }

    private void addUnsorted(Remedy.Sort sort) {
        boolean merged = sort.from().isEmpty();
        String hint = "Nothing sorts " + (merged ? "the merged rows" : "the rows from '" + sort.from() + "'") + " by "
                + String.join(", ", sort.need().keys()) + ", so they must already be in that order.";
        notes.add(Finding.hint(hint));
        if (!merged) {
            remedies.put(hint, sort);
        }
    }

    private void checkRequired(Object record) {
        Form form = Form.of(record.getClass());
        for (Property property : form.properties()) {
            if (!form.applies(property, record)) {
                continue;
            }
            Object value = property.get(record);
            if (property.setting().required() && (value.equals("") || value.equals(List.of()))) {
                problems.add("'" + property.title() + "' is empty.");
            }
            for (Object item : value instanceof List<?> items ? items : List.of(value)) {
                if (item instanceof Record) {
                    checkRequired(item);
                }
            }
        }
    }

    private void check(References.Use use) {
        Kind kind = use.kind();
        String text = use.text();
        if (text.isEmpty()) {
            return;
        }
        if (kind.expandsVariables()) {
            checkVariables(text);
        }
        switch (kind) {
            case FIELD -> checkMainField(text);
            case FIRST_INFO_FIELD -> checkField(kind, text, References.infoSteps(settings), 0);
            case SECOND_INFO_FIELD -> checkField(kind, text, References.infoSteps(settings), 1);
            case ANY_FIELD -> checkUnlessOwn(text);
            case INFO_STEP -> checkNeighbour(text, transformation.previousSteps(step.name()), "from");
            case TARGET_STEP -> checkTarget(text, use.property().setting().required());
            case CONNECTION -> checkConnection(variables.expand(text));
            default -> {}
        }
    }

    private void checkPartitioning() {
        problems.addAll(PartitionProblems.of(transformation, step));
        Partitioning partitioning = step.partitioning();
        if (!partitioning.isRemainder() || partitioning.field().isEmpty()) {
            return;
        }
        for (String source : transformation.previousSteps(step.name())) {
            if (!transformation.requireStep(source).partitioning().isSameAs(partitioning)
                    && fields.isHopKnown(source, step.name())
                    && fields.rowsOnHop(source, step.name()).indexOf(partitioning.field()) < 0) {
                problems.add(
                        "The rows from '" + source + "' have no field '" + partitioning.field() + "' to partition by.");
            }
        }
    }

    private void checkVariables(String text) {
        Set<String> unset = new TreeSet<>(variables.unsetIn(text));
        // These get their values when a run starts.
        unset.removeIf(name -> name.startsWith("Internal."));
        transformation.parameters().stream().map(Parameter::name).forEach(unset::remove);
        unset.forEach(name -> add(Checks.notSet(name), Optional.of(new Remedy.Declare(name))));
    }

    private void checkMainField(String name) {
        if (!fields.joinsInputs(step.name())) {
            checkField(Kind.FIELD, name, fields.mainSources(step.name()), 0);
        } else if (fields.isOutputKnown(step.name())
                && !fields.mainSources(step.name()).isEmpty()) {
            checkField(Kind.FIELD, name, fields.output(step.name()), "the joined rows");
        }
    }

    private void checkField(Kind kind, String name, List<String> sources, int index) {
        if (index < sources.size() && fields.isHopKnown(sources.get(index), step.name())) {
            String source = sources.get(index);
            checkField(kind, name, fields.rowsOnHop(source, step.name()), "the rows from '" + source + "'");
        }
    }

    private void checkField(Kind kind, String name, Schema arriving, String rows) {
        if (variables.unsetIn(name).isEmpty()
                && arriving.indexOf(name) < 0
                && arriving.indexOf(variables.expand(name)) < 0) {
            fieldIsMissing = true;
            addAboutFields(
                    "There is no field '" + name + "' in " + rows + "." + Spelling.hint(name, arriving.names()),
                    Spelling.nearest(name, arriving.names())
                            .map(nearest -> new Remedy.OtherField(kind, name, nearest)));
        }
    }

    /** Such a setting may also name a field that the step makes itself. */
    private void checkUnlessOwn(String name) {
        if (settings instanceof PassesValues
                && settings.traits().reach() == Traits.Reach.NONE
                && References.named(settings, Kind.NEW_FIELD).stream().noneMatch(name::equalsIgnoreCase)) {
            checkField(Kind.ANY_FIELD, name, fields.mainSources(step.name()), 0);
        }
    }

    /** Disabling the hop to a target is a usual way to switch a branch off. */
    private void checkTarget(String target, boolean required) {
        if (!required && transformation.step(target).isEmpty()) {
            notes.add(Finding.hint("There is no step '" + target + "', so it counts as no target."));
        } else if (transformation.hop(step.name(), target).isEmpty()) {
            checkNeighbour(target, List.of(), "to");
        }
    }

    private void checkErrorTarget(ErrorHandling handling) {
        if (transformation.step(handling.target()).isEmpty()) {
            notes.add(Finding.hint("Error handling has no step to send rejected rows to, so a bad row fails the run."));
        } else if (!transformation.nextSteps(step.name()).contains(handling.target())) {
            notes.add(
                    Finding.difference(
                            "With error handling on and no enabled hop for it, a bad row fails the run. Kettle drops the row."));
        }
    }

    private void checkNeighbour(String name, List<String> neighbours, String direction) {
        if (transformation.step(name).isEmpty()) {
            problems.add("There is no step '" + name + "'.");
        } else if (!neighbours.contains(transformation.spelling(name))) {
            problems.add("No enabled hop leads " + direction + " '" + name + "'.");
        }
    }

    private void checkConnection(String name) {
        if (transformation.connection(name).isEmpty()
                && sharedConnections.stream().noneMatch(name::equalsIgnoreCase)
                && variables.unsetIn(name).isEmpty()) {
            problems.add("There is no connection '" + name + "'.");
        }
    }
}
