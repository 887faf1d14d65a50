package dev.ladle.steps.output;

import dev.ladle.engine.file.PendingFile;
import java.io.IOException;

/** Where servlet output goes: as in Kettle outside a web request, to the standard output of the process. */
final class StandardOutput extends PendingFile {
    /** Stands for it in messages and among the claims to files, on any system. */
    static final String NAME = "/dev/stdout";

    @Override
    public void write(int next) {
        System.out.write(next);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        System.out.write(bytes, from, length);
    }

    @Override
    public void commit() throws IOException {
        if (System.out.checkError()) {
            throw new IOException("the standard output is closed");
        }
    }

    @Override
    public void release() {
        System.out.flush();
    }
}
