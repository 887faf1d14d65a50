package dev.ladle.steps.utility;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.ValueType;
import java.util.List;

/** What a Data validator asks of one field. A null is judged only by the settings about nulls and the type. */
public record ValidationRule(
        @Setting(tag = "name", label = "Field", tab = "Field", kind = Kind.FIELD, required = true)
        String field,

        @Setting(tag = "validation_name", label = "Rule name", help = "Only tells the rules apart here.")
        String title,

        @Setting(tag = "null_allowed", label = "May be null", initial = "Y")
        boolean nullAllowed,

        @Setting(tag = "only_null_allowed", label = "Must be null")
        boolean onlyNull,

        @Setting(
                tag = "data_type",
                label = "Type",
                section = "Type",
                help = "That of the limits and allowed values below. With None, they have the field's type.")
        ValueType type,

        @Setting(tag = "data_type_verified", label = "The field must have this type")
        boolean verifiesType,

        @Setting(
                tag = "conversion_mask",
                label = "Format",
                kind = Kind.MASK,
                help = "How the limits and allowed values are written.")
        String mask,

        @Setting(tag = "decimal_symbol", label = "Decimal symbol", kind = Kind.VARIABLE_TEXT)
        String decimal,

        @Setting(tag = "grouping_symbol", label = "Grouping symbol", kind = Kind.VARIABLE_TEXT)
        String grouping,

        @Setting(tag = "min_value", label = "Minimum", tab = "Values", kind = Kind.VARIABLE_TEXT)
        String minimum,

        @Setting(tag = "max_value", label = "Maximum", kind = Kind.VARIABLE_TEXT)
        String maximum,

        @Setting(tag = "is_sourcing_values", label = "Take the allowed values from a step")
        boolean sourcesValues,

        @Setting(
                tag = "sourcing_step",
                label = "Step",
                kind = Kind.INFO_STEP,
                appliesIf = "sourcesValues",
                required = true)
        String sourceStep,

        @Setting(
                tag = "sourcing_field",
                label = "Its field",
                kind = Kind.INFO_FIELD,
                help = "The field of that step which holds the allowed values.",
                appliesIf = "sourcesValues",
                required = true)
        String sourceField,

        @Setting(
                tag = "allowed_value/value",
                label = "Allowed values",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "!sourcesValues",
                help = "With none, any value is allowed.")
        List<String> allowed,

        @Setting(tag = "min_length", label = "Minimum length", tab = "As text", kind = Kind.VARIABLE_TEXT)
        String minLength,

        @Setting(tag = "max_length", label = "Maximum length", kind = Kind.VARIABLE_TEXT)
        String maxLength,

        @Setting(tag = "only_numeric_allowed", label = "Only digits", help = "A field of a numeric type always passes.")
        boolean onlyDigits,

        @Setting(tag = "start_string", label = "Starts with", kind = Kind.VARIABLE_TEXT)
        String start,

        @Setting(tag = "end_string", label = "Ends with", kind = Kind.VARIABLE_TEXT)
        String end,

        @Setting(tag = "start_string_not_allowed", label = "Does not start with", kind = Kind.VARIABLE_TEXT)
        String forbiddenStart,

        @Setting(tag = "end_string_not_allowed", label = "Does not end with", kind = Kind.VARIABLE_TEXT)
        String forbiddenEnd,

        @Setting(
                tag = "regular_expression",
                label = "Matches",
                kind = Kind.VARIABLE_TEXT,
                help = "A regular expression for the whole text.")
        String pattern,

        @Setting(tag = "regular_expression_not_allowed", label = "Does not match", kind = Kind.VARIABLE_TEXT)
        String forbiddenPattern,

        @Setting(
                tag = "error_code",
                label = "Error code",
                tab = "If broken",
                kind = Kind.VARIABLE_TEXT,
                help = "In place of KVD001 to KVD015, which tell the checks apart.")
        String errorCode,

        @Setting(tag = "error_description", label = "Error description", kind = Kind.VARIABLE_TEXT)
        String errorDescription) {}
