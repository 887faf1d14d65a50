package dev.ladle.steps.sheets;

import dev.ladle.engine.value.Batch;
import java.io.Closeable;
import java.io.IOException;

/** A sheet that is being written. Closed without {@link #finish}, it leaves its file as it was. */
public interface SheetSink extends Closeable {
    /** Adds a row of the fields' titles. */
    void addTitles() throws IOException;

    void add(Batch rows) throws IOException;

    /** Completes the workbook, and puts it in its file's place. */
    void finish() throws IOException;
}
