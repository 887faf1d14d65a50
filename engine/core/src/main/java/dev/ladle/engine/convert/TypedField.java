package dev.ladle.engine.convert;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.ValueType;

/** A row of a step's table of fields, for steps that have no trim type. Nest it with an empty tag. */
public record TypedField(
        @Setting(tag = "name", label = "Name", kind = Kind.NEW_FIELD, required = true)
        String name,

        @Setting(tag = "type", label = "Type", initial = "String")
        ValueType type,

        @Setting(
                tag = "format",
                label = "Format",
                kind = Kind.MASK,
                help = "A number or date mask, such as 0.00 or yyyy-MM-dd.")
        String format,

        @Setting(tag = "length", label = "Length", kind = Kind.LENGTH, absent = "-1")
        int length,

        @Setting(tag = "precision", label = "Precision", kind = Kind.PRECISION, absent = "-1")
        int precision,

        @Setting(tag = "currency", label = "Currency", kind = Kind.CURRENCY_SYMBOL)
        String currency,

        @Setting(tag = "decimal", label = "Decimal", kind = Kind.DECIMAL_SYMBOL)
        String decimal,

        @Setting(tag = "group", label = "Group", kind = Kind.GROUPING_SYMBOL)
        String group) {

    /** No type means String. A blank format leaves the field with no mask, not with its type's default. */
    public Field toField() {
        return Field.of(name, type == ValueType.NONE ? ValueType.STRING : type)
                .withSize(length, precision)
                .withFormat(Format.NONE.withMask(format).withSymbols(decimal, group, currency));
    }
}
