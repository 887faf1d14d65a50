package org.pentaho.di.core.row.value;

public final class ValueMetaString extends ValueMetaBase {
    public ValueMetaString(String name) {
        super(name, TYPE_STRING);
    }

    public ValueMetaString(String name, int length, int precision) {
        super(name, TYPE_STRING, length, precision);
    }
}
