package dev.ladle.steps.javascript;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.script.RowFunction;
import dev.ladle.steps.script.StepRows;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Script;
import org.mozilla.javascript.Scriptable;
import org.pentaho.di.compatibility.Row;
import org.pentaho.di.core.row.RowDataUtil;
import org.pentaho.di.trans.step.BaseStep;

/** Runs a step's scripts on one row after another in one scope, where variables last from row to row. */
final class SerialScript {
    private final Program program;
    private final StepContext context;
    private final StepRows rows;
    private final BaseStep step;
    private final ScriptScope scope;
    private final Map<String, Database> databases = new HashMap<>();
    private @Nullable Object[] current = new Object[0];
    private boolean hasStatus;

    /** What is known once the fields are. */
    private record Bound(Schema input, Schema output, List<Integer> named, boolean namesRow, int[] places) {}

    SerialScript(Program program, StepContext context) {
        this.program = program;
        this.context = context;
        rows = new StepRows(context, input -> program.output(input, Conversions.of(context.variables())));
        step = new BaseStep(rows);
        scope = new ScriptScope(rows.variables(), context.log(), context::checkpoint);
    }

    /** As in Kettle, no script runs if no row comes, and the start script sees the first row. */
    void run(Input in, Output out) {
        rows.connect(in, out);
        StepRows.Reader reader = rows.input();
        @Nullable Object[] row = reader.next();
        if (row == null) {
            return;
        }
        try (Context engine = scope.enter()) {
            Bound bound = bind(in.schema());
            Script script = scope.guarded(() ->
                    engine.compileString(program.main().text(), program.main().name(), 1, null));
            show(bound, row);
            program.start().ifPresent(code -> scope.guarded(() -> scope.load(code)));
            for (; row != null; row = reader.next()) {
                Status status = process(bound, row, () -> script.exec(engine, scope.globals(), scope.globals()));
                if (status == Status.ERROR || step.getErrors() > 0) {
                    rows.flush();
                    throw new LadleException("Row " + rows.read() + ": the script ended the run with an error.");
                }
                if (status == Status.ABORT) {
                    rows.flush();
                    context.stopRun(false);
                    return;
                }
            }
            program.end().ifPresent(code -> scope.guarded(() -> scope.load(code)));
        }
        rows.flush();
    }

    private Bound bind(Schema input) {
        Status.define(scope);
        defineFunctions(scope.library());
        program.tabs().forEach(tab -> scope.put(tab.name(), tab.text()));
        scope.put("_step_", step);
        scope.put("_TransformationName_", context.transformation().name());
        scope.put("rowMeta", step.getInputRowMeta());
        String code = Stream.concat(
                        program.tabs().stream().map(ScriptScope.Code::text),
                        program.outcomes().stream().map(Program.Outcome::variable))
                .collect(Collectors.joining("\n"));
        boolean hidesCode = RowFunction.mentions(code, "eval") || RowFunction.mentions(code, "LoadScriptFile");
        List<Integer> named =
                hidesCode ? IntStream.range(0, input.size()).boxed().toList() : RowFunction.fieldsNamedIn(code, input);
        return new Bound(
                input,
                step.getOutputRowMeta().schema(),
                named,
                hidesCode || RowFunction.mentions(code, "row"),
                program.places(input));
    }

    /** Gives the script a row; in compatibility mode, as the values that are returned. */
    private @Nullable Row show(Bound bound, @Nullable Object[] row) {
        current = RowDataUtil.resizeArray(row, bound.output().size());
        Row old = program.compatible() ? new Row(bound.input(), row) : null;
        if (bound.namesRow()) {
            scope.put("row", old == null ? current : old);
        }
        for (int index : bound.named()) {
            scope.put(bound.input().field(index).name(), old == null ? copied(row[index]) : old.getValue(index));
        }
        return old;
    }

    /** So that a script which changes a date changes only its variable, as on all cores. */
    @SuppressWarnings("JavaUtilDate") // Scripts are given Kettle's dates.
    private static @Nullable Object copied(@Nullable Object value) {
        return value instanceof Date date ? date.clone() : value;
    }

    private Status process(Bound bound, @Nullable Object[] row, Supplier<@Nullable Object> script) {
        try {
            Row old = show(bound, row);
            scope.guarded(script);
            // Kettle heeds the status only if the first row has set it.
            hasStatus |= rows.read() - rows.rejected() == 1 && !Scriptable.NOT_FOUND.equals(scope.get(Program.STATUS));
            Status status = hasStatus ? Status.of(scope.get(Program.STATUS)) : Status.CONTINUE;
            if (status == Status.CONTINUE) {
                rows.put("", bound.output(), outcome(bound, old));
            }
            return status;
        } catch (LadleException | RhinoException e) {
            context.checkpoint();
            rows.rejectCurrent(LadleException.describe(e), Program.ERROR_CODE);
            return Status.SKIP;
        }
    }

    private @Nullable Object[] outcome(Bound bound, @Nullable Row old) {
        for (int i = 0; old != null && i < old.size(); i++) {
            current[i] = old.getValue(i).as(bound.input().field(i).type());
        }
        for (int i = 0; i < bound.places().length; i++) {
            Program.Outcome outcome = program.outcomes().get(i);
            try {
                current[bound.places()[i]] = outcome.toField(scope.get(outcome.variable()));
            } catch (LadleException e) {
                throw new LadleException("field '" + outcome.name() + "': " + e.getMessage(), e);
            }
        }
        return current;
    }

    private void defineFunctions(Library library) {
        library.define("getInputRowMeta", 0, 0, _ -> step.getInputRowMeta());
        library.define("getOutputRowMeta", 0, 0, _ -> step.getOutputRowMeta());
        library.define("createRowCopy", 1, 1, given -> RowDataUtil.createResizedCopy(current, given.whole(0)));
        library.action("putRow", 1, 1, given -> put(JsValues.unwrapped(given.get(0))));
        library.define("fireToDB", 2, 2, given -> query(given.text(0), given.text(1)));
        library.define("getProcessCount", 1, 1, given -> switch (given.code(0)) {
            case "r" -> step.getLinesRead();
            case "w" -> step.getLinesWritten();
            case "e" -> step.getLinesRejected();
            case "i" -> step.getLinesInput();
            case "o" -> step.getLinesOutput();
            case "u" -> step.getLinesUpdated();
            default -> 0L;
        });
        library.action("LoadScriptFromTab", 1, Library.ANY, given -> {
            for (int i = 0; i < given.count(); i++) {
                String name = given.text(i);
                scope.load(program.tabs().stream()
                        .filter(tab -> tab.name().equals(name))
                        .findFirst()
                        .orElseThrow(() -> new LadleException("there is no script named '" + name + "'")));
            }
        });
    }

    private void put(@Nullable Object array) {
        Schema output = step.getOutputRowMeta().schema();
        if (!((array instanceof NativeArray list ? list.toArray() : array) instanceof Object[] given)) {
            throw new LadleException("a row is an array");
        }
        @Nullable Object[] row = new Object[Math.min(given.length, output.size())];
        Arrays.setAll(
                row, index -> JsValues.toField(given[index], output.field(index).type()));
        rows.put("", output, row);
    }

    private Object[][] query(String connection, String sql) {
        return databases
                .computeIfAbsent(connection, name -> Database.of(context, name))
                .call(session -> {
                    List<Object[]> found = new ArrayList<>();
                    try (Statement statement =
                            session.running(session.connection().createStatement())) {
                        ResultSet result = statement.execute(sql) ? statement.getResultSet() : null;
                        while (result != null && result.next()) {
                            Object[] row = new Object[result.getMetaData().getColumnCount()];
                            for (int i = 0; i < row.length; i++) {
                                row[i] = result.getObject(i + 1);
                            }
                            found.add(row);
                        }
                    }
                    return found.toArray(Object[][]::new);
                });
    }
}
