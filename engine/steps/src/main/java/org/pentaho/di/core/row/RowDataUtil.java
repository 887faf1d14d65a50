package org.pentaho.di.core.row;

import java.util.Arrays;

/** Rows as arrays, which are made a little longer than they need be. Much code relies on that room. */
public final class RowDataUtil {
    public static final int OVER_ALLOCATE_SIZE = 10;

    private RowDataUtil() {}

    public static Object[] allocateRowData(int size) {
        return new Object[size + OVER_ALLOCATE_SIZE];
    }

    public static Object[] resizeArray(Object[] row, int size) {
        return row != null && row.length >= size ? row : createResizedCopy(row, size);
    }

    public static Object[] createResizedCopy(Object[] row, int size) {
        return row == null
                ? allocateRowData(size)
                : Arrays.copyOf(row, Math.max(row.length, size + OVER_ALLOCATE_SIZE));
    }

    public static Object[] addValueData(Object[] row, int size, Object value) {
        return addRowData(row, size, new Object[] {value});
    }

    public static Object[] addRowData(Object[] row, int size, Object[] values) {
        Object[] longer = resizeArray(row, size + values.length);
        System.arraycopy(values, 0, longer, size, values.length);
        return longer;
    }

    public static Object[] removeItem(Object[] row, int index) {
        Object[] shorter = Arrays.copyOf(row, row.length - 1);
        System.arraycopy(row, index + 1, shorter, index, shorter.length - index);
        return shorter;
    }
}
