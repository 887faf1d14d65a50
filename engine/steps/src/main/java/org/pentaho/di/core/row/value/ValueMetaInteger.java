package org.pentaho.di.core.row.value;

public final class ValueMetaInteger extends ValueMetaBase {
    public ValueMetaInteger(String name) {
        super(name, TYPE_INTEGER);
    }

    public ValueMetaInteger(String name, int length, int precision) {
        super(name, TYPE_INTEGER, length, precision);
    }
}
