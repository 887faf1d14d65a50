package dev.ladle.server.service;

import dev.ladle.dataservice.DriverJar;
import dev.ladle.dataservice.QueryEngine;
import dev.ladle.dataservice.source.Catalog;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.Version;
import dev.ladle.engine.remote.RowMetaXml;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.xml.Element;
import dev.ladle.server.Feature;
import dev.ladle.server.ServerContext;
import dev.ladle.server.http.Access;
import dev.ladle.server.http.Effect;
import dev.ladle.server.http.Endpoint;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.http.Refused;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The endpoints of data services: the original's three, and the driver's jar. */
public final class ServiceEndpoints implements Feature {
    private static final Schema LISTING =
            Schema.of(Field.of("name", ValueType.STRING), Field.of("problem", ValueType.STRING));

    private final ServerContext context;
    private final RunningQueries running = new RunningQueries();

    public ServiceEndpoints(ServerContext context) {
        this.context = context;
        context.metrics()
                .gauge("ladle_queries_running", "Queries under way or waiting for their turn.", running::count);
    }

    @Override
    public List<Endpoint> endpoints() {
        return List.of(
                // A service's transformation may write.
                endpoint("sql", Effect.CHANGES, new SqlEndpoint(context, running)),
                endpoint("listServices", Effect.READS, this::list),
                endpoint("clearDataServiceCache", Effect.CHANGES, this::clear),
                endpoint(DriverJar.FILE_NAME, Effect.READS, ServiceEndpoints::sendDriver));
    }

    @Override
    public void close() {
        running.stopAll();
    }

    /** Errors are plain text, which is what drivers show to their users. */
    private static Endpoint endpoint(String path, Effect effect, Endpoint.Handler handler) {
        return new Endpoint(path, Access.ACCOUNT, effect, exchange -> {
            exchange.setHeader("Ladle-Version", Version.NUMBER);
            try {
                handler.handle(exchange);
            } catch (LadleException e) {
                if (exchange.isCommitted()) {
                    throw e;
                }
                exchange.setHeader("SQL-State", Frames.stateOf(e));
                exchange.reply(
                        e instanceof Refused refused ? refused.status() : 400,
                        Exchange.TEXT,
                        LadleException.describe(e));
            }
        });
    }

    private void list(Exchange exchange) throws IOException {
        QueryEngine engine = context.services().engineOf(exchange.user());
        if (exchange.parameter("format").isPresent()) {
            listAsRows(exchange, engine);
            return;
        }
        List<String> wanted = exchange.values("serviceName");
        List<Element> services = new ArrayList<>();
        // Ladle has no streaming services.
        if (exchange.parameter("streaming").filter(Boolean::parseBoolean).isEmpty()) {
            engine.tables().stream()
                    .filter(name -> wanted.isEmpty() || wanted.contains(name))
                    .forEach(name -> described(name, engine).ifPresent(services::add));
        }
        exchange.reply(200, Element.of("services", services));
    }

    /** As in the original, a service whose fields cannot be told is left out. */
    private Optional<Element> described(String name, QueryEngine engine) {
        try {
            return Optional.of(Element.of(
                    "service",
                    List.of(
                            Element.of("name", name),
                            Element.of("streaming", "N"),
                            RowMetaXml.write(engine.columns(name)))));
        } catch (LadleException e) {
            context.log().error(LadleException.describe(e));
            return Optional.empty();
        }
    }

    /** One service gives its columns and no rows. Otherwise there is a row for each, and no source is asked. */
    private static void listAsRows(Exchange exchange, QueryEngine engine) throws IOException {
        Layout layout = Layout.of(exchange);
        Optional<String> service = exchange.parameter("serviceName");
        if (service.isPresent()) {
            layout.send(exchange, List.of(), engine.columns(service.get()), List.of());
            return;
        }
        BatchBuilder rows = new BatchBuilder(LISTING, engine.tables().size());
        engine.tables().forEach(name -> rows.addRow(List.of(name, problemOf(name, engine.catalog()))));
        layout.send(exchange, List.of(), LISTING, List.of(rows.build()));
    }

    private static String problemOf(String name, Catalog catalog) {
        try {
            return catalog.require(name).definition().streaming() ? "Streaming is not supported." : "";
        } catch (LadleException e) {
            return LadleException.describe(e);
        }
    }

    private void clear(Exchange exchange) throws IOException {
        var _ = exchange.required("name");
        StringBuilder cleared = new StringBuilder();
        for (Published service : context.services().of(exchange.user())) {
            if (exchange.values("name").stream().anyMatch(service.name()::equalsIgnoreCase)
                    && context.services().clear(service)) {
                cleared.append("Cleared cache: SERVICE_CACHE.")
                        .append(service.name())
                        .append('\n');
            }
        }
        exchange.reply(200, Exchange.TEXT, (cleared.isEmpty() ? "No matching caches to flush.\n" : cleared) + "Done\n");
    }

    private static void sendDriver(Exchange exchange) throws IOException {
        exchange.reply(200, "application/java-archive", Files.readAllBytes(DriverJar.path()));
    }
}
