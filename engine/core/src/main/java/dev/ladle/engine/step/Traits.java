package dev.ladle.engine.step;

/** What the engine, previews and data services may assume of a step with given settings. */
public record Traits(Needs needs, Reach reach) {
    public static final Traits ROW_BY_ROW = new Traits(Needs.ONE_ROW, Reach.NONE);
    public static final Traits BY_KEY = new Traits(Needs.ROWS_OF_A_KEY, Reach.NONE);
    public static final Traits IN_ORDER = new Traits(Needs.ALL_ROWS_IN_ORDER, Reach.NONE);

    /** Which input rows an output row can depend on. */
    public enum Needs {
        ONE_ROW,
        ROWS_OF_A_KEY,
        ALL_ROWS_IN_ORDER
    }

    /** How far outside the run the step reaches. */
    public enum Reach {
        NONE,
        READS_FILES,
        /** Asks a database or a service, or runs a script: a preview waits for a click before it does that. */
        QUERIES,
        /** Runs another flow, or hands one its result, so it gets all its rows. In a preview it runs, and changes nothing. */
        CALLS,
        /** Changes the outside world. In a preview the step is not opened, and its rows pass through. */
        WRITES
    }

    public Traits reaching(Reach reach) {
        return new Traits(needs, reach);
    }

    public boolean writes() {
        return reach == Reach.WRITES || reach == Reach.CALLS;
    }
}
