package dev.ladle.server.carte;

import dev.ladle.engine.remote.FlowKind;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.http.Refused;
import dev.ladle.server.run.KeptRun;
import dev.ladle.server.run.LiveRun;
import dev.ladle.server.run.Runs;
import java.util.Map;
import java.util.Set;

/** What Carte's request parameters mean. */
public final class Requests {
    private Requests() {}

    /** The run with the {@code id}, or else the newest with the {@code name}. Someone else's is not found. */
    public static KeptRun run(Exchange exchange, Runs runs, FlowKind kind) {
        return run(exchange, runs, kind, "name");
    }

    static KeptRun run(Exchange exchange, Runs runs, FlowKind kind, String nameParameter) {
        String id = exchange.parameter("id").orElse("");
        String name = exchange.parameter(nameParameter).orElse("");
        return (id.isEmpty() ? runs.find(exchange.user(), kind, name) : runs.find(exchange.user(), id))
                .filter(run -> run.summary().kind() == kind)
                .orElseThrow(() -> new Refused(
                        404,
                        "The specified " + kind.code() + " [" + (name.isEmpty() ? id : name) + "] could not be found"));
    }

    static LiveRun inMemory(KeptRun run) {
        if (run instanceof LiveRun live) {
            return live;
        }
        throw new Refused(
                410, "Only the status and the log of [" + run.summary().name() + "] are still kept.");
    }

    static long number(Exchange exchange, String name) {
        String text = exchange.parameter(name).filter(value -> !value.isEmpty()).orElse("0");
        if (!text.matches("\\d{1,18}")) {
            throw new Refused(400, "The parameter '" + name + "' must be a whole number, 0 or more.");
        }
        return Long.parseLong(text);
    }

    /** The parameters that the endpoint itself has no use for, which are for the flow. */
    public static Map<String, String> extras(Exchange exchange, String... own) {
        Map<String, String> extras = exchange.parameters();
        extras.keySet().removeAll(Set.of(own));
        return extras;
    }
}
