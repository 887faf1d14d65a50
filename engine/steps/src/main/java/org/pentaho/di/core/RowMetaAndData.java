package org.pentaho.di.core;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Date;
import java.util.Objects;
import org.pentaho.di.core.exception.KettleValueException;
import org.pentaho.di.core.row.RowMeta;
import org.pentaho.di.core.row.RowMetaInterface;
import org.pentaho.di.core.row.ValueMeta;
import org.pentaho.di.core.row.ValueMetaInterface;

/** A row with its fields. The second argument of a getter stands in for a null. */
public final class RowMetaAndData {
    private RowMetaInterface fields;
    private Object[] values;

    public RowMetaAndData() {
        this(new RowMeta());
    }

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

    public ValueMetaInterface getValueMeta(int index) {
        return fields.getValueMeta(index);
    }

    public void addValue(String name, int type, Object value) {
        addValue(new ValueMeta(name, type), value);
    }

    public void addValue(ValueMetaInterface field, Object value) {
        // Other rows may share the fields.
        fields = fields.clone();
        fields.addValueMeta(field);
        values = Arrays.copyOf(values, fields.size());
        values[fields.size() - 1] = value;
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

    public Long getInteger(int index) throws KettleValueException {
        return fields.getInteger(values, index);
    }

    public double getNumber(int index, double ifNull) throws KettleValueException {
        return Objects.requireNonNullElse(fields.getNumber(values, index), ifNull);
    }

    public double getNumber(String name, double ifNull) throws KettleValueException {
        return getNumber(place(name), ifNull);
    }

    public BigDecimal getBigNumber(int index, BigDecimal ifNull) throws KettleValueException {
        return values[index] == null ? ifNull : getValueMeta(index).getBigNumber(values[index]);
    }

    public BigDecimal getBigNumber(String name, BigDecimal ifNull) throws KettleValueException {
        return getBigNumber(place(name), ifNull);
    }

    public boolean getBoolean(int index, boolean ifNull) throws KettleValueException {
        return Objects.requireNonNullElse(fields.getBoolean(values, index), ifNull);
    }

    public boolean getBoolean(String name, boolean ifNull) throws KettleValueException {
        return getBoolean(place(name), ifNull);
    }

    public Date getDate(int index, Date ifNull) throws KettleValueException {
        return values[index] == null ? ifNull : fields.getDate(values, index);
    }

    public Date getDate(String name, Date ifNull) throws KettleValueException {
        return getDate(place(name), ifNull);
    }

    @Override
    public RowMetaAndData clone() {
        return new RowMetaAndData(fields.clone(), values.clone());
    }

    private int place(String name) {
        return fields.schema().require(name);
    }
}
