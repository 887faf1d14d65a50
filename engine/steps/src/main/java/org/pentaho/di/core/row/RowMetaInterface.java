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

    RowMetaInterface clone();

    default int size() {
        return getValueMetaList().size();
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

    default void addValueMeta(ValueMetaInterface field) {
        addValueMeta(size(), field);
    }

    /** If its name is taken, a copy with a numbered name is added. */
    default void addValueMeta(int index, ValueMetaInterface field) {
        String free = schema().plus(field.field()).fields().getLast().name();
        ValueMetaInterface added = free.equals(field.getName()) ? field : field.clone();
        added.setName(free);
        getValueMetaList().add(index, added);
    }

    default void addRowMeta(RowMetaInterface more) {
        List.copyOf(more.getValueMetaList()).forEach(this::addValueMeta);
    }

    default void setValueMeta(int index, ValueMetaInterface field) {
        removeValueMeta(index);
        addValueMeta(index, field);
    }

    default void removeValueMeta(int index) {
        getValueMetaList().remove(index);
    }

    default void removeValueMeta(String name) throws KettleValueException {
        if (indexOfValue(name) < 0) {
            throw new KettleValueException("There is no field '" + name + "' to remove");
        }
        removeValueMeta(indexOfValue(name));
    }

    default void clear() {
        getValueMetaList().clear();
    }

    default boolean exists(ValueMetaInterface field) {
        return indexOfValue(field.getName()) >= 0;
    }

    default int compare(Object[] first, Object[] second, int[] indexes) throws KettleValueException {
        for (int index : indexes) {
            int order = getValueMeta(index).compare(first[index], second[index]);
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }
}
