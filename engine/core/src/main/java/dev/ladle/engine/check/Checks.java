package dev.ladle.engine.check;

import dev.ladle.engine.database.ConnectionXml;
import dev.ladle.engine.document.FlowOrder;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.service.DataServices;
import dev.ladle.engine.settings.Reading;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.CallersRows;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Finding.Severity;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What in a transformation will not run here, and why. It runs nothing and touches no file or database. */
public final class Checks {
    private final Transformation transformation;
    private final Variables variables;
    private final Fields fields;
    private final List<String> sharedConnections;
    private final Map<String, Map<String, Remedy>> remedies = new ConcurrentHashMap<>();
    private Set<String> setByCallers = Set.of();
    private Set<String> injectedSteps = Set.of();
    private @Nullable Set<String> outsideLoops;

    private Checks(Transformation transformation, Variables variables, Fields fields, List<String> sharedConnections) {
        this.transformation = transformation;
        this.variables = variables;
        this.fields = fields;
        this.sharedConnections = sharedConnections;
    }

    public static Checks of(Transformation transformation, Variables variables) {
        return new Checks(transformation, variables, Fields.of(transformation, variables), List.of());
    }

    /** Also checks the steps that are fed by one whose fields were discovered. */
    public Checks knowing(Discoveries discoveries) {
        return new Checks(
                transformation, variables, Fields.of(transformation, variables, discoveries), sharedConnections);
    }

    /** Names the connections that steps may use although the file does not define them. */
    public Checks withSharedConnections(Collection<String> names) {
        return new Checks(transformation, variables, fields, List.copyOf(names));
    }

    /** Call it last: leaves out the variables that the jobs which call the file may set. This reads those jobs. */
    public Checks trustingCallers() {
        return trustingCallers(Project.Given.NOTHING);
    }

    /** As {@link #trustingCallers()}, with what callers further away are known to give. */
    public Checks trustingCallers(Project.Given given) {
        Checks checks = new Checks(transformation, variables, fields, sharedConnections);
        checks.setByCallers = new HashSet<>(given.variables());
        checks.setByCallers.addAll(CallerVariables.of(transformation));
        checks.injectedSteps =
                given.injectedSteps().stream().map(transformation::spelling).collect(Collectors.toSet());
        return checks;
    }

    public boolean isSetByCallers(String variable) {
        return setByCallers.contains(variable);
    }

    public Fields fields() {
        return fields;
    }

    /**
     * The types and options that Ladle lacks, as "TypeId" and "TypeId: option", of the steps that would run. Cheap: it
     * works out no fields.
     */
    public List<String> unsupported() {
        Set<String> unsupported = new LinkedHashSet<>();
        for (StepNode step : transformation.steps()) {
            if (transformation.runs(step)) {
                unsupported.addAll(unsupportedIn(step));
                connectionFindings(step).forEach(lacking -> unsupported.add(step.type() + ": " + lacking.message()));
            }
        }

        DataServices.check(transformation).stream()
                .filter(finding -> finding.severity() == Severity.UNSUPPORTED)
                .forEach(lacking -> unsupported.add("Transformation: " + lacking.message()));
        return List.copyOf(unsupported);
    }

    public static List<String> unsupportedIn(StepNode step) {
        Optional<StepType> type = StepTypes.installed().find(step.type());
        if (type.isEmpty()) {
            return List.of(step.type());
        }
        return Support.of(step, type.get(), new Reading(type.get().form(), step.element())).stream()
                .filter(finding -> finding.severity() == Severity.UNSUPPORTED)
                .map(finding -> step.type() + ": " + finding.message())
                .toList();
    }

    /** What will probably make a run fail, a sentence each, starting with the step's name where there is one. */
    public List<String> problems() {
        return describe(Severity.PROBLEM);
    }

    /** What a run relies on that the checks cannot see, such as the order of a file's rows. */
    public List<String> hints() {
        return describe(Severity.HINT);
    }

    /** Where a run may deliberately give another result than Kettle. */
    public List<Remark> differences() {
        return remarks(Severity.DIFFERENCE);
    }

    /** All about one step, whether or not it would run. */
    public List<Finding> findings(String stepName) {
        StepNode step = transformation.requireStep(stepName);
        Set<Finding> findings = new LinkedHashSet<>();
        if (!outsideLoops().contains(step.name()) && FlowOrder.leadsTo(transformation, step.name(), step.name())) {
            findings.add(Finding.problem("Its hops form a loop."));
        }
        Optional<StepType> type = StepTypes.installed().find(step.type());
        if (type.isEmpty()) {
            findings.add(Finding.unsupported(StepTypes.missingPluginMessage(step.type())));
        } else {
            Reading reading = new Reading(type.get().form(), step.element());
            Support.of(step, type.get(), reading).stream()
                    .filter(finding -> canMeet(step.name(), finding))
                    .forEach(finding -> findings.add(unlessInjected(step, finding)));
            findings.addAll(connectionFindings(step));
            StepProblems problems = new StepProblems(
                    transformation, step, (StepSettings) reading.value(), variables, fields, sharedConnections);
            problems.all().stream()
                    .filter(problem -> !(problems.remedies().get(problem) instanceof Remedy.Declare(String name)
                            && setByCallers.contains(name)))
                    .forEach(problem -> findings.add(weigh(step, problem, problems)));
            findings.addAll(problems.notes());
            remedies.put(step.name(), problems.remedies());
        }
        return List.copyOf(findings);
    }

    /** What would mend one of the {@link #findings} that were given for a step. */
    public Optional<Remedy> remedy(String stepName, Finding finding) {
        return Optional.ofNullable(remedies.getOrDefault(transformation.spelling(stepName), Map.of())
                .get(finding.message()));
    }

    private Finding weigh(StepNode step, String problem, StepProblems among) {
        Remedy remedy = among.remedies().get(problem);
        if (among.isAboutFields(problem) && getsFieldsFromCaller(step)) {
            Finding hint = Finding.hint(problem + " The caller may supply other fields.");
            if (remedy != null) {
                among.remedies().put(hint.message(), remedy);
            }
            return hint;
        }
        return remedy == null ? unlessInjected(step, Finding.problem(problem)) : Finding.problem(problem);
    }

    private boolean getsFieldsFromCaller(StepNode step) {
        return FlowOrder.upTo(transformation, step.name()).stream()
                .anyMatch(name ->
                        injectedSteps.contains(name) || fields.settingsOf(name).orElse(null) instanceof CallersRows);
    }

    private Finding unlessInjected(StepNode step, Finding finding) {
        return finding.severity() == Severity.PROBLEM && injectedSteps.contains(step.name())
                ? Finding.hint(finding.message() + " A caller injects settings into this step.")
                : new Finding(finding.severity(), finding.message());
    }

    private boolean canMeet(String step, Finding finding) {
        if (finding.severity() != Severity.DIFFERENCE) {
            return true;
        }
        if (!finding.canMeetAt().test(transformation, step)) {
            return false;
        }
        return fields.joinsInputs(step)
                ? !fields.isOutputKnown(step) || finding.canMeet().test(fields.output(step))
                : !fields.isInputKnown(step) || finding.canMeet().test(fields.input(step));
    }

    /** The problem of a variable that has no value. */
    public static String notSet(String variable) {
        return "The variable " + variable + " is not set.";
    }

    /** The connections that a step uses, by name. */
    public static List<String> connectionsOf(StepNode step) {
        return StepTypes.installed()
                .find(step.type())
                .map(type -> References.named(type.read(step), Kind.CONNECTION))
                .orElse(List.of());
    }

    private List<Finding> connectionFindings(StepNode step) {
        return connectionsOf(step).stream()
                .filter(name -> sharedConnections.stream().noneMatch(name::equalsIgnoreCase))
                .flatMap(name -> transformation.connection(name).stream())
                .flatMap(connection -> ConnectionXml.read(connection).check().stream())
                .toList();
    }

    /** What concerns no single step. */
    public List<Finding> general() {
        List<Finding> findings = new ArrayList<>(DataServices.check(transformation));

        for (StepNode step : transformation.steps()) {
            if (transformation.requireStep(step.name()) != step) {
                findings.add(Finding.problem("Two steps are named '" + step.name() + "'."));
            }
        }
        transformation.hops().stream()
                .filter(hop -> hop.enabled()
                        && (transformation.step(hop.from()).isEmpty()
                                || transformation.step(hop.to()).isEmpty()))
                .forEach(hop -> findings.add(Finding.problem(
                        "The hop from '" + hop.from() + "' to '" + hop.to() + "' names a step that is not there.")));
        return findings;
    }

    private List<String> describe(Severity severity) {
        return remarks(severity).stream().map(Remark::toString).toList();
    }

    /** The findings of one severity, of the file and of the steps that would run. */
    public List<Remark> remarks(Severity severity) {
        Set<Remark> lines = new LinkedHashSet<>();
        general().stream()
                .filter(finding -> finding.severity() == severity)
                .forEach(f -> lines.add(new Remark("", f.message())));
        for (StepNode step : transformation.steps()) {
            if (transformation.runs(step)) {
                findings(step.name()).stream()
                        .filter(finding -> finding.severity() == severity)
                        .forEach(finding -> lines.add(new Remark(step.name(), finding.message())));
            }
        }
        return List.copyOf(lines);
    }

    private synchronized Set<String> outsideLoops() {
        if (outsideLoops == null) {
            outsideLoops = new LinkedHashSet<>(FlowOrder.upstreamFirst(transformation));
            // In this order no step's fields need a deep recursion, however long the chain.
            outsideLoops.forEach(fields::output);
        }
        return outsideLoops;
    }
}
