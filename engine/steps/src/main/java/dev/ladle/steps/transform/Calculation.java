package dev.ladle.steps.transform;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.VariesKind;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.Optional;

/** One row of the Calculator's table. */
public record Calculation(
        @Setting(tag = "field_name", label = "New field", kind = Kind.NEW_FIELD, required = true)
        String name,

        @Setting(tag = "calc_type", label = "Calculation") CalculationType function,

        @Setting(
                tag = "field_a",
                label = "Field A",
                kind = Kind.ANY_FIELD,
                required = true,
                help = "A field of the input or of an earlier row. For a constant, its value.")
        String a,

        @Setting(tag = "field_b", label = "Field B", kind = Kind.ANY_FIELD)
        String b,

        @Setting(tag = "field_c", label = "Field C", kind = Kind.ANY_FIELD)
        String c,

        @Setting(tag = "value_type", label = "Type", help = "The result is converted to this type last.")
        ValueType type,

        @Setting(tag = "value_length", label = "Length", kind = Kind.LENGTH, absent = "-1")
        int length,

        @Setting(tag = "value_precision", label = "Precision", kind = Kind.PRECISION, absent = "-1")
        int precision,

        @Setting(
                tag = "remove",
                label = "Remove",
                help = "Later rows can use the field, but the step does not put it out.")
        boolean remove,

        @Setting(tag = "conversion_mask", label = "Format", kind = Kind.MASK)
        String mask,

        @Setting(tag = "decimal_symbol", label = "Decimal", kind = Kind.DECIMAL_SYMBOL)
        String decimal,

        @Setting(tag = "grouping_symbol", label = "Grouping", kind = Kind.GROUPING_SYMBOL)
        String grouping,

        @Setting(tag = "currency_symbol", label = "Currency", kind = Kind.CURRENCY_SYMBOL)
        String currency)
        implements VariesKind {

    @Override
    public Kind kindOf(String component, Kind declared) {
        return function == CalculationType.CONSTANT && declared == Kind.ANY_FIELD ? Kind.TEXT : declared;
    }

    Field field() {
        return Field.of(name, type == ValueType.NONE ? function.defaultType() : type)
                .withSize(length, precision)
                .withFormat(Format.NONE.withMask(mask).withSymbols(decimal, grouping, currency));
    }

    /** The names of the fields that the function needs. */
    List<String> arguments() {
        return List.of(a, b, c).subList(0, function.arguments());
    }

    /** Why it cannot be worked out, whatever the input. */
    Optional<String> problem() {
        if (name.isEmpty()) {
            return Optional.of("A calculation has no name for its new field.");
        }
        int missing = a.isEmpty() ? 0 : arguments().indexOf("");
        if (missing >= 0) {
            return Optional.of("The calculation of '" + name + "' needs a field " + "ABC".charAt(missing) + ".");
        }
        return field().type() == ValueType.NONE
                ? Optional.of("The calculation of '" + name + "' needs a type.")
                : Optional.empty();
    }
}
