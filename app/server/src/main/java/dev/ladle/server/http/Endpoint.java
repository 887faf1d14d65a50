package dev.ladle.server.http;

import java.io.IOException;

/**
 * Something that clients ask for, with any method.
 *
 * @param path such as {@code runJob}; served under /kettle, /pentaho/kettle and the root, with or without a last slash
 */
public record Endpoint(String path, Access access, Effect effect, Handler handler) {
    /** May block. The reply ends when it returns, and is cut off if it throws after some has been sent. */
    public interface Handler {
        void handle(Exchange exchange) throws IOException;
    }
}
