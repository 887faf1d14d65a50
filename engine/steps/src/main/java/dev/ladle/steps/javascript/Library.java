package dev.ladle.steps.javascript;

import dev.ladle.engine.LadleException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;

/** The functions that Kettle adds to JavaScript, while they are being defined in one scope. */
final class Library {
    static final int ANY = Integer.MAX_VALUE;

    private static final int MOST_REMEMBERED = 256;

    private final ScriptableObject scope;
    private final Map<Object, Object> remembered = new HashMap<>();

    @FunctionalInterface
    interface Body {
        @Nullable
        Object apply(Arguments given) throws Exception;
    }

    @FunctionalInterface
    interface Action {
        void run(Arguments given) throws Exception;
    }

    Library(ScriptableObject scope) {
        this.scope = scope;
    }

    /** What the body throws becomes an error that the script can catch. */
    void define(String name, int fewest, int most, Body body) {
        scope.defineProperty(
                name,
                new LambdaFunction(scope, name, fewest, (_, _, _, values) -> {
                    if (values.length < fewest || values.length > most) {
                        throw Context.reportRuntimeError(name + "() takes "
                                + (most == fewest ? "" : most == ANY ? "at least " : "up to " + most + " and at least ")
                                + fewest + " argument(s), not " + values.length);
                    }
                    try {
                        return JsValues.toScript(body.apply(new Arguments(values)), scope);
                    } catch (RhinoException e) {
                        throw e;
                    } catch (Exception e) {
                        throw Context.reportRuntimeError(name + "(): "
                                + (e instanceof LadleException || e.getMessage() == null
                                        ? LadleException.describe(e)
                                        : e.getMessage()));
                    }
                }),
                ScriptableObject.DONTENUM);
    }

    void action(String name, int fewest, int most, Action action) {
        define(name, fewest, most, given -> {
            action.run(given);
            return Undefined.instance;
        });
    }

    /** A function that gives {@code ifNull} when a required argument is null, and undefined when one is undefined. */
    void strict(String name, int fewest, int most, @Nullable Object ifNull, Body body) {
        define(name, fewest, most, given -> {
            for (int i = 0; i < fewest; i++) {
                if (JsValues.isAbsent(given.get(i))) {
                    return given.get(i) == null ? ifNull : Undefined.instance;
                }
            }
            return body.apply(given);
        });
    }

    /** Keeps the formats and patterns that a script uses on every row. */
    <T> T remembered(Class<T> type, Object key, Supplier<T> make) {
        if (remembered.size() > MOST_REMEMBERED) {
            remembered.clear();
        }
        return type.cast(remembered.computeIfAbsent(List.of(type, key), _ -> make.get()));
    }
}
