package dev.ladle.designer.form.model;

import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.document.FlowOrder;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.DiscoveringPaths;
import dev.ladle.engine.step.DiscoveringPaths.Found;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The streams that enter a step, in one state of its dialog. The methods that discover block. */
public record Streams(Transformation transformation, Variables variables, Discoveries discoveries, String stepName) {

    Environment environment() {
        return Environment.of(transformation, variables);
    }

    /** The fields that a setting of this kind may name, as far as they are known. */
    Schema arriving(Kind kind) {
        if (kind != Kind.FIRST_INFO_FIELD && kind != Kind.SECOND_INFO_FIELD) {
            Fields fields = fields();
            return fields.joinsInputs(stepName) ? fields.output(stepName) : fields.input(stepName);
        }
        List<String> sources = References.infoSteps(settingsOf(stepName).orElseThrow());
        int index = kind == Kind.FIRST_INFO_FIELD ? 0 : 1;
        return index < sources.size() ? fields().rowsOnHop(sources.get(index), stepName) : Schema.EMPTY;
    }

    boolean needsDiscovery() {
        return !undiscoveredSources().isEmpty();
    }

    /** As {@link #arriving}, after asking the files and databases upstream what only they know. */
    public Schema discoverArriving(Kind kind) throws Exception {
        for (String source : undiscoveredSources()) {
            StepSettings settings = settingsOf(source).orElseThrow();
            discoveries.put(settings, ((Discovering) settings).discover(environment()));
        }
        return arriving(kind);
    }

    /** What leaves the step, after asking the files and databases up to it what only they know. */
    public Schema discoverOutput() throws Exception {
        discoverArriving(Kind.FIELD);
        if (!fields().isOutputKnown(stepName) && settingsOf(stepName).orElse(null) instanceof Discovering own) {
            discoveries.put((StepSettings) own, own.discover(environment()));
        }
        return fields().output(stepName);
    }

    List<Found> discoverOwn() throws Exception {
        Discovering step = (Discovering) settingsOf(stepName).orElseThrow();
        return step instanceof DiscoveringPaths nested
                ? nested.discoverPaths(environment())
                : step.discover(environment()).fields().stream()
                        .map(field -> new Found(field, ""))
                        .toList();
    }

    Map<String, String> discoverSettings() throws Exception {
        return ((Discovering) settingsOf(stepName).orElseThrow()).discoverSettings(environment());
    }

    Optional<String> doubtOwn() throws Exception {
        return ((Discovering) settingsOf(stepName).orElseThrow()).doubt(environment());
    }

    private List<String> undiscoveredSources() {
        Fields fields = fields();
        return transformation.steps().stream()
                .map(StepNode::name)
                .filter(name -> !fields.isOutputKnown(name) && FlowOrder.leadsTo(transformation, name, stepName))
                .filter(name -> settingsOf(name)
                        .filter(settings -> settings instanceof Discovering
                                && discoveries.get(settings).isEmpty())
                        .isPresent())
                .toList();
    }

    public Fields fields() {
        return Fields.of(transformation, variables, discoveries);
    }

    private Optional<StepSettings> settingsOf(String name) {
        return StepTypes.installed().read(transformation.requireStep(name));
    }
}
