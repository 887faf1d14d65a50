package org.pentaho.di.core.row.value;

public final class ValueMetaBoolean extends ValueMetaBase {
    public ValueMetaBoolean(String name) {
        super(name, TYPE_BOOLEAN);
    }
}
