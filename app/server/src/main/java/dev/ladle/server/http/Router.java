package dev.ladle.server.http;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toUnmodifiableMap;

import dev.ladle.engine.LadleException;
import dev.ladle.repository.Conflict;
import dev.ladle.repository.Missing;
import dev.ladle.server.ServerContext;
import dev.ladle.server.Slots;
import dev.ladle.server.account.SignIn;
import dev.ladle.server.account.User;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpException;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** The one way in: finds a request's endpoint, checks who asks, and turns failures into replies. */
public final class Router extends Handler.Abstract {
    private static final Map<String, String> PROTECTIONS = Map.of(
            "Cache-Control", "no-store",
            "X-Content-Type-Options", "nosniff",
            "Referrer-Policy", "same-origin",
            "Content-Security-Policy",
                    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'");

    private final Map<String, Endpoint> endpoints;
    private final ServerContext context;
    private final SignIn signIn;
    private final Slots requests = new Slots(Listening.MOST_THREADS, "requests");

    public Router(List<Endpoint> endpoints, ServerContext context) {
        this.endpoints = endpoints.stream().collect(toUnmodifiableMap(Endpoint::path, identity()));
        this.context = context;
        this.signIn = new SignIn(context.accounts(), context.log());
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) {
        String path = Request.getPathInContext(request) + "/";
        String base = Stream.of("/kettle/", "/pentaho/kettle/")
                .filter(path::startsWith)
                .findFirst()
                .orElse("/");
        String name = path.substring(base.length()).replaceFirst("/{1,2}$", "");
        Exchange exchange = new Exchange(
                request, response, base, context.settings().limits().requestBytes());
        PROTECTIONS.forEach(exchange::setHeader);
        try {
            answer(name, exchange);
            exchange.finish();
            done.succeeded();
        } catch (IOException | RuntimeException e) {
            exchange.abort();
            done.failed(e);
        }
        context.metrics()
                .count(
                        "ladle_http_requests_total",
                        "Requests answered.",
                        "endpoint",
                        endpoints.containsKey(name) ? name : "other",
                        "status",
                        Integer.toString(response.getStatus()));
        return true;
    }

    private void answer(String name, Exchange exchange) throws IOException {
        if (name.isEmpty()) {
            exchange.redirect("status");
            return;
        }
        Endpoint endpoint = endpoints.get(name);
        try {
            if (endpoint == null) {
                throw new Refused(404, "This server has no endpoint '" + name + "'.");
            }
            admit(endpoint, exchange);
            try (Slots.Slot _ = endpoint.access() == Access.ANYONE ? () -> {} : requests.take(exchange.user())) {
                endpoint.handler().handle(exchange);
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (RuntimeException e) {
            int status = statusOf(e);
            if (status == 500) {
                context.log().error("The request for " + name + " failed: " + e + " at " + e.getStackTrace()[0]);
            }
            if (!exchange.startOver()) {
                throw e;
            }
            WebResult.error(LadleException.describe(e)).send(exchange, status);
        }
    }

    private void admit(Endpoint endpoint, Exchange exchange) {
        if (endpoint.effect() == Effect.CHANGES && CrossSite.is(exchange)) {
            throw new Refused(403, "A browser may ask for this only from the server's own pages.");
        }
        if (endpoint.access() == Access.ANYONE) {
            return;
        }
        User user = exchange.header("Authorization")
                .flatMap(header -> signIn.with(header, exchange.clientAddress()))
                .orElseThrow(() -> {
                    exchange.setHeader("WWW-Authenticate", "Basic realm=\"Kettle\", charset=\"UTF-8\"");
                    return new Refused(401, "The user name or password is missing or wrong.");
                });
        if (endpoint.access() == Access.ADMIN && !user.isAdmin()) {
            throw new Refused(403, user.name() + " is not an administrator.");
        }
        if (endpoint.access() == Access.UPLOAD && !user.mayUpload()) {
            throw new Refused(403, user.name() + " may not run uploaded code.");
        }
        exchange.signedIn(user);
    }

    private static int statusOf(RuntimeException failure) {
        return switch (failure) {
            case Refused refused -> refused.status();
            case Missing _ -> 404;
            case Conflict _ -> 409;
            case LadleException _ -> 400;
            case HttpException malformed -> malformed.getCode();
            default -> 500;
        };
    }
}
