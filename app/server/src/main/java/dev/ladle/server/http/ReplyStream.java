package dev.ladle.server.http;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Response;

/** A reply's body. Unlike Jetty's stream, closing it does not mark the reply as whole, which a failure must prevent. */
final class ReplyStream extends OutputStream {
    private static final int BUFFER_BYTES = 64 << 10;

    private final Response response;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES);

    ReplyStream(Response response) {
        this.response = response;
    }

    @Override
    public void write(int value) throws IOException {
        if (!buffer.hasRemaining()) {
            flush();
        }
        buffer.put((byte) value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (length > buffer.remaining()) {
            flush();
        }
        if (length > buffer.remaining()) {
            Content.Sink.write(response, false, ByteBuffer.wrap(bytes, offset, length));
        } else {
            buffer.put(bytes, offset, length);
        }
    }

    @Override
    public void flush() throws IOException {
        send(false);
    }

    void finish() throws IOException {
        send(true);
    }

    private void send(boolean last) throws IOException {
        Content.Sink.write(response, last, buffer.flip());
        buffer.clear();
    }
}
