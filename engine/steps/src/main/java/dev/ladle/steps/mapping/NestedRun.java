package dev.ladle.steps.mapping;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.call.Handover;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.Stopped;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a transformation inside a step, which hands it rows and takes rows from it as they come. */
public final class NestedRun {
    private static final String FEEDER = "Rows from the calling step";

    private final StepContext context;
    private volatile @Nullable Running running;
    private volatile boolean stopping;

    public NestedRun(StepContext context) {
        this.context = context;
        context.onStop(() -> {
            stopping = true;
            Optional.ofNullable(running).ifPresent(Running::stop);
        });
    }

    public RunOptions options(Document called, Variables offered, Map<String, String> listed, boolean passAll) {
        RunOptions options = context.childOptions();
        Caller caller = context.caller();
        return options.caller(caller.calling(caller.previous(), caller.arguments()))
                .handing(Handover.toTransformation(called, offered, options.variables(), listed, passAll));
    }

    /** The fields that a step of a called transformation puts out; none if no step is named. */
    public static Schema fieldsOf(FlowReference reference, String step, Environment environment) {
        Transformation called = Flows.inFiles().plan(reference, environment).transformation();
        return step.isEmpty()
                ? Schema.EMPTY
                : Fields.of(called, RunVariables.of(called, environment.variables(), Map.of()))
                        .output(environment.expand(step));
    }

    /** Gives a step one more input, whose rows {@link #feeding} supplies. */
    public static Transformation withEntrance(Transformation called, String step) {
        return withFeeder(called, FEEDER, List.of(step), false);
    }

    /** Adds a step, to be replaced for the run, that deals its rows out to some steps or copies them to each. */
    static Transformation withFeeder(Transformation called, String feeder, List<String> steps, boolean copies) {
        Element root = called.root()
                .plus(Element.of("step")
                        .withText("name", feeder)
                        .withText("type", "Injector")
                        .withText("distribute", copies ? "N" : "Y"));
        for (String step : steps) {
            Element hop = Element.of("hop")
                    .withText("from", feeder)
                    .withText("to", called.requireStep(step).name())
                    .withText("enabled", "Y");
            root = root.update("order", order -> order.plus(hop));
        }
        return called.withRoot(root);
    }

    /** For a transformation {@link #withEntrance}. */
    public static RunOptions feeding(RunOptions options, StepNode entrance, Source<Batch> rows) {
        Source<Batch> arranged = StepTypes.installed().read(entrance).orElse(null) instanceof MappingInput input
                ? rows.map(batch -> input.arrange(batch, batch.schema()))
                : rows;
        return options.replacing(FEEDER, Operator.inOrder((_, child) -> arranged.forEach(child::emit)));
    }

    /** Sends on what a step of the nested run puts out. */
    public RunOptions reading(RunOptions options, String step, Output out) {
        return options.tapping(step, Port.OUTPUT, rows -> send(rows, "", out));
    }

    /** Waits for a run that has been started, and stops it if the step is stopped. */
    public <R extends Running, T> T await(R run, Function<R, T> waiting) {
        running = run;
        if (stopping) {
            run.stop();
        }
        T result = waiting.apply(run);
        context.checkpoint();
        return result;
    }

    /** Returns when the run has succeeded, and throws if it has not. */
    public RunResult run(Plan plan, RunOptions options) {
        RunResult result = await(plan.start(options), Run::await);
        result.failure().ifPresent(failure -> {
            throw new LadleException(
                    "In '" + plan.transformation().name() + "': " + failure.describe(), failure.cause());
        });
        if (!result.succeeded()) {
            throw new Stopped();
        }
        return result;
    }

    /** An output takes rows from one thread at a time. */
    synchronized void send(Batch rows, String target, Output out) {
        // Rows for the only next step go the usual way, so that each of its copies gets them all if this step copies.
        List<String> next = context.transformation().nextSteps(context.name());
        if (target.isEmpty() || (next.size() == 1 && next.getFirst().equalsIgnoreCase(target))) {
            out.emit(rows);
        } else {
            out.emitTo(target, rows);
        }
    }
}
