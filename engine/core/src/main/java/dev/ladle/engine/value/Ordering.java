package dev.ladle.engine.value;

import java.io.Serializable;

/**
 * How a field's values compare. Sort rows writes it into the field, and later comparisons inherit it.
 *
 * @param collatorStrength 0 to 3 for the locale's collator, which overrides {@code ignoreCase}; -1 for none
 */
public record Ordering(boolean descending, boolean ignoreCase, int collatorStrength) implements Serializable {
    public static final Ordering NATURAL = new Ordering(false, false, -1);

    public Ordering ascending() {
        return new Ordering(false, ignoreCase, collatorStrength);
    }
}
