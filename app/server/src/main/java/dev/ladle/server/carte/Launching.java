package dev.ladle.server.carte;

import dev.ladle.engine.remote.ExecutionConfiguration;
import dev.ladle.engine.remote.FlowKind;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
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
import dev.ladle.server.run.LiveRun;
import dev.ladle.server.run.Outcome;
import dev.ladle.server.run.RunSummary;
import dev.ladle.server.run.Runs;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The endpoints that run a flow of the repository, or a file, in one request. They always answer in XML. */
public record Launching(ServerContext context, Runs runs) implements Feature {
    @Override
    public List<Endpoint> endpoints() {
        return List.of(
                endpoint("runJob", exchange -> start(exchange, run(exchange, FlowKind.JOB))),
                endpoint("executeJob", exchange -> start(exchange, execute(exchange, FlowKind.JOB))),
                endpoint("runTrans", this::runTransformation),
                endpoint("executeTrans", this::executeTransformation));
    }

    private static Endpoint endpoint(String path, Endpoint.Handler handler) {
        return new Endpoint(path, Access.ACCOUNT, Effect.CHANGES, handler);
    }

    private void runTransformation(Exchange exchange) throws IOException {
        Launch launch = run(exchange, FlowKind.TRANSFORMATION);
        Optional<String> contentType =
                ServletBody.contentType(launch.flow().opener().apply(exchange.user()));
        if (contentType.isPresent()) {
            await(exchange, launch, contentType.get());
        } else {
            start(exchange, launch);
        }
    }

    private void executeTransformation(Exchange exchange) throws IOException {
        Launch launch = execute(exchange, FlowKind.TRANSFORMATION);
        await(
                exchange,
                launch,
                ServletBody.contentType(launch.flow().opener().apply(exchange.user()))
                        .orElse(Exchange.TEXT));
    }

    private Launch run(Exchange exchange, FlowKind kind) {
        return launch(exchange, stored(exchange, kind), Requests.extras(exchange, kind.brief(), "level"));
    }

    /** The account that signed in counts, so the repository's {@code user} and {@code pass} are not needed. */
    private Launch execute(Exchange exchange, FlowKind kind) {
        String repository = exchange.parameter("rep").orElse("");
        String own = context.settings().repository().name();
        if (!repository.isEmpty() && !repository.equalsIgnoreCase(own)) {
            throw new Refused(404, "This server has no repository '" + repository + "'. Its own is '" + own + "'.");
        }
        Flow flow = repository.isEmpty()
                ? Flow.inFile(context, exchange.user(), kind, exchange.required(kind.brief()))
                : stored(exchange, kind);
        return launch(exchange, flow, Requests.extras(exchange, kind.brief(), "level", "rep", "user", "pass"));
    }

    private Flow stored(Exchange exchange, FlowKind kind) {
        ItemKind item = kind == FlowKind.JOB ? ItemKind.JOB : ItemKind.TRANSFORMATION;
        return Flow.stored(context, exchange.user(), ItemPath.ofFile(item, exchange.required(kind.brief())));
    }

    private static Launch launch(Exchange exchange, Flow flow, Map<String, String> extras) {
        return Launch.withValues(
                flow,
                exchange.user(),
                extras,
                ExecutionConfiguration.level(exchange.parameter("level").orElse("")),
                "");
    }

    private void start(Exchange exchange, Launch launch) throws IOException {
        LiveRun run = runs.start(exchange.user(), launch, LiveRun::start);
        WebResult.ok(launch.flow().kind().label() + " started", run.id()).send(exchange);
    }

    private void await(Exchange exchange, Launch launch, String contentType) throws IOException {
        // Whatever is wrong with the request is found before anything runs.
        var _ = exchange.body();
        ServletBody body = new ServletBody(exchange, contentType);
        LiveRun run = runs.start(exchange.user(), launch, waiting -> {
            exchange.setHeader("Ladle-Run-Id", waiting.id());
            waiting.start(body);
        });
        exchange.onClientGone(() -> run.stop(false));
        RunSummary ended = run.whenEnded().join();
        if (ended.outcome() == Outcome.SUCCEEDED) {
            body.succeed();
        } else {
            body.fail(new WebResult(
                    false, ended.error().isEmpty() ? "The transformation was stopped." : ended.error(), run.id()));
        }
    }
}
