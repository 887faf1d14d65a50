package dev.ladle.steps.joins;

import dev.ladle.engine.condition.Condition;
import dev.ladle.engine.condition.Conditions;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.RowTest;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.JoinsInputs;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.transform.SpillFolder;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

@Step(
        id = "JoinRows",
        title = "Join rows (cartesian product)",
        folder = Folder.JOINS,
        inert = {"prefix", "cache_size"},
        help =
                "Combines every row of each input with every row of the others, and keeps the combinations that meet a condition.")
public record JoinRows(
        @Setting(
                tag = "main",
                label = "Main step",
                kind = Kind.OTHER_STEP,
                help = "Its fields come first, and its rows are not held. Empty for the first hop.")
        String main,

        @Setting(tag = "directory", label = "Temporary folder", kind = Kind.FOLDER, help = SpillFolder.HELP)
        String directory,

        @Setting(tag = "compare/condition", label = "Condition", section = "Condition")
        Condition condition)
        implements StepSettings, JoinsInputs {

    @Override
    public Schema output(StepInputs inputs) {
        Schema joined = Schema.EMPTY;
        for (String source : mainFirst(inputs.sources())) {
            joined = joined.plus(inputs.from(source).fields());
        }
        return joined;
    }

    private List<String> mainFirst(List<String> sources) {
        return Stream.concat(sources.stream().filter(main::equalsIgnoreCase), sources.stream())
                .distinct()
                .toList();
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public List<Finding> check() {
        return condition.fields().isEmpty() ? List.of() : Conditions.check(condition);
    }

    @Override
    public Operator open(StepContext context) {
        SpillFolder.use(directory, context);
        List<String> sources = mainFirst(context.transformation().previousSteps(context.name()));
        Functions functions = Functions.of(context.variables());
        return Operator.inOrder((in, out) -> {
            if (sources.isEmpty()) {
                return;
            }
            Schema schema = Schema.EMPTY;
            ReplayedRows held = context.own(new ReplayedRows(context.memory(), context.batchSize()));
            held.add(new Batch(schema, 1));
            for (String source : sources.subList(1, sources.size()).reversed()) {
                Input input = in.from(source);
                Schema wider = input.schema().plus(schema.fields());
                ReplayedRows product = context.own(new ReplayedRows(context.memory(), context.batchSize()));
                multiply(input, held, wider, context, pairs -> product.add(pairs.get()));
                held = product;
                schema = wider;
            }
            Input first = in.from(sources.getFirst());
            Schema output = Schema.EMPTY;
            for (String source : sources) {
                output = output.plus(in.from(source).schema().fields());
            }
            RowTest test = condition.fields().isEmpty() || held.read().next() == null
                    ? null
                    : Conditions.bind(condition, output, functions);
            multiply(
                    first,
                    held,
                    output,
                    context,
                    pairs -> out.emitLater(
                            emitter -> emitter.emit(test == null ? pairs.get() : matching(pairs.get(), test))));
        });
    }

    private static Batch matching(Batch pairs, RowTest test) {
        RowErrors errors = new RowErrors();
        Batch kept = test.select(pairs, errors).from(pairs);
        errors.throwFirst();
        return kept;
    }

    /** Each left row with all right rows, in order, as work that makes about one batch each. */
    private static void multiply(
            Input left, ReplayedRows right, Schema output, StepContext context, Consumer<Supplier<Batch>> products) {
        Source<Batch> peek = right.read();
        Batch some = peek.next();
        if (some == null) {
            return;
        }
        int atOnce = peek.next() == null ? Math.max(1, context.batchSize() / some.size()) : 1;
        for (Batch rows : left) {
            for (int from = 0; from < rows.size(); from += atOnce) {
                Batch part = rows.slice(from, Math.min(rows.size(), from + atOnce));
                context.checkpoint();
                right.read().forEach(others -> products.accept(() -> product(part, others, output)));
            }
        }
    }

    private static Batch product(Batch left, Batch right, Schema output) {
        int[] lefts = new int[left.size() * right.size()];
        int[] rights = new int[lefts.length];
        Arrays.setAll(lefts, i -> i / right.size());
        Arrays.setAll(rights, i -> i % right.size());
        return left.take(lefts).plus(output, right.take(rights));
    }
}
