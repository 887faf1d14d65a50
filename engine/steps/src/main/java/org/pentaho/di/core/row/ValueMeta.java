package org.pentaho.di.core.row;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.script.JavaValues;
import java.util.Arrays;
import org.pentaho.di.core.exception.KettleValueException;

public final class ValueMeta implements ValueMetaInterface {
    private final Field field;
    private final Conversions conversions;

    public ValueMeta(String name, int type) {
        this(
                Field.of(
                        name,
                        Arrays.stream(ValueType.values())
                                .filter(known -> known.id() == type)
                                .findAny()
                                .orElseThrow()),
                Conversions.of(Variables.NONE));
    }

    ValueMeta(Field field, Conversions conversions) {
        this.field = field;
        this.conversions = conversions;
    }

    @Override
    public Field field() {
        return field;
    }

    @Override
    public Object as(ValueType type, Object value) throws KettleValueException {
        if (value == null
                || (type == field.type()
                        && field.format().trim() == Trim.NONE
                        && JavaValues.classOf(type).isInstance(value))) {
            return value;
        }
        try {
            return JavaValues.fromEngine(
                    conversions.convert(field, type, JavaValues.toEngine(value, field.type(), conversions)), type);
        } catch (LadleException e) {
            throw new KettleValueException(e.getMessage(), e);
        }
    }

    @Override
    public String toString() {
        return getName() + " " + getTypeDesc();
    }
}
