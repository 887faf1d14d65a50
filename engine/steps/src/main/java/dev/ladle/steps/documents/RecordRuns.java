package dev.ladle.steps.documents;

import java.io.IOException;
import java.util.Optional;

/** How the records that follow one another at some place in a document are cut into runs, and read apart from it. */
public interface RecordRuns {
    /** Guesses the last place between two records, in bytes that start at such a place; 0 if there is none. */
    int guessEnd(byte[] bytes, int length);

    /**
     * Reads a run, on any thread. It must fail, or give nothing, unless the document's own parser would find the same
     * rows in these bytes and then stand where it stands now: between two records of the same parent.
     *
     * @return what to do on the document's thread if the rows are taken
     */
    Optional<Runnable> read(byte[] bytes, int length, RowValues rows) throws IOException;
}
