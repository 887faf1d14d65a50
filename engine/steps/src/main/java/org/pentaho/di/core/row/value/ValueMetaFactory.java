package org.pentaho.di.core.row.value;

import dev.ladle.engine.LadleException;
import org.pentaho.di.core.exception.KettlePluginException;
import org.pentaho.di.core.row.ValueMeta;
import org.pentaho.di.core.row.ValueMetaInterface;

public final class ValueMetaFactory {
    private ValueMetaFactory() {}

    public static ValueMetaInterface createValueMeta(String name, int type) throws KettlePluginException {
        return createValueMeta(name, type, -1, -1);
    }

    public static ValueMetaInterface createValueMeta(String name, int type, int length, int precision)
            throws KettlePluginException {
        try {
            return new ValueMeta(name, type, length, precision);
        } catch (LadleException e) {
            throw new KettlePluginException(e.getMessage(), e);
        }
    }

    public static ValueMetaInterface cloneValueMeta(ValueMetaInterface field) throws KettlePluginException {
        return field.clone();
    }

    public static ValueMetaInterface cloneValueMeta(ValueMetaInterface field, int type) throws KettlePluginException {
        ValueMetaInterface copy = field.clone();
        copy.setType(type);
        return copy;
    }

    public static int getIdForValueMeta(String typeName) {
        return ValueMeta.getType(typeName);
    }

    public static String getValueMetaName(int type) {
        return ValueMeta.getTypeDesc(type);
    }
}
