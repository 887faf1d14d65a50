package dev.ladle.server.http;

import java.util.Optional;

/** Tells when a page of another site made a browser send a request, along with the password that the browser remembers. */
final class CrossSite {
    private CrossSite() {}

    static boolean is(Exchange exchange) {
        Optional<String> site = exchange.header("Sec-Fetch-Site");
        if (site.isPresent()) {
            return !site.get().equals("same-origin") && !site.get().equals("none");
        }
        Optional<String> page = exchange.header("Origin").or(() -> exchange.header("Referer"));
        if (page.isPresent()) {
            String[] parts = page.get().split("/", 4);
            return parts.length < 3
                    || !parts[2].equalsIgnoreCase(exchange.header("Host").orElse(""));
        }
        // Over plain HTTP a page can have a browser leave all three out. Scripts that pose as one ask for no language.
        return exchange.header("User-Agent").orElse("").startsWith("Mozilla/")
                && exchange.header("Accept-Language").isPresent();
    }
}
