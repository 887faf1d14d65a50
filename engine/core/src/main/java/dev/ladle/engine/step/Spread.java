package dev.ladle.engine.step;

import dev.ladle.engine.value.Schema;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.function.Function;

/** How a step's work can be shared among tasks, so that their rows, put end to end, are those of the whole step. */
public sealed interface Spread {

    static Spread of(StepSettings settings, Schema input, Environment environment) {
        return settings instanceof Spreads own ? own.spread(input, environment) : by(settings.traits());
    }

    static Spread by(Traits traits) {
        return traits.needs() == Traits.Needs.ONE_ROW ? new Rows() : new Not("it needs one ordered stream");
    }

    /** It cannot. The reason is a clause, such as {@code it needs one ordered stream}. */
    record Not(String reason) implements Spread {}

    /** The input may be cut anywhere. Each task gets all rows of the info steps. */
    record Rows() implements Spread {}

    /**
     * Each task gets a range of the keys.
     *
     * @param compared the input's fields, with the orderings that the step compares them by
     */
    record Sorted(List<String> keys, Schema compared) implements Spread {}

    /** The input may be cut wherever the keys change. {@code compared} is as for {@link Sorted}. */
    record Runs(List<String> keys, Schema compared) implements Spread {}

    /**
     * Each task gets all rows of some keys. The step gives a row for each key, in the order of the keys' first rows.
     *
     * @param used all fields that the step looks at, so that no others have to move
     * @param keepingFirst gives the same step with one more field at the end: the named one of each key's first row
     */
    record Keyed(List<String> keys, List<String> used, Function<String, StepSettings> keepingFirst) implements Spread {}

    /** Two sorted inputs are cut at the same keys. */
    record Merged(NeedsOrder.Need first, NeedsOrder.Need second) implements Spread {}

    /** Each task reads a part of the step's files. */
    non-sealed interface Parts extends Spread {
        /**
         * Finds at least one part.
         *
         * @param wanted how many parts there should be at least, if the files have rows enough
         */
        List<Serializable> cut(StepContext context, int wanted, long mostBytes) throws IOException;

        Operator open(StepContext context, Serializable part) throws IOException;
    }
}
