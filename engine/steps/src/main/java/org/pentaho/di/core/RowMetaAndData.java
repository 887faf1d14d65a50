package org.pentaho.di.core;

import java.util.Date;
import java.util.Objects;
import org.pentaho.di.core.exception.KettleValueException;
import org.pentaho.di.core.row.RowMetaInterface;

/** A row of a job's result. The second argument of a getter stands in for a null. */
public final class RowMetaAndData {
    private final RowMetaInterface fields;
    private final Object[] values;

    public RowMetaAndData(RowMetaInterface fields, Object... values) {
        this.fields = fields;
        this.values = values;
    }

    public RowMetaInterface getRowMeta() {
        return fields;
    }

    public Object[] getData() {
        return values;
    }

    public int size() {
        return fields.size();
    }

    public String getString(int index, String ifNull) throws KettleValueException {
        return Const.NVL(fields.getString(values, index), ifNull);
    }

    public String getString(String name, String ifNull) throws KettleValueException {
        return getString(place(name), ifNull);
    }

    public long getInteger(int index, long ifNull) throws KettleValueException {
        return Objects.requireNonNullElse(fields.getInteger(values, index), ifNull);
    }

    public long getInteger(String name, long ifNull) throws KettleValueException {
        return getInteger(place(name), ifNull);
    }

    public Long getInteger(String name) throws KettleValueException {
        return fields.getInteger(values, place(name));
    }

    public double getNumber(String name, double ifNull) throws KettleValueException {
        return Objects.requireNonNullElse(fields.getNumber(values, place(name)), ifNull);
    }

    public boolean getBoolean(String name, boolean ifNull) throws KettleValueException {
        return Objects.requireNonNullElse(fields.getBoolean(values, place(name)), ifNull);
    }

    public Date getDate(String name, Date ifNull) throws KettleValueException {
        return values[place(name)] == null ? ifNull : fields.getDate(values, place(name));
    }

    private int place(String name) {
        return fields.schema().require(name);
    }
}
