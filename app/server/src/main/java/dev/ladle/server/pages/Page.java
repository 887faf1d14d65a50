package dev.ladle.server.pages;

import static dev.ladle.server.pages.Attribute.ARIA_CURRENT;
import static dev.ladle.server.pages.Attribute.CHARSET;
import static dev.ladle.server.pages.Attribute.CLASS;
import static dev.ladle.server.pages.Attribute.CONTENT;
import static dev.ladle.server.pages.Attribute.DATA_REFRESH;
import static dev.ladle.server.pages.Attribute.ID;
import static dev.ladle.server.pages.Attribute.LANG;
import static dev.ladle.server.pages.Attribute.NAME;
import static dev.ladle.server.pages.Attribute.REL;
import static dev.ladle.server.pages.Attribute.ROLE;
import static dev.ladle.server.pages.Tag.A;
import static dev.ladle.server.pages.Tag.BODY;
import static dev.ladle.server.pages.Tag.DIV;
import static dev.ladle.server.pages.Tag.HEAD;
import static dev.ladle.server.pages.Tag.HEADER;
import static dev.ladle.server.pages.Tag.HTML;
import static dev.ladle.server.pages.Tag.LINK;
import static dev.ladle.server.pages.Tag.MAIN;
import static dev.ladle.server.pages.Tag.META;
import static dev.ladle.server.pages.Tag.NAV;
import static dev.ladle.server.pages.Tag.SPAN;

import dev.ladle.server.http.Exchange;
import java.io.IOException;
import java.time.Duration;
import java.util.stream.Stream;

/**
 * The frame around every page.
 *
 * @param refresh how often the script fetches the live parts again, or zero
 */
record Page(Area area, String title, Duration refresh) {
    static final String STYLESHEET = "pages.css";
    static final String SCRIPT = "pages.js";

    enum Area {
        RUNS("Runs", "status"),
        SERVICES("Data services", "services"),
        SCHEDULES("Schedules", "schedules");

        final String label;
        final String endpoint;

        Area(String label, String endpoint) {
            this.label = label;
            this.endpoint = endpoint;
        }
    }

    void send(Exchange exchange, int status, Object... content) throws IOException {
        Html head = HEAD.of(
                META.of(CHARSET.is("utf-8")),
                META.of(NAME.is("viewport"), CONTENT.is("width=device-width, initial-scale=1")),
                Tag.TITLE.of(title, " - Ladle"),
                LINK.of(REL.is("stylesheet"), Attribute.href(Link.to(exchange, STYLESHEET))),
                Html.script(Link.to(exchange, SCRIPT)));
        Html body = BODY.of(
                DATA_REFRESH.is(refresh.toMillis()),
                bar(exchange),
                MAIN.of(content),
                DIV.of(ID.is("notice"), ROLE.is("status")));
        exchange.reply(status, Exchange.HTML, HTML.of(LANG.is("en"), head, body).asDocument());
    }

    private Html bar(Exchange exchange) {
        return HEADER.of(
                SPAN.of(CLASS.is("brand"), "Ladle"),
                NAV.of(Stream.of(Area.values())
                        .map(each -> A.of(
                                Attribute.href(Link.to(exchange, each.endpoint)),
                                ARIA_CURRENT.is("page").when(each == area),
                                each.label))),
                SPAN.of(ID.is("stale"), ROLE.is("status")),
                SPAN.of(CLASS.is("account"), exchange.user().name()));
    }
}
