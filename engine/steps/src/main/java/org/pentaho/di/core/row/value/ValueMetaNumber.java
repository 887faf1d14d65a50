package org.pentaho.di.core.row.value;

public final class ValueMetaNumber extends ValueMetaBase {
    public ValueMetaNumber(String name) {
        super(name, TYPE_NUMBER);
    }

    public ValueMetaNumber(String name, int length, int precision) {
        super(name, TYPE_NUMBER, length, precision);
    }
}
