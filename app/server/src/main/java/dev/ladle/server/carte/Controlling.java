package dev.ladle.server.carte;

import dev.ladle.engine.remote.FlowKind;
import dev.ladle.engine.remote.RunStatus;
import dev.ladle.server.Feature;
import dev.ladle.server.http.Access;
import dev.ladle.server.http.Effect;
import dev.ladle.server.http.Endpoint;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.http.Refused;
import dev.ladle.server.run.KeptRun;
import dev.ladle.server.run.LiveRun;
import dev.ladle.server.run.RunSummary;
import dev.ladle.server.run.Runs;
import java.util.ArrayList;
import java.util.List;

/** The endpoints that start, pause, stop and remove a run that the server has. */
public record Controlling(Runs runs) implements Feature {
    private interface Action {
        /** Returns the reply's message. */
        String apply(KeptRun run, Exchange exchange);
    }

    @Override
    public List<Endpoint> endpoints() {
        List<Endpoint> all = new ArrayList<>(List.of(
                endpoint("prepareExec", FlowKind.TRANSFORMATION, (run, _) -> prepare(Requests.inMemory(run))),
                endpoint("startExec", FlowKind.TRANSFORMATION, (run, _) -> startPrepared(Requests.inMemory(run))),
                endpoint("pauseTrans", FlowKind.TRANSFORMATION, (run, _) -> pause(Requests.inMemory(run))),
                // Carte frees the sockets of a cluster here. A run of Ladle's holds nothing once it has ended.
                endpoint("cleanupTrans", FlowKind.TRANSFORMATION, (run, _) -> title(run) + " was cleaned up.")));
        for (FlowKind kind : FlowKind.values()) {
            all.add(endpoint(kind.endpoint("start"), kind, (run, _) -> start(Requests.inMemory(run))));
            all.add(endpoint(kind.endpoint("stop"), kind, Controlling::stop));
            all.add(endpoint(kind.endpoint("remove"), kind, (run, _) -> remove(run)));
        }
        return all;
    }

    private Endpoint endpoint(String path, FlowKind kind, Action action) {
        return new Endpoint(path, Access.ACCOUNT, Effect.CHANGES, Replies.reportingErrors(exchange -> {
            KeptRun run = Requests.run(exchange, runs, kind);
            Replies.ok(exchange, action.apply(run, exchange), run.summary().id());
        }));
    }

    private static String prepare(LiveRun run) {
        if (!run.prepare()) {
            RunStatus ended = run.status(0, false);
            throw new Refused(
                    400,
                    title(run) + " could not be prepared. " + ended.error() + "\n"
                            + ended.log().text());
        }
        return "";
    }

    private static String startPrepared(LiveRun run) {
        run.startPrepared();
        return "";
    }

    private static String start(LiveRun run) {
        run.start();
        return title(run) + " was started.";
    }

    private static String pause(LiveRun run) {
        return title(run) + (run.togglePause() ? " : pause requested." : " : resume requested.");
    }

    private static String stop(KeptRun run, Exchange exchange) {
        if (run instanceof LiveRun live) {
            live.stop(exchange.flag("inputOnly"));
        }
        return title(run) + " stop requested.";
    }

    private String remove(KeptRun run) {
        runs.remove(run);
        return "";
    }

    private static String title(KeptRun run) {
        RunSummary summary = run.summary();
        return summary.kind().label() + " [" + summary.name() + "]";
    }
}
