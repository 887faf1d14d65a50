package org.pentaho.di.core.row.value;

public final class ValueMetaTimestamp extends ValueMetaBase {
    public ValueMetaTimestamp(String name) {
        super(name, TYPE_TIMESTAMP);
    }
}
