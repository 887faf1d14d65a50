package dev.ladle.steps.files;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Runs a step that acts outside the run once for each row. No row is acted on after one that fails the step.
 *
 * @param read the fields whose texts the work is given, with an empty text for null
 */
public record EachRow(StepContext context, String errorCode, List<String> read, List<Field> added, Work work)
        implements Operator.InOrder {

    /** Gives the values of the added fields. A LadleException or an IOException fails this row alone. */
    @FunctionalInterface
    public interface Work {
        List<? extends @Nullable Object> run(List<String> texts) throws IOException, InterruptedException;
    }

    /** Work that adds no fields, and asks for the row's texts by the names of their fields. */
    @FunctionalInterface
    public interface NamedWork {
        void run(UnaryOperator<String> row) throws IOException;
    }

    /** For steps with many optional fields: one that is not set has an empty text. Bytes would not survive as text. */
    public static Operator byName(StepContext context, String errorCode, List<String> fields, NamedWork work) {
        List<String> read = fields.stream().filter(field -> !field.isEmpty()).toList();
        EachRow eachRow = new EachRow(context, errorCode, read, List.of(), texts -> {
            work.run(field -> field.isEmpty() ? "" : texts.get(read.indexOf(field)));
            return List.of();
        });
        return Operator.inOrder((in, out) -> {
            for (Field field : in.schema().fields()) {
                if (field.type() == ValueType.BINARY && read.contains(field.name())) {
                    throw new LadleException("The field '" + field.name() + "' is Binary, and this step reads text.");
                }
            }
            eachRow.run(in, out);
        });
    }

    @Override
    public void run(Input in, Output out) throws InterruptedException {
        Conversions conversions = Conversions.of(context.variables());
        Schema output = in.schema().plus(added);
        for (Batch rows : in) {
            int[] columns = rows.schema().require(read);
            for (int index = 0; index < rows.size(); index++) {
                context.checkpoint();
                act(rows.slice(index, index + 1), columns, conversions, output, out);
            }
        }
    }

    private void act(Batch row, int[] columns, Conversions conversions, Schema output, Output out)
            throws InterruptedException {
        BatchBuilder values = new BatchBuilder(new Schema(added), 1);
        try {
            values.addRow(work.run(Arrays.stream(columns)
                    .mapToObj(column -> Objects.requireNonNullElse(
                            conversions.format(row.schema().field(column), row.value(column, 0)), ""))
                    .toList()));
        } catch (LadleException | IOException | UncheckedIOException e) {
            context.checkpoint();
            RowErrors errors = new RowErrors().coded(errorCode);
            errors.add(0, read.getFirst(), LadleException.describe(e));
            out.reject(row, errors);
            return;
        }
        out.emit(row.plus(output, values.build()));
    }
}
