package org.apache.commons.vfs2;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.io.output.ProxyOutputStream;

public record FileContent(Location location) {
    public long getSize() throws IOException {
        return location.size();
    }

    public long getLastModifiedTime() throws IOException {
        return location.modified().toEpochMilli();
    }

    public InputStream getInputStream() throws IOException {
        return location.read();
    }

    public OutputStream getOutputStream() throws IOException {
        return getOutputStream(false);
    }

    /** Missing folders are made. The file is complete once the stream is closed. */
    public OutputStream getOutputStream(boolean appends) throws IOException {
        location.createParentFolder();
        PendingFile file = appends ? location.append() : location.write();
        return new ProxyOutputStream(file) {
            private boolean closed;

            @Override
            public void close() throws IOException {
                if (!closed) {
                    closed = true;
                    try (file) {
                        file.commit();
                    }
                }
            }
        };
    }
}
