package dev.ladle.engine.file;

import java.io.IOException;
import java.io.OutputStream;

/** A file being written. Closed without {@link #commit()}, it leaves an older file of its name whole. */
public abstract class PendingFile extends OutputStream {
    public abstract void commit() throws IOException;

    /** Gives up the file's handle until the next write, so that any number of files can be pending. */
    public abstract void release() throws IOException;

    @Override
    public abstract void write(byte[] bytes, int from, int length) throws IOException;
}
