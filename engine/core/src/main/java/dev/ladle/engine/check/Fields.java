package dev.ladle.engine.check;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.JoinsInputs;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.TargetFields;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * The fields of a transformation's streams at design time, worked out when asked for. It touches no file or database.
 * Where a step's output cannot be told, it is taken to be its input and marked as not known.
 */
public final class Fields {
    private static final Estimate NO_ROWS = new Estimate(Schema.EMPTY, true, "");
    private static final Estimate UNKNOWN = new Estimate(Schema.EMPTY, false, "");

    private final Transformation transformation;
    private final Variables variables;
    private final Discoveries discoveries;
    private final Map<String, Estimate> outputs = new HashMap<>();
    private final Map<String, Optional<StepSettings>> settings = new HashMap<>();
    private final Set<String> sourcesInProgress = new HashSet<>();

    /** @param failure why the step could not tell its output, or empty */
    private record Estimate(Schema schema, boolean known, String failure) {}

    private Fields(Transformation transformation, Variables variables, Discoveries discoveries) {
        this.transformation = transformation;
        this.variables = variables;
        this.discoveries = discoveries;
    }

    public static Fields of(Transformation transformation, Variables variables) {
        return of(transformation, variables, new Discoveries());
    }

    public static Fields of(Transformation transformation, Variables variables, Discoveries discoveries) {
        return new Fields(transformation, variables, discoveries);
    }

    /** The fields of another version of the transformation. */
    public Fields in(Transformation edited) {
        return new Fields(edited, variables, discoveries);
    }

    public synchronized Schema output(String stepName) {
        return outputOf(stepName).schema();
    }

    /** The main input: that of the first hop that is not an info hop. */
    public synchronized Schema input(String stepName) {
        return inputOf(stepName).schema();
    }

    /** An error hop carries the step's input and the error fields. */
    public synchronized Schema rowsOnHop(String from, String to) {
        return onHop(from, to).schema();
    }

    /** False if fields may arrive that {@link #input} does not list. */
    public synchronized boolean isInputKnown(String stepName) {
        return inputOf(stepName).known();
    }

    public synchronized boolean isOutputKnown(String stepName) {
        return outputOf(stepName).known();
    }

    public synchronized boolean isHopKnown(String from, String to) {
        return onHop(from, to).known();
    }

    /** The steps that feed the main input. */
    public synchronized List<String> mainSources(String stepName) {
        List<String> info = settingsOf(stepName).map(References::infoSteps).orElse(List.of()).stream()
                .map(transformation::spelling)
                .toList();
        return transformation.previousSteps(stepName).stream()
                .filter(source -> !info.contains(source))
                .toList();
    }

    /** Whether the step {@link JoinsInputs}, so that its settings name the fields of its output. */
    public synchronized boolean joinsInputs(String stepName) {
        return settingsOf(stepName).orElse(null) instanceof JoinsInputs;
    }

    /** Those of the {@link #mainSources} that give the fields their names. Merged streams go by the names of the first. */
    public synchronized List<String> namingSources(String stepName) {
        List<String> sources = mainSources(stepName);
        return sources.isEmpty() || joinsInputs(stepName) ? sources : sources.subList(0, 1);
    }

    /** Why a step whose inputs are known could not tell its output. */
    synchronized Optional<String> failure(String stepName) {
        return Optional.of(outputOf(stepName).failure()).filter(failure -> !failure.isEmpty());
    }

    /** The position in the main input of the field that an output field comes from, or -1. */
    public synchronized int source(String stepName, String field) {
        int index = output(stepName).indexOf(field);
        return index >= 0 ? sources(stepName)[index] : input(stepName).indexOf(field);
    }

    /** As {@link #source}, for each output field. */
    public synchronized int[] sources(String stepName) {
        Optional<StepSettings> found = settingsOf(stepName);
        return found.isPresent() && isOutputKnown(stepName)
                ? found.get().sources(new Inputs(stepName, found.get()))
                : output(stepName).names().stream()
                        .mapToInt(input(stepName)::indexOf)
                        .toArray();
    }

    public synchronized Optional<StepSettings> settingsOf(String stepName) {
        return settings.computeIfAbsent(
                stepName, name -> transformation.step(name).flatMap(StepTypes.installed()::read));
    }

    /** Whether the step works on fields of its input, and all hops to it are disabled. */
    synchronized boolean isCutOff(String stepName) {
        return !transformation.hopsTo(stepName).isEmpty()
                && transformation.previousSteps(stepName).isEmpty()
                && settingsOf(stepName).orElse(null) instanceof PassesValues step
                && step.traits().reach() == Traits.Reach.NONE
                && References.uses(step).stream()
                        .anyMatch(use -> use.kind().readsField() && !use.text().isEmpty());
    }

    private Estimate inputOf(String stepName) {
        List<String> sources = mainSources(stepName);
        if (sources.isEmpty()) {
            return isCutOff(stepName) ? UNKNOWN : NO_ROWS;
        }
        return onHop(sources.getFirst(), stepName);
    }

    private Estimate onHop(String from, String to) {
        if (transformation.isErrorHop(from, to)) {
            Estimate input = estimateUnlessLooping(from, StepSettings::rejected);
            var added = transformation.errorHandling(from).orElseThrow().addedFields(variables);
            return new Estimate(input.schema().plus(added), input.known(), "");
        }
        return settingsOf(from).orElse(null) instanceof TargetFields step
                ? estimateUnlessLooping(from, (_, inputs) -> step.outputTo(to, inputs))
                : outputOf(from);
    }

    /** A loop of such hops never passes through outputOf, which is what stops the others. */
    private Estimate estimateUnlessLooping(String stepName, BiFunction<StepSettings, StepInputs, Schema> fields) {
        if (!sourcesInProgress.add(stepName)) {
            return UNKNOWN;
        }
        Estimate estimate = estimate(stepName, fields);
        sourcesInProgress.remove(stepName);
        return estimate;
    }

    private Estimate outputOf(String stepName) {
        Optional<String> name = transformation.step(stepName).map(StepNode::name);
        if (name.isEmpty()) {
            return UNKNOWN;
        }
        // The placeholder is what a loop finds when it comes back here.
        Estimate output = outputs.putIfAbsent(name.get(), UNKNOWN);
        if (output == null) {
            output = estimate(name.get(), StepSettings::output);
            outputs.put(name.get(), output);
        }
        return output;
    }

    private Estimate estimate(String stepName, BiFunction<StepSettings, StepInputs, Schema> fields) {
        Optional<StepSettings> found = settingsOf(stepName);
        if (found.isEmpty()) {
            return new Estimate(inputOf(stepName).schema(), false, "");
        }
        Inputs inputs = new Inputs(stepName, found.get());
        try {
            Schema output = fields.apply(found.get(), inputs);
            return new Estimate(output, inputs.known, "");
        } catch (RuntimeException e) {
            return new Estimate(inputOf(stepName).schema(), false, inputs.known ? LadleException.describe(e) : "");
        }
    }

    /** Notes whether all that a step asks for is known. */
    private final class Inputs implements StepInputs {
        private final String stepName;
        private final StepSettings stepSettings;
        private boolean known = true;

        Inputs(String stepName, StepSettings stepSettings) {
            this.stepName = stepName;
            this.stepSettings = stepSettings;
        }

        @Override
        public Schema main() {
            return noted(inputOf(stepName));
        }

        @Override
        public List<String> sources() {
            return mainSources(stepName);
        }

        @Override
        public Schema from(String step) {
            return noted(onHop(step, stepName));
        }

        @Override
        public Schema discovered() {
            Optional<Schema> schema = discoveries.get(stepSettings);
            known &= schema.isPresent();
            return schema.orElse(Schema.EMPTY);
        }

        @Override
        public Variables variables() {
            return variables;
        }

        private Schema noted(Estimate estimate) {
            known &= estimate.known();
            return estimate.schema();
        }
    }
}
