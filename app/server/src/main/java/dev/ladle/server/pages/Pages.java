package dev.ladle.server.pages;

import dev.ladle.engine.LadleException;
import dev.ladle.server.Feature;
import dev.ladle.server.ServerContext;
import dev.ladle.server.http.Access;
import dev.ladle.server.http.Effect;
import dev.ladle.server.http.Endpoint;
import dev.ladle.server.http.Refused;
import dev.ladle.server.run.Runs;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;

/** The pages that are not among Carte's endpoints, and the files that all pages load. */
public record Pages(ServerContext context, Runs runs) implements Feature {
    @Override
    public List<Endpoint> endpoints() {
        ServicePages services = new ServicePages(context);
        return List.of(
                page(Page.Area.SERVICES.endpoint, Effect.READS, services::list),
                page(ServicePages.ONE, Effect.READS, services::show),
                // A service's transformation may write.
                page(ServicePages.TRYING, Effect.CHANGES, services::tryQuery),
                page(Page.Area.SCHEDULES.endpoint, Effect.READS, new SchedulesPage(context, runs)::send),
                file(Page.STYLESHEET, "text/css; charset=utf-8"),
                file(Page.SCRIPT, "text/javascript; charset=utf-8"));
    }

    private static Endpoint page(String path, Effect effect, Endpoint.Handler handler) {
        return new Endpoint(path, Access.ACCOUNT, effect, exchange -> {
            try {
                handler.handle(exchange);
            } catch (Refused e) {
                MessagePage.send(exchange, e.status(), LadleException.describe(e), "");
            }
        });
    }

    private static Endpoint file(String name, String contentType) {
        return new Endpoint(name, Access.ACCOUNT, Effect.READS, exchange -> {
            try (InputStream in = Objects.requireNonNull(Pages.class.getResourceAsStream(name), name)) {
                exchange.reply(200, contentType, in.readAllBytes());
            }
        });
    }
}
