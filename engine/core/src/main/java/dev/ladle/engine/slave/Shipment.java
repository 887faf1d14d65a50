package dev.ladle.engine.slave;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.export.FlowArchive;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.remote.ExecutionConfiguration;
import dev.ladle.engine.remote.FlowConfiguration;
import dev.ladle.engine.remote.FlowKind;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.web.Urls.Pair;
import dev.ladle.engine.web.WebRequest;
import dev.ladle.engine.xml.Element;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A flow that is to run on a server, with the values, log level and previous result that a local run would get. */
public record Shipment(Document document, RunOptions options, Sending sending) {
    /** Reads what has to go along and sends it. The run then waits there. */
    public ServerRun register(ServerLink server) {
        options.parameters().forEach(SentValues::refuseClients);
        FlowKind kind = FlowKind.of(document);
        Element reply = sending == Sending.FLOW_ALONE ? registerAlone(server, kind) : registerPackage(server, kind);
        if (reply.text("id").isEmpty()) {
            throw new LadleException(server + " gave the run no id. Is a Ladle or Carte server there?");
        }
        return new ServerRun(server, kind, document.name(), reply.text("id"));
    }

    Log log() {
        return new Log(document.name(), options.logLevel(), options.logSink());
    }

    /** As in Kettle, the flow's own folder stays the one that it has here. */
    private Element registerAlone(ServerLink server, FlowKind kind) {
        Variables variables = RunVariables.of(document, options.variables(), options.parameters());
        Document sent = SelfContained.of(document, variables);
        Map<String, String> internal = variables.all();
        internal.keySet().removeIf(name -> !name.startsWith("Internal."));
        ExecutionConfiguration configuration =
                configuration(options.variables().with(internal), sent.xml().source());
        return server.post(
                kind.endpoint("register"), new FlowConfiguration(sent, configuration).toXml(), ServerRun.XML);
    }

    private Element registerPackage(ServerLink server, FlowKind kind) {
        FlowArchive archive = FlowArchive.of(document, options);
        Optional<InputFiles> inputs = Optional.of(archive.members())
                .filter(_ -> sending == Sending.CALLED_FLOWS_AND_INPUTS)
                .map(InputFiles::new);
        Map<String, byte[]> texts = new TreeMap<>();
        StringBuilder all = new StringBuilder();
        for (FlowArchive.Member flow : archive.members()) {
            Document sent = SelfContained.of(
                    inputs.map(files -> files.pointedAtCopies(flow)).orElse(flow.document()), flow.variables());
            texts.put(flow.name(), sent.xml().bytes());
            all.append(sent.xml().source());
        }
        // Carte would let the caller's folder hide the package's.
        Variables variables = options.variables().without(Set.of("Internal.Entry.Current.Directory"));
        texts.put(
                ExecutionConfiguration.ENTRY_IN_PACKAGE,
                configuration(variables, all.toString()).toXml(kind).source().getBytes(UTF_8));
        Map<String, Path> files = inputs.map(InputFiles::gathered).orElse(Map.of());
        files.values().forEach(file -> log().basic("Sending " + file));
        return upload(server, List.of(new Pair("type", kind.brief()), new Pair("load", archive.main())), texts, files);
    }

    /** Through a temporary file, which only its owner can read. */
    private static Element upload(
            ServerLink server, List<Pair> query, Map<String, byte[]> texts, Map<String, Path> files) {
        try {
            Path zip = Files.createTempFile("ladle-package", ".zip");
            try {
                pack(zip, texts, files);
                return server.call("registerPackage", query, WebRequest.Body.of("binary/zip", Location.of(zip)));
            } finally {
                Files.delete(zip);
            }
        } catch (IOException e) {
            throw new LadleException("Cannot make the package: " + LadleException.describe(e), e);
        }
    }

    private static void pack(Path file, Map<String, byte[]> texts, Map<String, Path> files) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            for (Map.Entry<String, byte[]> text : texts.entrySet()) {
                zip.putNextEntry(new ZipEntry(text.getKey()));
                zip.write(text.getValue());
            }
            for (Map.Entry<String, Path> input : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(input.getKey()));
                Files.copy(input.getValue(), zip);
            }
        }
    }

    private ExecutionConfiguration configuration(Variables variables, String flows) {
        return new ExecutionConfiguration(
                options.parameters(),
                SentValues.variables(
                        variables,
                        flows + "\n" + String.join("\n", options.parameters().values())),
                options.caller().arguments(),
                options.logLevel(),
                options.safeMode(),
                options.caller().previous(),
                options.ancestry().batchId(),
                Optional.empty(),
                Optional.empty());
    }
}
