package dev.ladle.engine.check;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.CallsFlow;
import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.plugin.Need;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** The transformations and jobs that a document calls, as far as that can be known before it runs. It reads them. */
public final class CalledFlows {
    private final Flows flows;
    private final Set<Document> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<String> missing = new ArrayList<>();
    private final List<String> unsupported = new ArrayList<>();
    private final List<Need> unmet = new ArrayList<>();

    /** One entry or step that calls. */
    public record Call(Element element, CallsFlow settings) {
        public FlowReference reference() {
            return settings.reference();
        }

        public String name() {
            return element.text("name");
        }
    }

    private CalledFlows(Flows flows) {
        this.flows = flows;
    }

    /** Follows the calls whose place depends on no variable but those given and Kettle's internal ones. */
    public static CalledFlows of(Document document, Variables known, Flows flows) {
        CalledFlows called = new CalledFlows(flows);
        called.follow(document, known, "");
        return called;
    }

    /** Of the entries that can be reached, or the steps that run. */
    public static List<Call> callsIn(Document document) {
        List<Call> calls = new ArrayList<>();
        BiConsumer<Element, Object> add = (element, settings) -> {
            if (settings instanceof CallsFlow calling) {
                calls.add(new Call(element, calling));
            }
        };
        switch (document) {
            case Job job ->
                new JobChecks(job)
                        .reachable()
                        .forEach(entry -> EntryType.find(entry.type())
                                .ifPresent(type -> add.accept(entry.element(), type.read(entry))));
            case Transformation flow ->
                flow.steps().stream()
                        .filter(flow::runs)
                        .forEach(step -> StepTypes.installed()
                                .read(step)
                                .ifPresent(settings -> add.accept(step.element(), settings)));
        }
        return calls;
    }

    /** A sentence for each called file that is not there, cannot be read or does not fit its caller, after the names that lead to it. */
    public List<String> missing() {
        return missing;
    }

    /** What Ladle lacks for the called files, each with the names that lead to it. */
    public List<String> unsupported() {
        return unsupported;
    }

    /** What the called files need and no plugin here gives. */
    public List<Need> unmet() {
        return unmet;
    }

    private void follow(Document document, Variables inherited, String path) {
        // A parameter is not known: its default is only one of the values that it may have.
        Set<String> parameters =
                document.parameters().stream().map(Parameter::name).collect(Collectors.toSet());
        Variables variables = RunVariables.of(document, inherited, Map.of()).without(parameters);
        for (Call call : callsIn(document)) {
            String place = path + call.name();
            try {
                if (variables.unsetIn(call.reference().toString()).isEmpty()) {
                    Document called = flows.document(call.reference(), Environment.of(document, variables));
                    call.settings().problemsWith(called).forEach(problem -> missing.add(place + ": " + problem));
                    if (!call.settings().runsElsewhere(document)) {
                        examine(called, variables, place);
                    }
                }
            } catch (LadleException e) {
                missing.add(place + ": " + LadleException.describe(e));
            }
        }
    }

    private void examine(Document called, Variables variables, String place) {
        if (seen.add(called)) {
            List<String> lacking = switch (called) {
                case Job job -> new JobChecks(job).unsupported();
                case Transformation transformation ->
                    Checks.of(transformation, variables).unsupported();
            };
            lacking.forEach(what -> unsupported.add(what + " (in what '" + place + "' calls)"));
            if (!lacking.isEmpty()) {
                unmet.addAll(PluginNeeds.unmet(called, variables));
            }
            follow(called, variables, place + " > ");
        }
    }
}
