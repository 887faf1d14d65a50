package dev.ladle.engine.check;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.NeedsOrder;

/** What would mend a problem. */
public sealed interface Remedy {
    /** Sort the rows on the hop from a step. */
    record Sort(String from, NeedsOrder.Need need) implements Remedy {}

    /** Name another field in the settings of one kind. */
    record OtherField(Kind kind, String missing, String nearest) implements Remedy {}

    /** Declare a parameter. */
    record Declare(String variable) implements Remedy {}
}
