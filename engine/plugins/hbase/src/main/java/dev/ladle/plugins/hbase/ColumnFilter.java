package dev.ladle.plugins.hbase;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.function.Regex;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A test of one field of the mapping. A row that lacks the column fails it. */
public record ColumnFilter(
        @Setting(tag = "alias", label = "Field", kind = Kind.VARIABLE_TEXT, required = true)
        String field,

        @Setting(tag = "comparison_opp", label = "Test") Test test,

        @Setting(tag = "constant", label = "Value", kind = Kind.VARIABLE_TEXT)
        String constant,

        @Setting(
                tag = "format",
                label = "Format",
                help = "Of the value, for a number or a date.",
                kind = Kind.VARIABLE_TEXT)
        String mask,

        // Kettle cannot load a filter without this tag. Here every comparison heeds the sign.
        @Setting(tag = "signed_comp", label = "", initial = "Y")
        boolean isSigned) {

    public enum Test implements AnnotatedChoice {
        @Option(code = "=", label = "=")
        EQUAL,
        @Option(code = "!=", label = "<>")
        NOT_EQUAL,
        @Option(code = "<", label = "<")
        LESS,
        @Option(code = "<=", label = "<=")
        AT_MOST,
        @Option(code = ">", label = ">")
        GREATER,
        @Option(code = ">=", label = ">=")
        AT_LEAST,
        @Option(code = "Substring", label = "Contains, in any case")
        SUBSTRING,
        @Option(code = "Regular expression", label = "Contains a match of")
        REGEX,
        @Option(code = "Starts from", label = "Starts with")
        PREFIX
    }

    boolean compares() {
        return test != Test.SUBSTRING && test != Test.REGEX && test != Test.PREFIX;
    }

    byte[] bytes(Environment environment) {
        return environment.expand(constant.strip()).getBytes(UTF_8);
    }

    Predicate<byte[]> on(Encoding encoding, Environment environment) {
        byte[] wanted = bytes(environment);
        if (test == Test.PREFIX) {
            return bytes ->
                    bytes.length >= wanted.length && Arrays.equals(bytes, 0, wanted.length, wanted, 0, wanted.length);
        }
        if (!compares()) {
            Regex regex = test == Test.REGEX
                    ? Regex.of(environment.expandPattern(constant.strip()), Pattern.DOTALL)
                    : Regex.of(
                            new String(wanted, UTF_8),
                            Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
            return bytes -> regex.isFoundIn(new String(bytes, UTF_8), field);
        }
        if (encoding.type() == ValueType.STRING || encoding.type() == ValueType.BINARY) {
            return bytes -> holds(Arrays.compareUnsigned(bytes, wanted));
        }
        Object value = value(encoding, environment);
        return bytes -> holds(compare(encoding.decode(bytes), value));
    }

    private Object value(Encoding encoding, Environment environment) {
        if (encoding == CellType.BOOLEAN) {
            return encoding.decode(bytes(environment));
        }
        Object value = Conversions.of(environment.variables())
                .parse(
                        Field.of(field, encoding.type())
                                .withMask(environment.expand(mask).strip()),
                        environment.expand(constant).strip());
        if (value == null) {
            throw new LadleException("It has no value to compare with.");
        }
        // Otherwise a stored 0.1 would not equal 0.1.
        return encoding == CellType.FLOAT ? encoding.decode(encoding.encode(value)) : value;
    }

    @SuppressWarnings("unchecked") // Both are of the encoding's type.
    private static int compare(Object stored, Object wanted) {
        return ((Comparable<Object>) stored).compareTo(wanted);
    }

    private boolean holds(int order) {
        return switch (test) {
            case NOT_EQUAL -> order != 0;
            case LESS -> order < 0;
            case AT_MOST -> order <= 0;
            case GREATER -> order > 0;
            case AT_LEAST -> order >= 0;
            default -> order == 0;
        };
    }
}
