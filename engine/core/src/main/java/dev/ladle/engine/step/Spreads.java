package dev.ladle.engine.step;

import dev.ladle.engine.value.Schema;

/** A step that says more than its {@link Traits} do about how a cluster can share its work. */
public interface Spreads {
    /** Asked with the fields that the designer expects, and again with those that really arrive. Reads no file. */
    Spread spread(Schema input, Environment environment);
}
