package dev.ladle.steps.javascript;

import java.util.Date;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Wrapper;

/** A Java date in a script. Unlike Rhino's own wrapper, it is equal to, before and after others by its time. */
@SuppressWarnings("JavaUtilDate") // Scripts are written against it.
final class DateObject extends ScriptableObject implements Wrapper {
    private static final long serialVersionUID = 1;

    private final Date date;
    private transient @Nullable Scriptable methods;

    DateObject(Scriptable scope, Date date) {
        super(scope, null);
        this.date = date;
    }

    @Override
    public String getClassName() {
        return "JavaObject";
    }

    @Override
    public Object unwrap() {
        return date;
    }

    @Override
    public Object get(String name, Scriptable start) {
        return methods().get(name, methods());
    }

    @Override
    public boolean has(String name, Scriptable start) {
        return methods().has(name, methods());
    }

    @Override
    public Object getDefaultValue(@Nullable Class<?> hint) {
        return hint == Number.class ? (Object) (double) date.getTime() : date.toString();
    }

    @Override
    protected Object equivalentValues(Object other) {
        return JsValues.unwrapped(other) instanceof Date that ? (Object) (that.getTime() == date.getTime()) : NOT_FOUND;
    }

    private Scriptable methods() {
        if (methods == null) {
            methods = Context.toObject(date, getParentScope());
        }
        return methods;
    }
}
