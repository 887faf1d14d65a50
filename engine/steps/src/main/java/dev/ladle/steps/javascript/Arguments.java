package dev.ladle.steps.javascript;

import java.util.Date;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;

/** What a script passed to one of the added functions. */
final class Arguments {
    private final @Nullable Object[] values;

    Arguments(@Nullable Object[] values) {
        this.values = values;
    }

    int count() {
        return values.length;
    }

    @Nullable
    Object get(int index) {
        return values[index];
    }

    String text(int index) {
        return JsValues.text(values[index]);
    }

    String text(int index, String ifMissing) {
        return index < count() ? text(index) : ifMissing;
    }

    /** The name of a unit or the like, in lower case. */
    String code(int index) {
        return text(index).toLowerCase(Locale.ROOT);
    }

    double number(int index) {
        return Context.toNumber(values[index]);
    }

    int whole(int index) {
        return (int) Math.round(number(index));
    }

    Date date(int index) {
        return JsValues.date(values[index]);
    }

    Locale locale(int index) {
        return index < count()
                ? Locale.forLanguageTag(text(index).replace('_', '-'))
                : Locale.getDefault(Locale.Category.FORMAT);
    }
}
