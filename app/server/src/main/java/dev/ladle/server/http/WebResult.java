package dev.ladle.server.http;

import dev.ladle.engine.remote.Tags;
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
        return new Tags()
                .text("result", isOk ? "OK" : "ERROR")
                .text("message", message)
                .text("id", id)
                .in("webresult");
    }

    public void send(Exchange exchange) throws IOException {
        send(exchange, 200);
    }

    public void send(Exchange exchange, int status) throws IOException {
        exchange.reply(status, toXml());
    }
}
