package dev.ladle.server.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.server.http.Exchange;
import dev.ladle.server.run.RunSummary;
import java.net.URLEncoder;

/** An address on this server, under the same base as the request. */
final class Link {
    private final String address;

    private Link(String address) {
        this.address = address;
    }

    static Link to(Exchange exchange, String endpoint) {
        return new Link(exchange.base() + endpoint);
    }

    static Link to(Exchange exchange, RunSummary run) {
        return to(exchange, run.kind().brief() + "Status").with("id", run.id());
    }

    Link with(String name, String value) {
        return new Link(address + (address.contains("?") ? "&" : "?") + name + "=" + URLEncoder.encode(value, UTF_8));
    }

    @Override
    public String toString() {
        return address;
    }
}
