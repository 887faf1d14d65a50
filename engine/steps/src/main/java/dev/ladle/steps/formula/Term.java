package dev.ladle.steps.formula;

import org.jspecify.annotations.Nullable;

/** A compiled part of a formula. Its value is a BigDecimal, String, Boolean, Date or byte[], or null for a blank. */
@FunctionalInterface
interface Term {
    /** Throws {@link NotAvailable}, or a {@link LadleException} for any other error. */
    @Nullable
    Object evaluate(@Nullable Object[] fields);
}
