package dev.ladle.engine.document;

/** A hop between two entries of a job. */
public record JobHop(JobEntry from, JobEntry to, boolean enabled, Follows follows) {
    public static final String PATH = "hops/hop";

    /** The outcome of the first entry after which the second runs. */
    public enum Follows {
        ALWAYS,
        SUCCESS,
        FAILURE
    }
}
