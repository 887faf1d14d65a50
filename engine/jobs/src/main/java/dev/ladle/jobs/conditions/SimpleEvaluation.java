package dev.ladle.jobs.conditions;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.ValueType;
import dev.ladle.jobs.common.PreviousRow;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.util.TimeZone;
import java.util.function.Function;

@Entry(
        id = "SIMPLE_EVAL",
        title = "Simple evaluation",
        folder = EntryFolder.CONDITIONS,
        help = "Tests a variable, or a field of the previous result's first row.")
public record SimpleEvaluation(
        @Setting(tag = "valuetype", label = "Test") Subject subject,

        @Setting(
                tag = "fieldname",
                label = "Field",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "subject=FIELD",
                required = true)
        String field,

        @Setting(
                tag = "variablename",
                label = "Variable",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "subject=VARIABLE",
                required = true)
        String variable,

        @Setting(tag = "successwhenvarset", label = "Only test that it is set", appliesIf = "subject=VARIABLE")
        boolean onlySet,

        @Setting(tag = "fieldtype", label = "Type", section = "Succeed if", appliesIf = "!onlySet")
        Type type,

        @Setting(
                tag = "mask",
                label = "Format",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "type=DATE",
                suggestions = "yyyy-MM-dd")
        String mask,

        @Setting(tag = "successcondition", label = "The text", appliesIf = "type=TEXT")
        TextComparison textComparison,

        @Setting(tag = "successnumbercondition", label = "The value is", appliesIf = "type=NUMBER|DATE")
        Comparison comparison,

        @Setting(
                tag = "successbooleancondition",
                label = "The value is true",
                spelling = "true/false",
                absent = "true",
                appliesIf = "type=BOOLEAN")
        boolean expected,

        @Setting(
                tag = "comparevalue",
                label = "Value",
                help = "Commas separate the items of a list.",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "type=TEXT|NUMBER|DATE")
        String value,

        @Setting(tag = "minvalue", label = "Lowest", kind = Kind.VARIABLE_TEXT, appliesIf = "comparison=BETWEEN")
        String lowest,

        @Setting(tag = "maxvalue", label = "Highest", kind = Kind.VARIABLE_TEXT, appliesIf = "comparison=BETWEEN")
        String highest)
        implements EntrySettings {

    private static final String USUAL_MASK = "M/d/yy h:mm a";

    public enum Subject implements AnnotatedChoice {
        @Option(code = "field", label = "A field of the previous result")
        FIELD,
        @Option(code = "variable", label = "A variable")
        VARIABLE
    }

    public enum Type implements AnnotatedChoice {
        @Option(code = "string", label = "String")
        TEXT,
        @Option(code = "number", label = "Number")
        NUMBER,
        @Option(code = "datetime", label = "Date")
        DATE,
        @Option(code = "boolean", label = "Boolean")
        BOOLEAN
    }

    @Override
    public Result run(EntryContext context, Result previous) {
        if (subject == Subject.FIELD) {
            PreviousRow first = PreviousRow.all(previous, context)
                    .findFirst()
                    .orElseThrow(
                            () -> new LadleException("The previous result has no row to take '" + field + "' from."));
            return previous.decided(holds(first.text(context.expand(field)), context));
        }
        if (variable.isBlank()) {
            throw new LadleException("No variable is named.");
        }
        String template = variable.matches("(?s).*(\\$[{\\[]|%%).*") ? variable : "${" + variable + "}";
        String name = template.strip().replaceAll("^(\\$\\{|%%)|(}|%%)$", "");
        boolean set = context.variables().get(name).isPresent()
                || context.variables().unsetIn(template).isEmpty();
        if (onlySet) {
            return previous.decided(set);
        }
        // A variable that is not set keeps its name as its text, yet it is equal to nothing.
        boolean asksIfEmpty = type == Type.TEXT
                && textComparison == TextComparison.EQUAL
                && context.expand(value).isEmpty();
        return previous.decided((!set && asksIfEmpty) || holds(context.expand(template), context));
    }

    private boolean holds(String actual, Environment environment) {
        Comparison.Operands operands = new Comparison.Operands(
                environment.expand(value), environment.expand(lowest), environment.expand(highest));
        return switch (type) {
            case TEXT -> textComparison.holds(actual, operands.value());
            case NUMBER -> compares(actual, operands, Comparison::number);
            case DATE -> compares(actual, operands, text -> date(text, environment));
            case BOOLEAN -> truth(actual, environment) == expected;
        };
    }

    private <T extends Comparable<T>> boolean compares(
            String actual, Comparison.Operands operands, Function<String, T> parse) {
        if (comparison == Comparison.BETWEEN
                && parse.apply(operands.lowest()).compareTo(parse.apply(operands.highest())) >= 0) {
            throw new LadleException("The lowest value, " + operands.lowest() + ", is not below the highest, "
                    + operands.highest() + ".");
        }
        return comparison.holds(parse.apply(actual), operands, parse);
    }

    private static boolean truth(String text, Environment environment) {
        if (text.isEmpty()) {
            throw new LadleException("The value is empty, which is neither true nor false.");
        }
        return Boolean.TRUE.equals(
                Conversions.of(environment.variables()).parse(Field.of("value", ValueType.BOOLEAN), text));
    }

    /** What follows the date is ignored, so that a format without a time compares days. */
    private Instant date(String text, Environment environment) {
        String format = mask.isEmpty() ? USUAL_MASK : environment.expand(mask);
        Conversions conversions = Conversions.of(environment.variables());
        try {
            SimpleDateFormat parser = new SimpleDateFormat(format, conversions.locale());
            parser.setTimeZone(TimeZone.getTimeZone(conversions.zone()));
            return parser.parse(text).toInstant();
        } catch (ParseException | IllegalArgumentException e) {
            throw new LadleException(RowErrors.quote(text) + " is not a date in the format " + format, e);
        }
    }
}
