package dev.ladle.server.carte;

import dev.ladle.engine.remote.RunStatus;
import dev.ladle.engine.xml.Element;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.http.Html;
import dev.ladle.server.run.RunSummary;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** What a browser gets from Carte's endpoints. */
public final class PlainPages {
    private PlainPages() {}

    public static void message(Exchange exchange, int status, String message, String id) throws IOException {
        send(exchange, status, status == 200 ? "OK" : "ERROR", id.isEmpty() ? message : message + "\nid: " + id);
    }

    public static void document(Exchange exchange, String title, Element xml) throws IOException {
        send(exchange, 200, title, xml.source());
    }

    static void run(Exchange exchange, RunStatus run) throws IOException {
        send(
                exchange,
                200,
                run.name() + ": " + run.state().code(),
                (run.error() + "\n" + run.log().text()).strip());
    }

    static void server(Exchange exchange, List<RunSummary> runs) throws IOException {
        send(
                exchange,
                200,
                "Status",
                runs.stream()
                        .map(run -> run.id() + "  " + run.name() + "  "
                                + run.state().code())
                        .collect(Collectors.joining("\n")));
    }

    private static void send(Exchange exchange, int status, String title, String text) throws IOException {
        exchange.reply(status, Exchange.HTML, """
                <!DOCTYPE html>
                <html lang="en">
                <head><meta charset="utf-8"><title>%1$s</title></head>
                <body><h1>%1$s</h1><pre>%2$s</pre><p><a href="%3$sstatus">All runs</a></p></body>
                </html>
                """.formatted(
                        Html.escape(title), Html.escape(text), Html.escape(exchange.base())));
    }
}
