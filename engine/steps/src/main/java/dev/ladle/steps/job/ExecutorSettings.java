package dev.ladle.steps.job;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.Optional;

/** What Transformation executor and Job executor have in common. */
public record ExecutorSettings(
        @Setting(tag = "parameters/variablemapping", label = "Parameters", tab = "Parameters")
        List<Listed> parameters,

        @Setting(tag = "parameters/inherit_all_vars", label = "Pass on all variables", initial = "Y")
        boolean passAll,

        @Setting(
                tag = "group_size",
                label = "Rows for each run",
                kind = Kind.VARIABLE_TEXT,
                initial = "1",
                tab = "Row grouping",
                help = "0 means all rows. Leave it empty to group by field or by time.")
        String groupSize,

        @Setting(tag = "group_field", label = "Field to group by", kind = Kind.ANY_FIELD)
        String groupField,

        @Setting(tag = "group_time", label = "Time to group by (ms)", kind = Kind.VARIABLE_TEXT)
        String groupTime,

        @Setting(
                tag = "execution_result_target_step",
                label = "Send the outcome to",
                kind = Kind.TARGET_STEP,
                tab = "Outcome")
        String outcomeTarget,

        @Setting(tag = "", label = "Fields") ExecutionFields outcome,

        @Setting(
                tag = "result_rows_target_step",
                label = "Send the result rows to",
                kind = Kind.TARGET_STEP,
                tab = "Result rows")
        String rowsTarget,

        @Setting(
                tag = "result_rows_field",
                label = "Fields",
                help = "For the designer. The rows bring their own fields.")
        List<ResultField> rowFields,

        @Setting(
                tag = "result_files_target_step",
                label = "Send the result files to",
                kind = Kind.TARGET_STEP,
                tab = "Result files")
        String filesTarget,

        @Setting(
                tag = "result_files_file_name_field",
                label = "File name field",
                kind = Kind.NEW_FIELD,
                absent = "FileName")
        String fileField) {

    public record Listed(
            @Setting(tag = "variable", label = "Parameter or variable")
            String name,

            @Setting(tag = "field", label = "From the field", kind = Kind.FIELD)
            String field,

            @Setting(tag = "input", label = "Otherwise", kind = Kind.VARIABLE_TEXT)
            String value) {}

    /** Empty for a step that is none of the three targets. */
    public Optional<Schema> fieldsFor(String target) {
        if (target.equalsIgnoreCase(outcomeTarget)) {
            return Optional.of(outcome.schema());
        }
        if (target.equalsIgnoreCase(filesTarget)) {
            return Optional.of(fileFields());
        }
        return target.equalsIgnoreCase(rowsTarget)
                ? Optional.of(new Schema(ResultField.toFields(rowFields)))
                : Optional.empty();
    }

    Schema fileFields() {
        return Schema.of(Field.of(fileField, ValueType.STRING));
    }
}
