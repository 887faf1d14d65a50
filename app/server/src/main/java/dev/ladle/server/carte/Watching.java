package dev.ladle.server.carte;

import dev.ladle.engine.Homes;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.remote.FlowKind;
import dev.ladle.engine.remote.RowsXml;
import dev.ladle.engine.remote.RunDetails;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.xml.Element;
import dev.ladle.picture.Picture;
import dev.ladle.server.Feature;
import dev.ladle.server.ServerContext;
import dev.ladle.server.http.Access;
import dev.ladle.server.http.Effect;
import dev.ladle.server.http.Endpoint;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.http.Refused;
import dev.ladle.server.pages.MessagePage;
import dev.ladle.server.pages.RunPage;
import dev.ladle.server.run.KeptRun;
import dev.ladle.server.run.LiveRun;
import dev.ladle.server.run.Runs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The endpoints that tell of one run. */
public record Watching(ServerContext context, Runs runs) implements Feature {
    private static final String WHOLE_RESULTS = "KETTLE_COMPATIBILITY_SEND_RESULT_XML_WITH_FULL_STATUS";

    @Override
    public List<Endpoint> endpoints() {
        List<Endpoint> all = new ArrayList<>();
        for (FlowKind kind : FlowKind.values()) {
            all.add(endpoint(kind.brief() + "Status", Replies.reportingErrors(exchange -> status(exchange, kind))));
            all.add(endpoint(kind.brief() + "Image", exchange -> image(exchange, kind)));
        }
        all.add(endpoint("sniffStep", Replies.reportingErrors(this::sniff)));
        return all;
    }

    private static Endpoint endpoint(String path, Endpoint.Handler handler) {
        return new Endpoint(path, Access.ACCOUNT, Effect.READS, handler);
    }

    private void status(Exchange exchange, FlowKind kind) throws IOException {
        KeptRun run = Requests.run(exchange, runs, kind);
        long from = Requests.number(exchange, "from");
        boolean whole = exchange.flag("sendResult") || Homes.variables().isOn(WHOLE_RESULTS);
        if (exchange.flag(RunDetails.ASKING)) {
            Element status = run.status(from, whole).toXml();
            exchange.reply(200, status.plus(run.details(exchange.user()).toXml()));
        } else if (exchange.flag("xml")) {
            exchange.reply(200, run.status(from, whole).toXml());
        } else {
            RunPage.send(exchange, run, from);
        }
    }

    private void image(Exchange exchange, FlowKind kind) throws IOException {
        Document document =
                Requests.inMemory(Requests.run(exchange, runs, kind)).document(exchange.user());
        exchange.reply(200, "image/png", Picture.of(document, false).png(1));
    }

    private void sniff(Exchange exchange) throws IOException {
        LiveRun run = Requests.inMemory(Requests.run(exchange, runs, FlowKind.TRANSFORMATION, "trans"));
        String step = exchange.required("step");
        long copy = Requests.number(exchange, "copynr");
        Document document = run.document(exchange.user());
        List<StepMetrics> copies = run.steps();
        boolean known = copies.isEmpty()
                ? document.root().all("step").stream()
                        .anyMatch(node -> node.text("name").equalsIgnoreCase(step))
                : copies.stream().anyMatch(one -> one.step().equalsIgnoreCase(step) && one.copy() == copy);
        if (!known) {
            throw new Refused(404, "The specified step [" + step + "], copy " + copy + ", could not be found");
        }
        String type = exchange.parameter("type").orElse("");
        Port port = Stream.of(Port.values())
                .filter(one -> one.name().equalsIgnoreCase(type))
                .findFirst()
                .orElse(Port.OUTPUT);
        Sniff sniff = new Sniff(Requests.number(exchange, "lines"));
        exchange.onClientGone(sniff::cancel);
        Element rows = RowsXml.sniff(run.running()
                .map(going -> sniff.collect(
                        (Run) going,
                        step,
                        (int) copy,
                        port,
                        context.settings().limits().stall()))
                .orElse(List.of()));
        if (exchange.flag("xml")) {
            exchange.reply(200, rows);
        } else {
            MessagePage.document(exchange, "Rows of " + step, rows);
        }
    }
}
