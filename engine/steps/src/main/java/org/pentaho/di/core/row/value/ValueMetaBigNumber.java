package org.pentaho.di.core.row.value;

public final class ValueMetaBigNumber extends ValueMetaBase {
    public ValueMetaBigNumber(String name) {
        super(name, TYPE_BIGNUMBER);
    }

    public ValueMetaBigNumber(String name, int length, int precision) {
        super(name, TYPE_BIGNUMBER, length, precision);
    }
}
