package dev.ladle.server.carte;

import dev.ladle.engine.remote.FlowConfiguration;
import dev.ladle.engine.remote.FlowKind;
import dev.ladle.engine.xml.XmlFile;
import dev.ladle.server.Feature;
import dev.ladle.server.ServerContext;
import dev.ladle.server.http.Access;
import dev.ladle.server.http.Effect;
import dev.ladle.server.http.Endpoint;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.http.Refused;
import dev.ladle.server.http.WebResult;
import dev.ladle.server.run.Flow;
import dev.ladle.server.run.Launch;
import dev.ladle.server.run.Packages;
import dev.ladle.server.run.Runs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The endpoints that take an uploaded flow, which then waits to be started. */
public final class Registering implements Feature {
    private final ServerContext context;
    private final Runs runs;
    private final Packages packages;

    public Registering(ServerContext context, Runs runs) {
        this.context = context;
        this.runs = runs;
        this.packages = new Packages(context);
    }

    @Override
    public List<Endpoint> endpoints() {
        List<Endpoint> all = new ArrayList<>();
        for (FlowKind kind : FlowKind.values()) {
            Endpoint.Handler register = Replies.reportingErrors(exchange -> register(exchange, kind));
            all.add(new Endpoint(kind.endpoint("register"), Access.UPLOAD, Effect.CHANGES, register));
            all.add(new Endpoint(kind.endpoint("add"), Access.UPLOAD, Effect.CHANGES, register));
        }
        // Kettle's client reads XML here without asking for it.
        Endpoint.Handler unpack = Replies.reportingErrors(this::registerPackage, _ -> true);
        all.add(new Endpoint("registerPackage", Access.UPLOAD, Effect.CHANGES, unpack));
        all.add(new Endpoint("addExport", Access.UPLOAD, Effect.CHANGES, unpack));
        return all;
    }

    private void register(Exchange exchange, FlowKind kind) throws IOException {
        FlowConfiguration sent = FlowConfiguration.read(
                XmlFile.read(exchange.body(), "The request").root(), kind);
        Flow flow = Flow.uploaded(context, sent.document());
        String id = runs.register(exchange.user(), new Launch(flow, sent.execution(), ""))
                .id();
        Replies.ok(
                exchange,
                kind.label() + " '" + flow.name() + "' was added to " + (kind == FlowKind.JOB ? "the list" : "Carte")
                        + " with id " + id,
                id);
    }

    private void registerPackage(Exchange exchange) throws IOException {
        String type = exchange.required("type");
        FlowKind kind = Arrays.stream(FlowKind.values())
                .filter(known -> known.brief().equalsIgnoreCase(type))
                .findFirst()
                .orElseThrow(() -> new Refused(400, "The type of a package is 'trans' or 'job'."));
        Packages.Unpacked unpacked = packages.unpack(exchange.body(), kind, exchange.required("load"));
        WebResult.ok(
                        unpacked.mainFile(),
                        runs.register(exchange.user(), unpacked.launch()).id())
                .send(exchange);
    }
}
