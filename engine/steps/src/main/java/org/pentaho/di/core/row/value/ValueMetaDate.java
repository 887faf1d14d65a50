package org.pentaho.di.core.row.value;

public final class ValueMetaDate extends ValueMetaBase {
    public ValueMetaDate(String name) {
        super(name, TYPE_DATE);
    }
}
