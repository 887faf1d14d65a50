package dev.ladle.steps.flow;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.CalledTransformation;
import dev.ladle.engine.call.CallsFlow;
import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Suggesting;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.mapping.NestedRun;
import dev.ladle.steps.transform.AddSequence;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

@Step(
        id = "SingleThreader",
        title = "Single threader",
        folder = Folder.FLOW,
        help = "Sends rows through another transformation in batches. Its sorts and groups end with each batch.",
        inert = "trans_object_id")
public record SingleThreader(
        @Setting(tag = "", label = "Transformation", tab = "Transformation")
        CalledTransformation callee,

        @Setting(
                tag = "inject_step",
                label = "Send rows to",
                kind = Kind.VARIABLE_TEXT,
                required = true,
                section = "Its steps")
        String entrance,

        @Setting(tag = "retrieve_step", label = "Take rows from", kind = Kind.VARIABLE_TEXT)
        String exit,

        @Setting(
                tag = "batch_size",
                label = "Rows",
                kind = Kind.VARIABLE_TEXT,
                initial = "100",
                section = "A batch ends after",
                help = "Empty or 0 for no limit. With an error hop, all rows of a batch that fails are rejected.")
        String batchSize,

        @Setting(
                tag = "batch_time",
                label = "Milliseconds",
                kind = Kind.VARIABLE_TEXT,
                help = "Empty or 0 for no limit.")
        String batchTime,

        @Setting(
                tag = "parameters/pass_all_parameters",
                label = "Pass on all variables",
                absent = "Y",
                tab = "Parameters")
        boolean passAll,

        @Setting(tag = "parameters/parameter", label = "Parameters")
        List<Listed> parameters)
        implements StepSettings, CallsFlow, Discovering, Suggesting {

    /** The steps that Kettle tells when a batch ends. To all others the batches are one stream. */
    private static final Set<String> ENDED_BY_BATCH =
            Set.of("SortRows", "GroupBy", "MemoryGroupBy", "Denormaliser", "JoinRows", "Unique");

    public record Listed(
            @Setting(tag = "name", label = "Name") String name,

            @Setting(tag = "value", label = "Value", kind = Kind.VARIABLE_TEXT)
            String value) {}

    @Override
    public FlowReference reference() {
        return callee.reference();
    }

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.discovered();
    }

    @Override
    public Schema discover(Environment environment) {
        return NestedRun.fieldsOf(reference(), exit, environment);
    }

    @Override
    public Set<String> suggested() {
        return Set.of("entrance", "exit");
    }

    @Override
    public List<String> suggest(String component, Optional<Object> row, Environment environment) {
        return Flows.inFiles().plan(reference(), environment).transformation().steps().stream()
                .map(StepNode::name)
                .toList();
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.CALLS);
    }

    @Override
    public List<Finding> check() {
        return hasLimit()
                ? List.of(
                        Finding.difference(
                                "If the called transformation sorts or groups, or this step has an error hop, its scripts start afresh with each batch."))
                : List.of();
    }

    @Override
    public List<String> problemsWith(Document called) {
        return called instanceof Transformation flow && hasLimit() && heedsBatches(flow)
                ? unfitForBatches(flow)
                : List.of();
    }

    @Override
    public Operator open(StepContext context) {
        Transformation called =
                context.caller().flows().plan(reference(), context).transformation();
        StepNode first = called.requireStep(context.expand(entrance));
        String last =
                exit.isEmpty() ? "" : called.requireStep(context.expand(exit)).name();
        boolean batched = context.hasErrorHop() || heedsBatches(called);
        long size = batched ? context.wholeNumber("batch size", batchSize, 0) : 0;
        Duration time = Duration.ofMillis(batched ? context.wholeNumber("batch time", batchTime, 0) : 0);
        List<String> unfit = size > 0 || time.isPositive() ? unfitForBatches(called) : List.of();
        if (!unfit.isEmpty()) {
            throw new LadleException(String.join(" ", unfit));
        }
        Map<String, String> listed = new HashMap<>();
        parameters.forEach(
                parameter -> listed.put(parameter.name(), context.variables().expandMarked(parameter.value())));
        Plan plan = Plan.of(NestedRun.withEntrance(called, first.name()));
        NestedRun nested = new NestedRun(context);
        return Operator.inOrder((in, out) -> {
            RunOptions plain = nested.options(called, context.variables(), listed, passAll);
            RunOptions options = last.isEmpty() ? plain : nested.reading(plain, last, out);
            Portions portions = new Portions(in, size, time);
            while (portions.beginNext()) {
                runBatch(portions, rows -> nested.run(plan, NestedRun.feeding(options, first, rows)), context, out);
            }
        });
    }

    private static void runBatch(Source<Batch> batch, Consumer<Source<Batch>> run, StepContext context, Output out) {
        if (!context.hasErrorHop()) {
            run.accept(batch);
            return;
        }
        BatchQueue waiting = new BatchQueue(context.memory());
        BatchQueue kept = new BatchQueue(context.memory());
        for (Batch rows : batch) {
            waiting.add(rows);
            kept.add(rows);
        }
        try {
            run.accept(waiting);
        } catch (LadleException e) {
            for (Batch rows : kept) {
                RowErrors errors = new RowErrors().coded("STR-001");
                for (int row = 0; row < rows.size(); row++) {
                    errors.add(row, "", LadleException.describe(e));
                }
                out.reject(rows, errors);
            }
        }
        waiting.forEach(_ -> {});
        kept.forEach(_ -> {});
    }

    private boolean hasLimit() {
        return Stream.of(batchSize, batchTime).anyMatch(limit -> !limit.strip().matches("0*"));
    }

    private static boolean heedsBatches(Transformation called) {
        return called.steps().stream().anyMatch(step -> called.runs(step) && ENDED_BY_BATCH.contains(step.type()));
    }

    /** Each batch is a run of its own, in which these steps would silently start again. */
    private static List<String> unfitForBatches(Transformation called) {
        return called.steps().stream()
                .filter(called::runs)
                .filter(step -> StepTypes.installed()
                        .read(step)
                        .filter(settings -> settings instanceof AddSequence
                                || !References.named(settings, Kind.OUTPUT_FILE).isEmpty())
                        .isPresent())
                .map(step -> "The step '" + step.name() + "' of '" + called.name()
                        + "' would start again with each batch. Put it after the Single threader.")
                .toList();
    }
}
