package dev.ladle.steps.documents;

import java.io.IOException;
import java.util.Optional;

/** How the records that follow one another at some place in a document are cut into runs, and read apart from it. */
public interface RecordRuns {
    /** Tiny records with many fields would take far more room than their bytes, so a run is given up beyond this. */
    int MOST_CELLS = 250_000;

    /** Guesses the last place between two records, in bytes that start at such a place; 0 if there is none. */
    int guessEnd(byte[] bytes, int length);

    /**
     * Reads a run, on any thread. It must fail, or give nothing, unless the document's own parser would find the same
     * rows in these bytes and then stand where it stands now: between two records of the same parent.
     *
     * @return how to take what was found
     */
    Optional<Taking> read(byte[] bytes, int length) throws IOException;

    /** Passes on what a run held. It is called on the document's thread, for one run after the other. */
    @FunctionalInterface
    interface Taking {
        /** False if no more records are wanted. */
        boolean take() throws IOException;
    }
}
