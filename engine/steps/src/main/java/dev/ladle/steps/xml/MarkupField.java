package dev.ladle.steps.xml;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Field;

/** A field that XML output or Add XML writes. Nest it with an empty tag. */
public record MarkupField(
        @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
        String field,

        @Setting(tag = "element", label = "XML name", help = "The field's name if empty.")
        String element,

        @Setting(tag = "format", label = "Format", kind = Kind.MASK)
        String mask,

        @Setting(tag = "currency", label = "Currency", kind = Kind.CURRENCY_SYMBOL)
        String currency,

        @Setting(tag = "decimal", label = "Decimal", kind = Kind.DECIMAL_SYMBOL)
        String decimal,

        @Setting(tag = "group", label = "Group", kind = Kind.GROUPING_SYMBOL)
        String group) {

    public String xmlName() {
        return XmlMarkup.requireName(element.isEmpty() ? field : element);
    }

    public Field formatted(Field incoming, String defaultMask) {
        return incoming.withFormat(
                incoming.format().withMask(mask.isEmpty() ? defaultMask : mask).withSymbols(decimal, group, currency));
    }
}
