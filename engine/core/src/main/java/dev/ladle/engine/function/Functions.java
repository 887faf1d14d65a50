package dev.ladle.engine.function;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.variable.Variables;

/**
 * The function library, under one run's locale, zone and switches. Unless a function says otherwise, a null argument gives
 * null, and arguments are converted to the types that it needs.
 *
 * <p>Functions that need no settings are static, in {@link Similarity}, {@link Phonetics}, {@link Escaping}, {@link Hex}
 * and {@link TextTests}. They take expressions of type String.
 */
public final class Functions {
    private final Variables variables;
    private final Conversions conversions;
    private final CastFunctions casts;

    private Functions(Variables variables) {
        this.variables = variables;
        conversions = Conversions.of(variables);
        casts = new CastFunctions(conversions);
    }

    public static Functions of(Variables variables) {
        return new Functions(variables);
    }

    public Variables variables() {
        return variables;
    }

    public Conversions conversions() {
        return conversions;
    }

    public CastFunctions casts() {
        return casts;
    }

    public Arithmetic arithmetic() {
        return new Arithmetic(casts, variables);
    }

    public Rounding rounding() {
        return new Rounding(casts);
    }

    public Comparisons comparisons() {
        return new Comparisons(casts, conversions);
    }

    public NullFunctions nulls() {
        return new NullFunctions(casts, conversions.emptyIsNull());
    }

    public TextFunctions texts() {
        return new TextFunctions(casts, conversions.locale());
    }

    public DateFunctions dates() {
        return new DateFunctions(casts, conversions, conversions.wallClock());
    }
}
