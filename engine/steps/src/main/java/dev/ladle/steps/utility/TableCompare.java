package dev.ladle.steps.utility;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.step.Emitter;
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
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Step(
        id = "TableCompare",
        title = "Table compare",
        folder = Folder.UTILITY,
        help = "Compares the two tables that each row names and adds counts. Each difference goes down the error hop.")
public record TableCompare(
        @Setting(
                tag = "reference_connection",
                label = "Connection",
                kind = Kind.CONNECTION,
                required = true,
                tab = "Tables",
                section = "Reference table")
        String referenceConnection,

        @Setting(tag = "reference_schema_field", label = "Schema field", kind = Kind.FIELD)
        String referenceSchemaField,

        @Setting(tag = "reference_table_field", label = "Table field", kind = Kind.FIELD, required = true)
        String referenceTableField,

        @Setting(
                tag = "compare_connection",
                label = "Connection",
                kind = Kind.CONNECTION,
                required = true,
                section = "Compared table")
        String compareConnection,

        @Setting(tag = "compare_schema_field", label = "Schema field", kind = Kind.FIELD)
        String compareSchemaField,

        @Setting(tag = "compare_table_field", label = "Table field", kind = Kind.FIELD, required = true)
        String compareTableField,

        @Setting(
                tag = "key_fields_field",
                label = "Key columns field",
                kind = Kind.FIELD,
                required = true,
                section = "Columns",
                help = "It holds names with commas between them.")
        String keysField,

        @Setting(tag = "exclude_fields_field", label = "Ignored columns field", kind = Kind.FIELD)
        String ignoredField,

        @Setting(tag = "", label = "Counts", tab = "Results", section = "Added counts")
        Counts counts,

        @Setting(
                tag = "key_description_field",
                label = "Key field",
                kind = Kind.FIELD,
                section = "Input fields that describe a difference")
        String keyField,

        @Setting(tag = "value_reference_field", label = "Reference value field", kind = Kind.FIELD)
        String referenceValueField,

        @Setting(tag = "value_compare_field", label = "Compared value field", kind = Kind.FIELD)
        String compareValueField)
        implements StepSettings {

    private static final int COUNT_LENGTH = 9;

    public record Counts(
            @Setting(
                    tag = "nr_errors_field",
                    label = "All differences",
                    kind = Kind.NEW_FIELD,
                    initial = "nrErrors",
                    required = true)
            String errors,

            @Setting(
                    tag = "nr_records_reference_field",
                    label = "Reference rows",
                    kind = Kind.NEW_FIELD,
                    initial = "nrRecordsReferenceTable",
                    required = true)
            String referenceRows,

            @Setting(
                    tag = "nr_records_compare_field",
                    label = "Compared rows",
                    kind = Kind.NEW_FIELD,
                    initial = "nrRecordsCompareTable",
                    required = true)
            String comparedRows,

            @Setting(
                    tag = "nr_errors_left_join_field",
                    label = "Only in the reference",
                    kind = Kind.NEW_FIELD,
                    initial = "nrErrorsLeftJoin",
                    required = true)
            String missing,

            @Setting(
                    tag = "nr_errors_inner_join_field",
                    label = "With other values",
                    kind = Kind.NEW_FIELD,
                    initial = "nrErrorsInnerJoin",
                    required = true)
            String changed,

            @Setting(
                    tag = "nr_errors_right_join_field",
                    label = "Only in the compared",
                    kind = Kind.NEW_FIELD,
                    initial = "nrErrorsRightJoin",
                    required = true)
            String extra) {

        Schema fields() {
            return new Schema(Stream.of(errors, referenceRows, comparedRows, missing, changed, extra)
                    .map(name -> Field.of(name, ValueType.INTEGER).withSize(COUNT_LENGTH, -1))
                    .toList());
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return rejected(inputs).plus(counts.fields().fields());
    }

    @Override
    public Schema rejected(StepInputs inputs) {
        return described(new BatchBuilder(inputs.main(), 0).build(), List.of()).schema();
    }

    /** The rows with the three describing fields set to these texts, or to null if there are none. */
    private Batch described(Batch rows, List<String> texts) {
        List<String> fields = List.of(keyField, referenceValueField, compareValueField);
        Batch described = rows;
        for (int index = 0; index < fields.size(); index++) {
            int column = rows.schema().indexOf(fields.get(index));
            if (column >= 0) {
                Field field = rows.schema().field(column);
                described = described
                        .with(
                                column,
                                Column.repeat(
                                        ValueType.STRING, index < texts.size() ? texts.get(index) : null, rows.size()))
                        .as(described.schema().with(column, field.withType(ValueType.STRING)));
            }
        }
        return described;
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.QUERIES);
    }

    @Override
    public List<Finding> check() {
        return List.of(
                Finding.difference(
                        "A row that only the reference table has always counts as a left join error, and the reverse as a right one."));
    }

    @Override
    public Operator open(StepContext context) {
        Database reference = Database.of(context, referenceConnection);
        Database compared = Database.of(context, compareConnection);
        Conversions conversions = Conversions.of(context.variables());
        return Operator.oneAtATime(input -> {
            input.require(Stream.of(keyField, referenceValueField, compareValueField)
                    .filter(name -> !name.isEmpty())
                    .toList());
            Schema output = described(new BatchBuilder(input, 0).build(), List.of())
                    .schema()
                    .plus(counts.fields().fields());
            return (rows, out) -> {
                for (int index = 0; index < rows.size(); index++) {
                    Batch row = rows.slice(index, index + 1);
                    UnaryOperator<String> text =
                            field -> field.isEmpty() ? "" : conversions.text(row, input.require(field), 0);
                    List<@Nullable Long> found = new TableComparison(
                                    context, difference -> report(row, difference, out))
                            .count(
                                    new TableComparison.Table(
                                            reference,
                                            text.apply(referenceSchemaField),
                                            text.apply(referenceTableField)),
                                    new TableComparison.Table(
                                            compared, text.apply(compareSchemaField), text.apply(compareTableField)),
                                    names(text.apply(keysField)),
                                    names(text.apply(ignoredField)));
                    out.emit(described(row, List.of())
                            .plus(
                                    output,
                                    new BatchBuilder(counts.fields(), 1)
                                            .addRow(found)
                                            .build()));
                }
            };
        });
    }

    private void report(Batch row, TableComparison.Difference difference, Emitter out) {
        RowErrors errors = new RowErrors().coded(difference.code()).verbatim();
        errors.add(0, difference.column(), difference.message());
        out.reject(described(row, difference.texts()), errors);
    }

    private static List<String> names(String list) {
        return Arrays.stream(list.split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }
}
