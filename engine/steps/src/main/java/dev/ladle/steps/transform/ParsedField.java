package dev.ladle.steps.transform;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.convert.TypedField;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Trim;

/** A field that is read from a part of a text, by the rules of the text inputs. */
public record ParsedField(
        @Setting(tag = "", label = "Field") TypedField typed,
        @Setting(tag = "nullif", label = "Null if") String nullIf,
        @Setting(tag = "ifnull", label = "Default") String ifNull,
        @Setting(tag = "trimtype", label = "Trim") Trim trim) {

    public Field toField() {
        Field field = typed.toField();
        return field.withFormat(field.format().withTrim(trim));
    }

    public Converter parser(Conversions conversions) {
        return conversions.textInput(toField(), nullIf, ifNull, trim);
    }
}
