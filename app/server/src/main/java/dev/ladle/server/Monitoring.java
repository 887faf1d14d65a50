package dev.ladle.server;

import dev.ladle.engine.LadleException;
import dev.ladle.repository.ItemPath;
import dev.ladle.server.http.Access;
import dev.ladle.server.http.Effect;
import dev.ladle.server.http.Endpoint;
import dev.ladle.server.http.Exchange;
import java.io.IOException;
import java.util.List;

/** What load balancers and Prometheus ask. */
record Monitoring(ServerContext context) implements Feature {
    Monitoring {
        Runtime runtime = Runtime.getRuntime();
        long started = System.currentTimeMillis() / 1000;
        Metrics metrics = context.metrics();
        metrics.gauge("process_start_time_seconds", "When the server started.", () -> started);
        metrics.gauge("ladle_heap_used_bytes", "Heap in use.", () -> runtime.totalMemory() - runtime.freeMemory());
        metrics.gauge("ladle_heap_limit_bytes", "The most heap that may be used.", runtime::maxMemory);
        metrics.gauge("ladle_slots_used", "Runs and queries under way.", context.slots()::used);
        metrics.gauge(
                "ladle_slots_limit",
                "The most runs and queries at once.",
                context.settings().limits()::concurrentRuns);
    }

    @Override
    public List<Endpoint> endpoints() {
        return List.of(
                new Endpoint("health", Access.ANYONE, Effect.READS, this::health),
                new Endpoint(
                        "metrics",
                        Access.ACCOUNT,
                        Effect.READS,
                        exchange -> exchange.reply(
                                200, Metrics.CONTENT_TYPE, context.metrics().text())));
    }

    /** Anyone may ask, so the cause goes only to the log. */
    private void health(Exchange exchange) throws IOException {
        try {
            var _ = context.settings().repository().list(ItemPath.ROOT);
            var _ = context.accounts().isEmpty();
        } catch (LadleException e) {
            context.log().error(LadleException.describe(e));
            exchange.reply(503, Exchange.TEXT, "DOWN\n");
            return;
        }
        exchange.reply(200, Exchange.TEXT, "OK\n");
    }
}
