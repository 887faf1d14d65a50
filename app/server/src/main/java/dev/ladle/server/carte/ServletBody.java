package dev.ladle.server.carte;

import dev.ladle.engine.document.Document;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.http.WebResult;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What steps pass to the servlet, on its way to the client. The first part is held back, so that a failure can usually be
 * told with a status and a message. A later failure cuts the connection.
 */
final class ServletBody extends OutputStream {
    private static final int MOST_HELD = 1 << 20;

    private final Exchange exchange;
    private final String contentType;
    private final ByteArrayOutputStream held = new ByteArrayOutputStream();
    private @Nullable OutputStream sent;
    private boolean over;

    ServletBody(Exchange exchange, String contentType) {
        this.exchange = exchange;
        this.contentType = contentType;
    }

    /** Empty if no step is set to pass its output to the servlet. */
    static Optional<String> contentType(Document transformation) {
        return transformation.root().all("step").stream()
                .filter(step -> step.flag("file/servlet_output", false))
                .findFirst()
                .map(step -> {
                    String encoding = step.text("encoding");
                    String type = switch (step.text("type")) {
                        case "JsonOutput" -> "application/json";
                        case "XMLOutput" -> "text/xml";
                        default -> "text/plain";
                    };
                    return type + "; charset=" + (encoding.matches("[\\w-]+") ? encoding : "UTF-8");
                });
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int length) throws IOException {
        if (over) {
            throw new IOException("the request is over");
        }
        if (sent == null && held.size() + (long) length > MOST_HELD) {
            sent = exchange.stream(contentType);
            held.writeTo(sent);
        }
        (sent == null ? held : sent).write(bytes, from, length);
    }

    synchronized void succeed() throws IOException {
        over = true;
        if (sent == null) {
            exchange.reply(200, contentType, held.toByteArray());
        }
    }

    synchronized void fail(WebResult error) throws IOException {
        over = true;
        if (sent == null) {
            error.send(exchange, 500);
        } else {
            exchange.abort();
        }
    }
}
