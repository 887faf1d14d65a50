package org.pentaho.di.core.row.value;

public final class ValueMetaBinary extends ValueMetaBase {
    public ValueMetaBinary(String name) {
        super(name, TYPE_BINARY);
    }
}
