package dev.ladle.steps.transform;

import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.Regex;
import dev.ladle.engine.function.Splitting;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.regex.Pattern;

@Step(
        id = "SplitFieldToRows3",
        aliases = {"SplitFieldToRows", "SplitFieldToRows2"},
        title = "Split field to rows",
        folder = Folder.TRANSFORM,
        help = "Gives a row for each part of a String field, empty parts included.")
public record SplitFieldToRows(
        @Setting(tag = "splitfield", label = "Field to split", kind = Kind.FIELD, required = true)
        String field,

        @Setting(tag = "delimiter", label = "Delimiter", kind = Kind.VARIABLE_TEXT, initial = ";")
        String delimiter,

        @Setting(tag = "delimiter_is_regex", label = "The delimiter is a regular expression")
        boolean regex,

        @Setting(tag = "newfield", label = "New field", kind = Kind.NEW_FIELD, required = true)
        String result,

        @Setting(tag = "rownum", label = "Number the parts") boolean numbered,

        @Setting(
                tag = "rownum_field",
                label = "Number field",
                kind = Kind.NEW_FIELD,
                appliesIf = "numbered",
                required = true)
        String numberField,

        @Setting(tag = "resetrownumber", label = "Start from 1 in each row", initial = "Y", appliesIf = "numbered")
        boolean restart)
        implements StepSettings {

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main(), Functions.of(inputs.variables()));
    }

    private Schema output(Schema input, Functions functions) {
        Schema output = input.plus(Field.of(result, ValueType.STRING));
        return numbered
                ? output.plus(functions
                        .conversions()
                        .newField(functions.variables().expand(numberField), ValueType.INTEGER)
                        .withSize(10, 0))
                : output;
    }

    @Override
    public Traits traits() {
        return numbered && !restart ? Traits.IN_ORDER : Traits.ROW_BY_ROW;
    }

    @Override
    public List<Finding> check() {
        return delimiter.isEmpty() && !regex
                ? List.of(Finding.difference("With no delimiter each character gives a row. Kettle adds an empty one."))
                : List.of();
    }

    @Override
    public Operator open(StepContext context) {
        Functions functions = Functions.of(context.variables());
        String mark = context.expand(delimiter);
        Regex pattern = Regex.of(regex ? mark : Pattern.quote(mark), 0);
        // Only numbers that run on make the rows depend on one another, and then there is one caller.
        long[] partsBefore = {0};
        Operator.RowByRow split = input -> {
            Expression text = new FieldChanges(input, "", false).text(context.expand(field), functions);
            Schema output = output(input, functions);
            return (rows, out) -> {
                RowErrors errors = new RowErrors();
                TextColumn texts = (TextColumn) text.evaluate(rows, errors);
                Splitting parts = regex ? Splitting.at(texts, pattern, field, errors) : Splitting.at(texts, mark, "");
                errors.throwFirst(rows);
                out.emit(expand(rows, parts, output, partsBefore[0]));
                if (numbered && !restart) {
                    partsBefore[0] += parts.parts().size();
                }
            };
        };
        return traits() == Traits.ROW_BY_ROW ? split : Operator.oneAtATime(split);
    }

    private Batch expand(Batch rows, Splitting split, Schema output, long partsBefore) {
        int[] owners = new int[split.parts().size()];
        long[] numbers = new long[owners.length];
        for (int row = 0; row < rows.size(); row++) {
            for (int part = split.firsts()[row]; part < split.firsts()[row + 1]; part++) {
                owners[part] = row;
                numbers[part] = 1 + part + (restart ? -split.firsts()[row] : partsBefore);
            }
        }
        Batch repeated = rows.take(owners);
        return numbered
                ? repeated.plus(output, split.parts(), LongColumn.of(numbers))
                : repeated.plus(output, split.parts());
    }
}
