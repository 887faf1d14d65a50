package dev.ladle.engine.slave;

import dev.ladle.engine.cluster.SharedSchemas;
import dev.ladle.engine.database.ConnectionXml;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.SharedFile;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.PutConnection;
import dev.ladle.engine.edit.PutSlaveServer;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Makes the copy of a flow that is sent to a server: with the shared connections, schemas, slave servers and run
 * configurations that it uses, and with their typed passwords in Kettle's form. What it does not use gives no password away.
 */
final class SelfContained {
    private static final String CONNECTION = "connection";

    private SelfContained() {}

    static Document of(Document document, Variables variables) {
        Document flow = FlowParts.update(document, SelfContained::withPasswords);
        flow = withConnections(flow, variables);
        flow = withServers(flow, variables);
        if (flow instanceof Transformation transformation) {
            flow = SharedSchemas.withUsed(transformation, variables);
        }
        return flow.info().text(SharedFile.TAG).isEmpty()
                ? flow
                : flow.withRoot(flow.root().update(flow.infoPath(), info -> info.withText(SharedFile.TAG, "")));
    }

    /** Only password settings resolve a secret. One that this user lacks stays, since the server may have it. */
    private static Element withPasswords(Element element, Object settings) {
        Map<String, String> stored = new HashMap<>();
        for (String password : References.named(settings, Kind.PASSWORD)) {
            if (!Secrets.knownIn(password).isEmpty()) {
                stored.put(password, Passwords.obfuscate(Secrets.resolve(password)));
            }
        }
        return FlowParts.replacing(element, stored);
    }

    private static Document withConnections(Document document, Variables variables) {
        Set<String> used = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Stream.concat(
                        FlowParts.named(document, Kind.CONNECTION),
                        connectionsNamedIn(document.root().without(CONNECTION, _ -> true)))
                .forEach(name -> used.addAll(List.of(name, variables.expand(name))));
        Connections connections = Connections.of(document, variables);
        Document result = document;
        for (String name : used) {
            Optional<Element> own = document.connection(name);
            Optional<Element> connection = connections.shared(name).or(() -> own);
            if (connection.isPresent()) {
                Element sent = withPasswords(connection.get(), ConnectionXml.read(connection.get()));
                result = new PutConnection(own.isPresent() ? sent.text("name") : "", sent).applyTo(result);
            }
        }
        return result;
    }

    /** Also those of log tables, and of steps that only the server has. */
    private static Stream<String> connectionsNamedIn(Element element) {
        return element.isNamed(CONNECTION) && !element.text().isEmpty()
                ? Stream.of(element.text())
                : element.children().stream().flatMap(SelfContained::connectionsNamedIn);
    }

    private static Document withServers(Document document, Variables variables) {
        Document result =
                document.withRoot(document.root().updateAll(JobEntry.PATH, entry -> spelledOut(entry, document)));
        SlaveServers servers = new SlaveServers(document, variables);
        for (Element entry : result.root().all(JobEntry.PATH)) {
            Optional<Element> server = Optional.of(variables.expand(entry.text(PutSlaveServer.IN_ENTRY)))
                    .filter(name -> !name.isEmpty())
                    .flatMap(servers::find);
            if (server.isPresent()) {
                Element sent = withPasswords(server.get(), SlaveServer.read(server.get()));
                result = new PutSlaveServer(sent.text("name"), sent).applyTo(result);
            }
        }
        return result;
    }

    /** The server does not have this machine's metastore. A name in a variable may change during the run, and stays. */
    private static Element spelledOut(Element entry, Document document) {
        String name = entry.text("run_configuration");
        if (name.isEmpty() || name.equals(RunConfiguration.LOCAL_NAME)) {
            return entry;
        }
        return RunConfiguration.find(name, document)
                .filter(found -> !found.clustered() || entry.text("type").equals("TRANS"))
                .map(found -> entry.withText("run_configuration", "")
                        .withText("cluster", found.clustered() ? "Y" : "N")
                        .withText(PutSlaveServer.IN_ENTRY, found.server())
                        .withText("pass_export", found.sendsResources() ? "Y" : entry.text("pass_export")))
                .orElse(entry);
    }
}
