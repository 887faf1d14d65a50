package org.pentaho.di.core.row;

import dev.ladle.engine.value.Schema;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import org.pentaho.di.core.exception.KettleValueException;

/** The fields of a stream, as code written for Kettle asks about them and reads its rows. */
public interface RowMetaInterface {
    Schema schema();

    List<ValueMetaInterface> getValueMetaList();

    void addValueMeta(ValueMetaInterface field);

    RowMetaInterface clone();

    default int size() {
        return schema().size();
    }

    default boolean isEmpty() {
        return size() == 0;
    }

    default String[] getFieldNames() {
        return schema().names().toArray(String[]::new);
    }

    default int indexOfValue(String name) {
        return schema().indexOf(name);
    }

    default ValueMetaInterface getValueMeta(int index) {
        return index < 0 || index >= size() ? null : getValueMetaList().get(index);
    }

    default ValueMetaInterface searchValueMeta(String name) {
        return getValueMeta(indexOfValue(name));
    }

    default Object[] cloneRow(Object[] row) {
        return row.clone();
    }

    default boolean isNull(Object[] row, int index) {
        return getValueMeta(index).isNull(row[index]);
    }

    default String getString(Object[] row, int index) throws KettleValueException {
        return getValueMeta(index).getString(row[index]);
    }

    default Long getInteger(Object[] row, int index) throws KettleValueException {
        return getValueMeta(index).getInteger(row[index]);
    }

    default Double getNumber(Object[] row, int index) throws KettleValueException {
        return getValueMeta(index).getNumber(row[index]);
    }

    default BigDecimal getBigNumber(Object[] row, int index) throws KettleValueException {
        return getValueMeta(index).getBigNumber(row[index]);
    }

    default Boolean getBoolean(Object[] row, int index) throws KettleValueException {
        return getValueMeta(index).getBoolean(row[index]);
    }

    default Date getDate(Object[] row, int index) throws KettleValueException {
        return getValueMeta(index).getDate(row[index]);
    }

    default byte[] getBinary(Object[] row, int index) throws KettleValueException {
        return getValueMeta(index).getBinary(row[index]);
    }

    default String getString(Object[] row, String name, String ifAbsent) throws KettleValueException {
        return indexOfValue(name) < 0 ? ifAbsent : getString(row, indexOfValue(name));
    }

    default Long getInteger(Object[] row, String name, Long ifAbsent) throws KettleValueException {
        return indexOfValue(name) < 0 ? ifAbsent : getInteger(row, indexOfValue(name));
    }

    default Date getDate(Object[] row, String name, Date ifAbsent) throws KettleValueException {
        return indexOfValue(name) < 0 ? ifAbsent : getDate(row, indexOfValue(name));
    }

    default String getString(Object[] row) throws KettleValueException {
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < size(); i++) {
            texts.add("[" + getString(row, i) + "]");
        }
        return String.join(", ", texts);
    }
}
