package dev.ladle.steps.output;

import dev.ladle.engine.file.PendingFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/** The body of a web request, or outside one the standard output, in the place of a file. */
final class ServletOutput extends PendingFile {
    /** Stands for it in messages and among the claims to files, on any system. */
    static final String NAME = "/dev/stdout";

    private final OutputStream out;

    ServletOutput(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int next) throws IOException {
        out.write(next);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        out.write(bytes, from, length);
    }

    @Override
    public void commit() throws IOException {
        if (out instanceof PrintStream printed && printed.checkError()) {
            throw new IOException("the standard output is closed");
        }
    }

    @Override
    public void release() throws IOException {
        out.flush();
    }
}
