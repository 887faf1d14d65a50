package org.pentaho.di.core.row;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.order.ValueOrder;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.script.JavaValues;
import java.util.Arrays;
import java.util.Collections;
import java.util.function.UnaryOperator;
import org.pentaho.di.core.exception.KettleValueException;

public class ValueMeta implements ValueMetaInterface {
    private final Conversions conversions;
    private Field field;
    private String origin;

    public ValueMeta(String name, int type) {
        this(name, type, -1, -1);
    }

    public ValueMeta(String name, int type, int length, int precision) {
        this(Field.of(name, typeOf(type)).withSize(length, precision), Conversions.of(Variables.NONE));
    }

    ValueMeta(Field field, Conversions conversions) {
        this.field = field;
        this.conversions = conversions;
    }

    static ValueType typeOf(int type) {
        return Arrays.stream(ValueType.values())
                .filter(known -> known.id() == type)
                .findAny()
                .orElseThrow(() -> new LadleException("No type has the number " + type));
    }

    public static int getType(String typeName) {
        return Arrays.stream(ValueType.values())
                .filter(known -> known.code().equalsIgnoreCase(typeName))
                .findAny()
                .orElse(ValueType.NONE)
                .id();
    }

    public static String getTypeDesc(int type) {
        return typeOf(type).code();
    }

    @Override
    public Field field() {
        return field;
    }

    @Override
    public void change(UnaryOperator<Field> change) {
        field = change.apply(field);
    }

    @Override
    public String getOrigin() {
        return origin;
    }

    @Override
    public void setOrigin(String step) {
        origin = step;
    }

    @Override
    public ValueMetaInterface clone() {
        ValueMeta copy = new ValueMeta(field, conversions);
        copy.origin = origin;
        return copy;
    }

    @Override
    public int compare(Object first, Object second) throws KettleValueException {
        try {
            Column both = new BatchBuilder(Schema.of(field), 2)
                    .addRow(Collections.singletonList(JavaValues.toEngine(first, field.type(), conversions)))
                    .addRow(Collections.singletonList(JavaValues.toEngine(second, field.type(), conversions)))
                    .build()
                    .stored(0);
            return ValueOrder.of(field, conversions).compare(both, 0, both, 1);
        } catch (LadleException e) {
            throw new KettleValueException(e.getMessage(), e);
        }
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
