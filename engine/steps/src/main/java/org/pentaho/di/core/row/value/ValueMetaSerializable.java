package org.pentaho.di.core.row.value;

public final class ValueMetaSerializable extends ValueMetaBase {
    public ValueMetaSerializable(String name) {
        super(name, TYPE_SERIALIZABLE);
    }
}
