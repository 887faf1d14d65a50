package dev.ladle.engine.document;

/** How a step with several outgoing hops shares out its rows. */
public enum Distribution {
    ROUND_ROBIN,
    LOAD_BALANCE,
    COPY;

    /** What {@code <custom_distribution>} holds for {@link #LOAD_BALANCE}. */
    public static final String LOAD_BALANCE_CODE = "LoadBalance";
}
