package dev.ladle.steps.javascript;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.NativeJavaObject;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.WrapFactory;
import org.mozilla.javascript.lc.type.TypeInfo;

/** Lets {@code "" + sum} show all digits of a BigDecimal that a script has made, where Rhino would go through a double. */
final class DecimalWrapping extends WrapFactory {
    @Override
    public Scriptable wrapAsJavaObject(Context context, Scriptable scope, Object value, TypeInfo type) {
        return value instanceof BigDecimal
                ? new Decimal(scope, value, type)
                : super.wrapAsJavaObject(context, scope, value, type);
    }

    private static final class Decimal extends NativeJavaObject {
        private static final long serialVersionUID = 1;

        Decimal(Scriptable scope, Object value, TypeInfo type) {
            super(scope, value, type);
        }

        @Override
        public Object getDefaultValue(@Nullable Class<?> hint) {
            return super.getDefaultValue(hint == null ? String.class : hint);
        }
    }
}
