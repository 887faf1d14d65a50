package dev.ladle.server.carte;

import dev.ladle.engine.remote.FlowKind;
import dev.ladle.engine.remote.LogPart;
import dev.ladle.engine.remote.Tags;
import dev.ladle.engine.xml.Element;
import dev.ladle.server.Feature;
import dev.ladle.server.ServerContext;
import dev.ladle.server.http.Access;
import dev.ladle.server.http.Effect;
import dev.ladle.server.http.Endpoint;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.http.WebResult;
import dev.ladle.server.pages.MessagePage;
import dev.ladle.server.pages.OverviewPage;
import dev.ladle.server.run.RunSummary;
import dev.ladle.server.run.Runs;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.OperatingSystemMXBean;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Carte's endpoints for the server as a whole, and those that Ladle refuses. */
public record WholeServer(ServerContext context, Runs runs) implements Feature {
    private static final int MOST_ENDED_LISTED = 1000;
    private static final String NO_CLUSTERS =
            "Ladle does not run transformations on a cluster, so it keeps no slaves or sockets.";
    private static final Map<String, String> LEFT_OUT = Map.of(
            "properties", "Ladle does not hand out kettle.properties, since that holds the server's secrets.",
            "registerSlave", NO_CLUSTERS,
            "getSlaves", NO_CLUSTERS,
            "allocateSocket", NO_CLUSTERS,
            "listSocket", NO_CLUSTERS);

    @Override
    public List<Endpoint> endpoints() {
        List<Endpoint> all = new ArrayList<>(List.of(
                new Endpoint("status", Access.ACCOUNT, Effect.READS, this::status),
                new Endpoint("stopCarte", Access.ADMIN, Effect.CHANGES, this::stop)));
        LEFT_OUT.forEach((path, reason) -> all.add(new Endpoint(
                path,
                Access.ACCOUNT,
                Effect.READS,
                exchange -> WebResult.error(reason).send(exchange, 501))));
        return all;
    }

    private void status(Exchange exchange) throws IOException {
        if (!exchange.flag("xml")) {
            new OverviewPage(context, runs).send(exchange);
            return;
        }
        List<RunSummary> listed = runs.list(exchange.user(), MOST_ENDED_LISTED);
        Runtime runtime = Runtime.getRuntime();
        OperatingSystemMXBean system = ManagementFactory.getOperatingSystemMXBean();
        Tags status = new Tags()
                .text("statusdesc", "Online")
                .number("memory_free", runtime.freeMemory())
                .number("memory_total", runtime.totalMemory())
                .number("cpu_cores", runtime.availableProcessors())
                .number(
                        "cpu_process_time",
                        ProcessHandle.current()
                                .info()
                                .totalCpuDuration()
                                .orElse(Duration.ZERO)
                                .toNanos())
                .number("uptime", ManagementFactory.getRuntimeMXBean().getUptime())
                .number("thread_count", ManagementFactory.getThreadMXBean().getThreadCount())
                .text("load_avg", Double.toString(system.getSystemLoadAverage()))
                .text("os_name", system.getName())
                .text("os_version", system.getVersion())
                .text("os_arch", system.getArch());
        for (FlowKind kind : FlowKind.values()) {
            status.add(Element.of(
                    kind.brief() + "statuslist",
                    listed.stream()
                            .filter(run -> run.kind() == kind)
                            .map(run -> run.status(List.of(), LogPart.NONE, Optional.empty())
                                    .toXml())
                            .toList()));
        }
        exchange.reply(200, status.in("serverstatus"));
    }

    private void stop(Exchange exchange) throws IOException {
        context.log().minimal(exchange.user().name() + " asked the server to stop.");
        if (exchange.flag("xml")) {
            exchange.reply(200, Element.of("request_accepted", "Y"));
        } else {
            MessagePage.send(exchange, 200, "Shutting Down", "");
        }
        context.shutDown();
    }
}
