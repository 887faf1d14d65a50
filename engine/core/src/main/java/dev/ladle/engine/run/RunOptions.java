package dev.ladle.engine.run;

import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.call.Handover;
import dev.ladle.engine.call.JobVariables;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogLine;
import dev.ladle.engine.logtable.Ancestry;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.step.Opener;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.Variables;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How to run a plan. Immutable: each method that takes something returns changed options. */
public final class RunOptions implements Cloneable {
    private Variables variables = Variables.NONE;
    private Map<String, String> parameters = Map.of();
    private @Nullable Variables outermost;
    private Caller caller = Caller.user(Flows.inFiles(), List.of());
    private Map<String, String> queryValues = Map.of();
    private LogLevel logLevel = LogLevel.NOTHING;
    private Consumer<LogLine> logSink = _ -> {};
    private int batchSize = 4096;
    private int cores = Cores.AVAILABLE;
    private MemoryBudget budget = MemoryBudget.OF_THIS_JVM;
    private Optional<String> lastStep = Optional.empty();
    private boolean preview;
    private boolean safeMode;
    private boolean held;
    private Optional<OutputStream> servletOutput = Optional.empty();
    private Ancestry ancestry = Ancestry.NONE;
    private List<Tap> taps = List.of();
    private Map<String, Operator> replacements = Map.of();
    private Map<String, Opener> openers = Map.of();
    private Optional<String> cluster = Optional.empty();
    private @Nullable Excerpt excerpt;

    /** Listens to one copy of a step, or to all if none is given. */
    record Tap(String step, OptionalInt copy, Port port, Consumer<Batch> listener) {}

    private RunOptions() {}

    public static RunOptions defaults() {
        return new RunOptions();
    }

    /** The variables that the run inherits, usually {@link dev.ladle.engine.Homes#variables()}. */
    public RunOptions variables(Variables inherited) {
        return with(copy -> copy.variables = inherited);
    }

    public RunOptions parameters(Map<String, String> values) {
        return with(copy -> copy.parameters = Map.copyOf(values));
    }

    public RunOptions caller(Caller caller) {
        return with(copy -> copy.caller = caller);
    }

    /** For a run that a run with these options starts. Its variables are those that the outermost run was given. */
    public RunOptions forChild() {
        return with(copy -> {
            copy.outermost = outermost == null ? variables : outermost;
            copy.variables = copy.outermost.with(
                    caller.job().map(JobVariables::forEveryRun).orElse(Map.of()));
            copy.parameters = Map.of();
            copy.lastStep = Optional.empty();
            copy.held = false;
            copy.cluster = Optional.empty();
            copy.excerpt = null;
            copy.taps = List.of();
            copy.replacements = Map.of();
            copy.openers = Map.of();
        });
    }

    /** Ties the run to those above it, for batch ids and log tables. */
    public RunOptions ancestry(Ancestry above) {
        return with(copy -> copy.ancestry = above);
    }

    public Ancestry ancestry() {
        return ancestry;
    }

    /** The values that a client sent reach the run as the handover says, and no longer under their own names. */
    public RunOptions handing(Handover handover) {
        return variables(handover.inherited()).parameters(handover.parameters()).queryValues(Map.of());
    }

    /** Variables whose values a client sent. They hide parameters; see {@link Variables#withQueryValues}. */
    public RunOptions queryValues(Map<String, String> values) {
        return with(copy -> copy.queryValues = Map.copyOf(values));
    }

    /** Gives each line that the log shows to a second sink as well. */
    public RunOptions alsoLoggingTo(Consumer<LogLine> sink) {
        return logging(logLevel, sink.andThen(logSink));
    }

    /** The sink is called from many threads. */
    public RunOptions logging(LogLevel level, Consumer<LogLine> sink) {
        return with(copy -> {
            copy.logLevel = level;
            copy.logSink = sink;
        });
    }

    public RunOptions batchSize(int rows) {
        return with(copy -> copy.batchSize = rows);
    }

    public RunOptions cores(int count) {
        return with(copy -> copy.cores = count);
    }

    public RunOptions budget(MemoryBudget limit) {
        return with(copy -> copy.budget = limit);
    }

    /** Streams that merge must agree in their field names as well as their types. */
    public RunOptions safeMode(boolean on) {
        return with(copy -> copy.safeMode = on);
    }

    /** The steps open, and then no row moves until {@link Run#release()}. */
    public RunOptions held() {
        return with(copy -> copy.held = true);
    }

    /** Gets what steps pass to the servlet, from many threads, in the place of the standard output. */
    public RunOptions servletOutput(OutputStream body) {
        return with(copy -> copy.servletOutput = Optional.of(body));
    }

    /** Runs only this step and those that feed it. Hops to the others still take their share of the rows. */
    public RunOptions upTo(String step) {
        return with(copy -> copy.lastStep = Optional.of(step));
    }

    /** As {@link #upTo}, and steps that write pass their rows through unwritten. */
    public RunOptions previewOf(String step) {
        return upTo(step).with(copy -> copy.preview = true);
    }

    /** The listener gets one batch at a time, on the step's thread: while it waits, so does the step. */
    public RunOptions tapping(String step, Port port, Consumer<Batch> listener) {
        return with(copy ->
                copy.taps = Stream.concat(taps.stream(), Stream.of(new Tap(step, OptionalInt.empty(), port, listener)))
                        .toList());
    }

    /** Runs the operator in the step's place, and leaves out the steps that only feed it. */
    public RunOptions replacing(String step, Operator operator) {
        Map<String, Operator> all = new HashMap<>(replacements);
        all.put(step, operator);
        return with(copy -> copy.replacements = all);
    }

    /** Opens steps, named as the file spells them, in other ways than their settings would. Their hops stay. */
    public RunOptions opening(Map<String, Opener> byStep) {
        return with(copy -> copy.openers = Map.copyOf(byStep));
    }

    /**
     * Runs the steps that can be spread on a Spark master, given by its address or by the name of a cluster schema. Taps
     * hear nothing of rows that stay within the cluster. A run of only some steps is never clustered.
     */
    public RunOptions clustered(String master) {
        return with(copy -> copy.cluster = Optional.of(master));
    }

    public RunOptions asExcerpt(Excerpt of) {
        return with(copy -> copy.excerpt = of);
    }

    Optional<String> cluster() {
        return cluster.filter(_ -> lastStep.isEmpty() && replacements.isEmpty() && openers.isEmpty());
    }

    @Nullable
    Excerpt excerpt() {
        return excerpt;
    }

    Map<String, Opener> openers() {
        return openers;
    }

    public Variables variables() {
        return variables;
    }

    public Map<String, String> parameters() {
        return parameters;
    }

    Map<String, String> queryValues() {
        return queryValues;
    }

    public LogLevel logLevel() {
        return logLevel;
    }

    public Caller caller() {
        return caller;
    }

    public Consumer<LogLine> logSink() {
        return logSink;
    }

    int batchSize() {
        return batchSize;
    }

    int cores() {
        return cores;
    }

    MemoryBudget budget() {
        return budget;
    }

    Optional<String> lastStep() {
        return lastStep;
    }

    boolean preview() {
        return preview;
    }

    boolean isHeld() {
        return held;
    }

    OutputStream servletOutput() {
        return servletOutput.orElse(System.out);
    }

    public boolean safeMode() {
        return safeMode;
    }

    List<Tap> taps() {
        return taps;
    }

    Map<String, Operator> replacements() {
        return replacements;
    }

    private RunOptions with(Consumer<RunOptions> change) {
        try {
            RunOptions copy = (RunOptions) clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
