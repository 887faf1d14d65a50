package dev.ladle.server.pages;

import static dev.ladle.server.pages.Attribute.CLASS;
import static dev.ladle.server.pages.Attribute.ID;
import static dev.ladle.server.pages.Tag.P;
import static dev.ladle.server.pages.Tag.PRE;

import dev.ladle.engine.xml.Element;
import dev.ladle.server.http.Exchange;
import java.io.IOException;
import java.time.Duration;

/** What a browser gets from those of Carte's endpoints that have only a sentence or a document to tell. */
public final class MessagePage {
    private MessagePage() {}

    /** The id is that of a run or a schedule, or empty. */
    public static void send(Exchange exchange, int status, String message, String id) throws IOException {
        String title = status == 200 ? "OK" : "ERROR";
        new Page(Page.Area.RUNS, title, Duration.ZERO)
                .send(
                        exchange,
                        status,
                        Parts.heading(title),
                        P.of(ID.is("message"), CLASS.is(status == 200 ? "message" : "problem"), message),
                        Html.when(!id.isEmpty(), P.of(Parts.muted("id: " + id))));
    }

    public static void document(Exchange exchange, String title, Element xml) throws IOException {
        new Page(Page.Area.RUNS, title, Duration.ZERO).send(exchange, 200, Parts.heading(title), PRE.of(xml.source()));
    }
}
