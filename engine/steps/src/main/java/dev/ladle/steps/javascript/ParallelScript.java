package dev.ladle.steps.javascript;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Emitter;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.script.JavaValues;
import dev.ladle.steps.script.ScriptVariables;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Script;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;

/** A stateless script as a function from the fields that it names to its outcomes. Each thread borrows a scope. */
final class ParallelScript implements Operator.Kernel {
    /** A function that returns its arguments as they are, which costs far less than an array of the script's. */
    private static final String GIVE = "$giveOutcomes";

    private final Program program;
    private final StepContext context;
    private final Conversions conversions;
    private final ScriptScope.Code function;
    private final Schema output;
    private final int[] fields;
    private final ValueType[] types;
    private final int[] places;
    private final boolean loops;
    private final Queue<Worker> idle = new ConcurrentLinkedQueue<>();
    private @Nullable Script compiled;

    private record Worker(ScriptScope scope, Function function, Function give) {}

    ParallelScript(Program program, Statelessness proof, Schema input, StepContext context) {
        this.program = program;
        this.context = context;
        conversions = Conversions.of(context.variables());
        output = program.output(input, conversions);
        loops = proof.loops();
        places = program.places(input);
        fields = proof.fieldsUsed().stream().mapToInt(input.names()::indexOf).toArray();
        types = Arrays.stream(fields)
                .mapToObj(index -> input.field(index).type())
                .toArray(ValueType[]::new);
        // The heading shares the script's first line, so that its line numbers hold.
        function = new ScriptScope.Code(
                program.main().name(),
                "(function ("
                        + proof.fieldsUsed().stream().map(name -> name + ",").collect(Collectors.joining()) + GIVE
                        + ") {"
                        + proof.undeclared().stream()
                                .map(name -> "var " + name + ";")
                                .collect(Collectors.joining())
                        + program.main().text()
                        + program.outcomes().stream()
                                .map(Program.Outcome::variable)
                                .collect(Collectors.joining(",", "\n;return " + GIVE + "(", ");})")));
    }

    @Override
    public void apply(Batch rows, Emitter out) {
        Worker worker = Objects.requireNonNullElseGet(idle.poll(), this::newWorker);
        RowErrors errors = new RowErrors().coded(Program.ERROR_CODE);
        Column[] inputs = Arrays.stream(fields)
                .mapToObj(index -> rows.column(index, errors))
                .toArray(Column[]::new);
        ColumnBuilder[] results = program.outcomes().stream()
                .map(outcome -> ColumnBuilder.of(outcome.type(), rows.size()))
                .toArray(ColumnBuilder[]::new);
        try (Context engine = worker.scope().enter()) {
            // Entering the script engine once for the batch spares doing so for each row.
            Scriptable globals = worker.scope().globals();
            ScriptRuntime.doTopCall(
                    (_, _, _, _) -> {
                        for (int row = 0; row < rows.size(); row++) {
                            boolean wanted = errors.isEmpty()
                                    || (out.hasErrorHop() && !errors.has(row))
                                    || row < errors.first().row();
                            collect(wanted ? call(worker, engine, inputs, row, errors) : null, results, row, errors);
                        }
                        return results;
                    },
                    engine,
                    globals,
                    globals,
                    ScriptRuntime.emptyArgs,
                    false);
        }
        idle.add(worker);
        Column[] columns = new Column[output.size()];
        for (int i = 0; i < rows.schema().size(); i++) {
            columns[i] = rows.stored(i);
        }
        for (int i = 0; i < places.length; i++) {
            columns[places[i]] = results[i].build();
        }
        out.emit(rows, new Batch(output, rows.size(), columns), errors);
    }

    private Worker newWorker() {
        ScriptScope scope =
                new ScriptScope(new ScriptVariables(context, Optional.empty()), context.log(), context::checkpoint);
        try (Context engine = scope.enter()) {
            return new Worker(
                    scope,
                    (Function) scope.guarded(() -> compiled().exec(engine, scope.globals(), scope.globals())),
                    new LambdaFunction(scope.globals(), 0, (_, _, _, outcomes) -> outcomes));
        }
    }

    /** Once for all workers, so that the JIT too compiles it once. */
    private synchronized Script compiled() {
        if (compiled == null) {
            compiled = ScriptScope.compile(function, loops);
        }
        return compiled;
    }

    private @Nullable Object @Nullable [] call(
            Worker worker, Context engine, Column[] inputs, int row, RowErrors errors) {
        Scriptable globals = worker.scope().globals();
        @Nullable Object[] values = new Object[inputs.length + 1];
        values[inputs.length] = worker.give();
        for (int i = 0; i < inputs.length; i++) {
            values[i] = JsValues.toScript(JavaValues.read(inputs[i], types[i], row), globals);
        }
        try {
            return (Object[]) worker.scope().guarded(() -> worker.function().call(engine, globals, globals, values));
        } catch (LadleException e) {
            errors.add(row, "", LadleException.describe(e));
            return null;
        }
    }

    private void collect(@Nullable Object @Nullable [] values, ColumnBuilder[] results, int row, RowErrors errors) {
        for (int i = 0; i < results.length; i++) {
            Program.Outcome outcome = program.outcomes().get(i);
            try {
                results[i].add(
                        values == null
                                ? null
                                : JavaValues.toEngine(
                                        JsValues.toField(values[i], outcome.type()), outcome.type(), conversions));
            } catch (LadleException | RhinoException e) {
                errors.add(row, outcome.name(), LadleException.describe(e));
                results[i].addNull();
            }
        }
    }
}
