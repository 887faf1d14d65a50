package org.pentaho.di.core.util;

import java.util.Collection;

public final class Utils {
    private Utils() {}

    /** Of a text, an array or a collection. One method, since JavaScript cannot choose among several for a null. */
    public static boolean isEmpty(Object value) {
        return switch (value) {
            case null -> true;
            case CharSequence text -> text.isEmpty();
            case Object[] array -> array.length == 0;
            case Collection<?> all -> all.isEmpty();
            default -> false;
        };
    }
}
