package dev.ladle.engine.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.web.Urls;
import dev.ladle.engine.web.Urls.Pair;
import dev.ladle.engine.web.WebClient;
import dev.ladle.engine.web.WebOptions;
import dev.ladle.engine.web.WebRequest;
import dev.ladle.engine.web.WebResponse;
import dev.ladle.engine.xml.Element;
import dev.ladle.engine.xml.XmlFile;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The way to a Ladle or Carte server, and the account to use there. Any thread may call through it.
 *
 * @param base ends in /kettle/
 * @param options makes what else a call needs, such as a proxy
 */
public record ServerLink(URI base, String user, String password, Supplier<WebOptions> options) {
    /** The server answered, and said no. */
    public static final class Refusal extends LadleException {
        private static final long serialVersionUID = 1;

        private final int status;

        Refusal(int status, String message) {
            super(message);
            this.status = status;
        }

        public int status() {
            return status;
        }
    }

    /** The address is such as {@code http://host:8080}, with or without a path up to /kettle. */
    public static ServerLink to(String address, String user, String password) {
        URI url = Urls.of(address.strip().replaceFirst("(/kettle)?/*$", "") + "/kettle/", Variables.NONE);
        if (url.getUserInfo() != null) {
            throw new LadleException("Give the user name and the password apart from the server's address.");
        }
        return new ServerLink(url, user, password, WebOptions::new);
    }

    public Element get(String endpoint, Pair... query) {
        return call(endpoint, List.of(query), null);
    }

    public Element post(String endpoint, Element body, Pair... query) {
        return call(
                endpoint,
                List.of(query),
                WebRequest.Body.of("text/xml;charset=UTF-8", body.source().getBytes(UTF_8)));
    }

    /** Sends the fields as a form. Proxies log an address, so one must not hold what may be secret. */
    public Element submit(String endpoint, List<Pair> fields) {
        return call(
                endpoint,
                List.of(),
                WebRequest.Body.of(
                        "application/x-www-form-urlencoded",
                        Urls.form(fields, UTF_8).getBytes(UTF_8)));
    }

    /** Returns the reply's XML. A {@code webresult} that says ERROR is a {@link Refusal}, whatever the status. */
    public Element call(String endpoint, List<Pair> query, WebRequest.@Nullable Body body) {
        URI url = Urls.with(base.resolve(endpoint + "/"), List.of(), query);
        try (WebClient client = new WebClient(options.get().login(WebOptions.basic(user, password)), Log.SILENT)) {
            return client.send(new WebRequest(body == null ? "GET" : "POST", url, List.of(), body), this::read);
        }
    }

    private Element read(WebResponse response) throws IOException {
        int status = response.status();
        if (status == 401) {
            throw new Refusal(status, "The server at " + this + " does not take that user name and password.");
        }
        byte[] bytes = response.body().readNBytes(XmlFile.MOST_BYTES + 1);
        if (!response.headers().firstValue("Content-Type").orElse("").contains("xml") && status != 200) {
            throw new Refusal(status, this + " answered with status " + status + ". Is a Ladle or Carte server there?");
        }
        Element reply = XmlFile.read(bytes, "The reply of " + this).root();
        if (status != 200
                || (reply.isNamed("webresult") && !reply.text("result").equals("OK"))) {
            throw new Refusal(status, reply.text("message"));
        }
        return reply;
    }

    @Override
    public String toString() {
        return Urls.shown(base);
    }
}
