package dev.ladle.server.http;

/** Whether an endpoint changes or runs anything. Carte's do so on GET, so the method does not tell. */
public enum Effect {
    READS,
    /** Refused when another site's page made a browser ask. */
    CHANGES
}
