package dev.ladle.steps.lookup;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.Procedure;
import dev.ladle.engine.database.SqlText;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

@Step(
        id = "DBProc",
        title = "Call DB procedure",
        folder = Folder.LOOKUP,
        help = "Calls a stored procedure or function for each row, or once if no hop enters, and adds what it returns.")
public record CallProcedure(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, required = true)
        String connection,

        @Setting(tag = "procedure", label = "Procedure", kind = Kind.VARIABLE_TEXT, required = true)
        String procedure,

        @Setting(
                tag = "auto_commit",
                label = "Commit each call",
                absent = "Y",
                help = "Otherwise all calls are committed at the end, or none.")
        boolean commitsEach,

        @Setting(
                tag = "result/name",
                label = "Result field",
                kind = Kind.NEW_FIELD,
                initial = "result",
                help = "For a function's result. Leave it empty for a procedure.")
        String resultField,

        @Setting(tag = "result/type", label = "Result type", initial = "Number", appliesIf = "resultField")
        ValueType resultType,

        @Setting(tag = "lookup/arg", label = "Parameters") List<Argument> arguments)
        implements StepSettings {

    public enum Direction implements AnnotatedChoice {
        @Option(code = "IN", label = "In")
        IN,
        @Option(code = "OUT", label = "Out")
        OUT,
        @Option(code = "INOUT", label = "In and out")
        IN_OUT
    }

    /** A field that is sent, one that is added, or one that is sent and then replaced. */
    public record Argument(
            @Setting(tag = "name", label = "Field", kind = Kind.ANY_FIELD)
            String field,

            @Setting(tag = "direction", label = "Direction") Direction direction,

            @Setting(tag = "type", label = "Type", help = "Of the value that comes back.")
            ValueType type) {}

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main());
    }

    private Schema output(Schema input) {
        return input.plus(returning().stream()
                .filter(argument -> argument.direction() == Direction.OUT)
                .map(argument -> Field.of(argument.field(), argument.type()))
                .toList());
    }

    /** One for each marker of the call. */
    private List<Argument> withResult() {
        Stream<Argument> result =
                resultField.isEmpty() ? Stream.of() : Stream.of(new Argument(resultField, Direction.OUT, resultType));
        return Stream.concat(result, arguments.stream()).toList();
    }

    private List<Argument> returning() {
        return withResult().stream()
                .filter(argument -> argument.direction() != Direction.IN)
                .toList();
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public Operator open(StepContext context) {
        List<Procedure.Marker> markers = withResult().stream()
                .map(argument -> new Procedure.Marker(
                        argument.direction() != Direction.OUT,
                        argument.direction() == Direction.IN ? null : argument.type()))
                .toList();
        String name = SqlText.withoutParameters(procedure, context.variables()).strip();
        Procedure called = new Procedure(
                Database.of(context, connection), name, !resultField.isEmpty(), markers, commitsEach, context);
        List<String> sent = arguments.stream()
                .filter(argument -> argument.direction() != Direction.OUT)
                .map(Argument::field)
                .toList();
        Conversions conversions = Conversions.of(context.variables());
        return Operator.inOrder((in, out) -> {
            Iterable<Batch> batches = in.isConnected() ? in : List.of(new Batch(Schema.EMPTY, 1));
            for (Batch rows : batches) {
                int[] columns = rows.schema().require(sent);
                RowErrors errors = new RowErrors().coded("DBP001");
                Batch returned = called.call(
                        rows.select(rows.schema().select(columns), columns).parsed(errors), errors);
                out.emit(rows, merged(rows, returned, conversions, errors), errors);
            }
            called.commit();
        });
    }

    private Batch merged(Batch rows, Batch returned, Conversions conversions, RowErrors errors) {
        List<Argument> returning = returning();
        List<Column> added = new ArrayList<>();
        Batch changed = rows;
        for (int index = 0; index < returning.size(); index++) {
            Argument argument = returning.get(index);
            if (argument.direction() == Direction.OUT) {
                added.add(returned.stored(index));
            } else {
                Field field = rows.schema().field(argument.field());
                Converter toOwnType = conversions.converter(field.withType(argument.type()), field.type());
                changed = changed.with(
                        rows.schema().require(argument.field()), toOwnType.convert(returned.stored(index), errors));
            }
        }
        return changed.plus(output(rows.schema()), added.toArray(Column[]::new));
    }
}
