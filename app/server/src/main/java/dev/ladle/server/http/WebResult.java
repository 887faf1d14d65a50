package dev.ladle.server.http;

import dev.ladle.engine.xml.Element;
import java.io.IOException;

/** Carte's standard reply. */
public record WebResult(boolean isOk, String message, String id) {
    public static WebResult ok(String message, String id) {
        return new WebResult(true, message, id);
    }

    public static WebResult error(String message) {
        return new WebResult(false, message, "");
    }

    public Element toXml() {
        return Element.of("webresult")
                .plus(Element.of("result", isOk ? "OK" : "ERROR"))
                .plus(Element.of("message", message))
                .plus(Element.of("id", id));
    }

    public void send(Exchange exchange) throws IOException {
        send(exchange, 200);
    }

    public void send(Exchange exchange, int status) throws IOException {
        exchange.reply(status, toXml());
    }
}
