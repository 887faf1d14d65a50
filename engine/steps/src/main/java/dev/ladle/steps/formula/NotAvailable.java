package dev.ladle.steps.formula;

import org.jspecify.annotations.Nullable;

/** OpenFormula's #N/A, which is what a null field gives. A formula that ends in it is null. */
final class NotAvailable extends RuntimeException {
    private static final long serialVersionUID = 1;

    NotAvailable() {
        super("#N/A", null, false, false);
    }

    static Object unlessPresent(@Nullable Object value) {
        if (value == null) {
            throw new NotAvailable();
        }
        return value;
    }
}
