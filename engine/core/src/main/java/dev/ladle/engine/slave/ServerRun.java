package dev.ladle.engine.slave;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.remote.FlowKind;
import dev.ladle.engine.remote.RemoteResult;
import dev.ladle.engine.remote.RowsXml;
import dev.ladle.engine.remote.RunDetails;
import dev.ladle.engine.remote.RunStatus;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.web.Urls.Pair;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A run that a server has, and Carte's requests about it. Each method waits for the answer. */
public record ServerRun(ServerLink server, FlowKind kind, String name, String id) {
    public static final Pair XML = new Pair("xml", "Y");

    /** The runs that the account may see, without their steps and logs. */
    public static List<RunStatus> allOn(ServerLink server) {
        Element status = server.get("status", XML);
        if (!status.isNamed("serverstatus")) {
            throw new LadleException(server + " is not a Ladle or Carte server.");
        }
        return Stream.of(FlowKind.values())
                .flatMap(kind -> status.all(kind.brief() + "statuslist/" + kind.brief() + "status").stream())
                .map(RunStatus::read)
                .toList();
    }

    public static ServerRun of(ServerLink server, RunStatus listed) {
        return new ServerRun(server, listed.kind(), listed.name(), listed.id());
    }

    /** As Kettle starts what it has just registered: a transformation's steps are opened first. */
    public void launch() {
        if (kind == FlowKind.JOB) {
            start();
        } else {
            ask("prepareExec");
            ask("startExec");
        }
    }

    /** Also a run that has ended. */
    public void start() {
        ask(kind.endpoint("start"));
    }

    public void pauseOrResume() {
        ask("pauseTrans");
    }

    public void stop() {
        ask(kind.endpoint("stop"));
    }

    public void remove() {
        ask(kind.endpoint("remove"));
    }

    public void cleanUp() {
        if (kind == FlowKind.TRANSFORMATION) {
            ask("cleanupTrans");
        }
    }

    /** With the log from a line on. */
    public RunStatus status(long from) {
        return RunStatus.read(ask(kind.brief() + "Status", new Pair("from", Long.toString(from))));
    }

    /** As {@link #status}, with the details that a Ladle server adds. */
    public Report report(long from) {
        Element status =
                ask(kind.brief() + "Status", new Pair("from", Long.toString(from)), new Pair(RunDetails.ASKING, "Y"));
        return new Report(RunStatus.read(status), RunDetails.in(status));
    }

    /** How a run stands. Carte has no details. */
    public record Report(RunStatus status, Optional<RunDetails> details) {}

    /** With its rows and files, once it has ended. */
    public Optional<RemoteResult> wholeResult() {
        return RunStatus.read(ask(kind.brief() + "Status", new Pair("sendResult", "Y")))
                .result();
    }

    /** Waits for the next rows that pass. Carte does not know {@link Port#ERRORS}, and takes it for the output. */
    public Batch sniff(String step, int copy, Port port, int rows) {
        return RowsXml.read(server.get(
                "sniffStep",
                new Pair("trans", name),
                new Pair("id", id),
                new Pair("step", step),
                new Pair("copynr", Integer.toString(copy)),
                new Pair("type", port.name().toLowerCase(Locale.ROOT)),
                new Pair("lines", Integer.toString(rows)),
                XML));
    }

    private Element ask(String endpoint, Pair... more) {
        List<Pair> query = new ArrayList<>(List.of(new Pair("name", name), XML, new Pair("id", id)));
        query.addAll(List.of(more));
        return server.call(endpoint, query, null);
    }
}
