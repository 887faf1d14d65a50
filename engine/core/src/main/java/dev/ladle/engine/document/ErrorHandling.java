package dev.ladle.engine.document;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Where a step sends the rows that it rejects, what it adds to them, and how many it may reject. */
public record ErrorHandling(
        @Setting(tag = "source_step", label = "") String source,

        @Setting(tag = "target_step", label = "Send rejected rows to", kind = Kind.TARGET_STEP)
        String target,

        @Setting(tag = "is_enabled", label = "Enable the error handling", initial = "Y")
        boolean enabled,

        @Setting(
                tag = "nr_valuename",
                label = "Number of errors",
                kind = Kind.NEW_FIELD,
                section = "Fields added to a rejected row")
        String countField,

        @Setting(tag = "descriptions_valuename", label = "Error descriptions", kind = Kind.NEW_FIELD)
        String descriptionsField,

        @Setting(tag = "fields_valuename", label = "Fields in error", kind = Kind.NEW_FIELD)
        String fieldsField,

        @Setting(tag = "codes_valuename", label = "Error codes", kind = Kind.NEW_FIELD)
        String codesField,

        @Setting(
                tag = "max_errors",
                label = "Most errors allowed",
                kind = Kind.VARIABLE_TEXT,
                section = "Limits",
                help = "The run fails beyond a limit. Empty means no limit.")
        String maxErrors,

        @Setting(tag = "max_pct_errors", label = "Most errors, in percent", kind = Kind.VARIABLE_TEXT)
        String maxPercent,

        @Setting(
                tag = "min_pct_rows",
                label = "Rows read first",
                help = "The percentage counts only after this many rows.",
                kind = Kind.VARIABLE_TEXT)
        String minPercentRows) {
    public static final String PATH = "step_error_handling/error";

    /** Enabled, with no limits. It adds the description, since a value that cannot be read is null in its row. */
    public static ErrorHandling of(String source, String target) {
        return new ErrorHandling(source, target, true, "", "error_description", "", "", "", "", "");
    }

    /** Enabled, with another target. */
    public ErrorHandling sendingTo(String step) {
        return new ErrorHandling(
                source,
                step,
                true,
                countField,
                descriptionsField,
                fieldsField,
                codesField,
                maxErrors,
                maxPercent,
                minPercentRows);
    }

    static ErrorHandling read(Element element, UnaryOperator<String> stepSpelling) {
        return new ErrorHandling(
                stepSpelling.apply(element.text("source_step")),
                stepSpelling.apply(element.text("target_step")),
                element.flag("is_enabled", false),
                element.text("nr_valuename"),
                element.text("descriptions_valuename"),
                element.text("fields_valuename"),
                element.text("codes_valuename"),
                element.text("max_errors"),
                element.text("max_pct_errors"),
                element.text("min_pct_rows"));
    }

    /** Those of the count, descriptions, fields and codes that have a name, in that order. */
    public List<Field> addedFields(Variables variables) {
        return Stream.of(
                        Field.of(variables.expand(countField), ValueType.INTEGER)
                                .withSize(3, 0),
                        Field.of(variables.expand(descriptionsField), ValueType.STRING),
                        Field.of(variables.expand(fieldsField), ValueType.STRING),
                        Field.of(variables.expand(codesField), ValueType.STRING))
                .filter(field -> !field.name().isEmpty())
                .toList();
    }
}
