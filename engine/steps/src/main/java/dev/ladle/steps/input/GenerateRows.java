package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.FieldTemplates;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.ConstantColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.transform.ConstantField;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

@Step(
        id = "RowGenerator",
        title = "Generate rows",
        folder = Folder.INPUT,
        help = "Puts out the same row a number of times, or at intervals until it is stopped.")
public record GenerateRows(
        @Setting(
                tag = "limit",
                label = "Number of rows",
                kind = Kind.VARIABLE_TEXT,
                initial = "10",
                appliesIf = "!neverEnding",
                required = true)
        String limit,

        @Setting(tag = "never_ending", label = "Never stop generating rows")
        boolean neverEnding,

        @Setting(
                tag = "interval_in_ms",
                label = "Interval in milliseconds",
                kind = Kind.VARIABLE_TEXT,
                initial = "5000",
                appliesIf = "neverEnding",
                help = "The wait between two rows. Empty for none.")
        String interval,

        @Setting(
                tag = "row_time_field",
                label = "Field for the row's time",
                kind = Kind.NEW_FIELD,
                initial = "now",
                appliesIf = "neverEnding")
        String rowTimeField,

        @Setting(
                tag = "last_time_field",
                label = "Field for the previous row's time",
                kind = Kind.NEW_FIELD,
                initial = "FiveSecondsAgo",
                appliesIf = "neverEnding")
        String lastTimeField,

        @Setting(tag = "fields/field", label = "Fields") List<ConstantField> fields)
        implements StepSettings {

    @Override
    public Schema output(StepInputs inputs) {
        return schema();
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public List<Finding> check() {
        return ConstantField.check(fields);
    }

    @Override
    public Operator open(StepContext context) {
        Conversions conversions = Conversions.of(context.variables());
        List<ConstantColumn> constants = ConstantField.named(fields)
                .map(field -> field.read(conversions::parse))
                .toList();
        // Variables stay as they are in the rows. A step that takes such a field as a URL fills them in.
        for (ConstantField field : fields) {
            if (field.value().contains("${")) {
                FieldTemplates.of(context)
                        .note(field.value(), context.variables().expandToParts(field.value()));
            }
        }
        String amount = context.expand(neverEnding ? interval : limit).strip();
        long count =
                neverEnding && amount.isEmpty() ? 0 : wholeNumber(neverEnding ? "interval" : "number of rows", amount);
        return Operator.inOrder((in, out) -> {
            // As in Kettle, a step before this one holds it back until its first row.
            in.next();
            if (neverEnding) {
                generateForever(constants, Duration.ofMillis(count), context, out);
            } else {
                generate(constants, count, context, out);
            }
        });
    }

    private void generate(List<ConstantColumn> constants, long count, StepContext context, Output out) {
        Schema schema = schema();
        for (long left = count; left > 0; left -= context.batchSize()) {
            int size = (int) Math.min(left, context.batchSize());
            context.checkpoint();
            out.emit(new Batch(schema, size, ConstantColumn.columns(constants, size)));
        }
    }

    private void generateForever(List<ConstantColumn> constants, Duration wait, StepContext context, Output out) {
        Schema schema = schema();
        int size = wait.isZero() ? context.batchSize() : 1;
        Instant previous = null;
        while (true) {
            context.checkpoint();
            Instant now = Instant.now();
            List<Column> columns = new ArrayList<>();
            if (!rowTimeField.isEmpty()) {
                columns.add(Column.repeat(ValueType.DATE, now, size));
            }
            if (!lastTimeField.isEmpty()) {
                ColumnBuilder earlier = ColumnBuilder.of(ValueType.DATE, size);
                for (int row = 0; row < size; row++) {
                    earlier.add(row == 0 ? previous : now);
                }
                columns.add(earlier.build());
            }
            columns.addAll(List.of(ConstantColumn.columns(constants, size)));
            out.emit(new Batch(schema, size, columns.toArray(Column[]::new)));
            previous = now;
            context.sleep(wait);
        }
    }

    private Schema schema() {
        Stream<Field> times = Stream.of(rowTimeField, lastTimeField)
                .filter(name -> neverEnding && !name.isEmpty())
                .map(name -> Field.of(name, ValueType.DATE));
        return Schema.EMPTY.plus(Stream.concat(
                        times,
                        ConstantField.named(fields)
                                .map(field -> field.definition().toField()))
                .toList());
    }

    private static long wholeNumber(String setting, String text) {
        if (!text.matches("\\+?\\d{1,18}")) {
            throw new LadleException(
                    "The " + setting + " must be a whole number, 0 or more, but is " + RowErrors.quote(text) + ".");
        }
        return Long.parseLong(text);
    }
}
