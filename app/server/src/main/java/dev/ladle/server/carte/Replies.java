package dev.ladle.server.carte;

import dev.ladle.engine.LadleException;
import dev.ladle.server.http.Endpoint;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.http.Refused;
import dev.ladle.server.http.WebResult;
import dev.ladle.server.pages.MessagePage;
import java.io.IOException;
import java.util.Set;
import java.util.function.Predicate;

/** Answers as Carte does: in XML if {@code xml=Y} asks for it, and else with a page. */
public final class Replies {
    private Replies() {}

    public static void ok(Exchange exchange, String message, String id) throws IOException {
        if (exchange.flag("xml")) {
            WebResult.ok(message, id).send(exchange);
        } else {
            MessagePage.send(exchange, 200, message.isEmpty() ? "Done." : message, id);
        }
    }

    /**
     * Kettle's client loses the message of a reply with an error's status. So in XML a request that is allowed but cannot
     * be met has the status 200, as in Carte. A refusal for rights or limits keeps its own.
     */
    static Endpoint.Handler reportingErrors(Endpoint.Handler handler) {
        return reportingErrors(handler, exchange -> exchange.flag("xml"));
    }

    static Endpoint.Handler reportingErrors(Endpoint.Handler handler, Predicate<Exchange> wantsXml) {
        return exchange -> {
            try {
                handler.handle(exchange);
            } catch (LadleException e) {
                int status = e instanceof Refused refused ? refused.status() : 400;
                String message = LadleException.describe(e);
                if (wantsXml.test(exchange)) {
                    WebResult.error(message)
                            .send(exchange, Set.of(400, 404, 409, 410).contains(status) ? 200 : status);
                } else {
                    MessagePage.send(exchange, status, message, "");
                }
            }
        };
    }
}
