package dev.ladle.engine.slave;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.Spelling;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.SharedFile;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The slave servers that a file can use: the shared ones, which beat its own of the same name, and its own. */
public record SlaveServers(Document document, Variables variables) {
    /** From the root of a document to its own servers. */
    public static String path(Document document) {
        return (document instanceof Job ? "" : "info/") + "slaveservers/" + SlaveServer.TAG;
    }

    /** Reads no disk. */
    public static List<Element> ownIn(Document document) {
        return document.root().all(path(document));
    }

    public SharedFile sharedFile() {
        return SharedFile.of(document, variables);
    }

    /** Sorted. */
    public List<String> names() {
        return List.copyOf(elements().keySet());
    }

    public Optional<Element> find(String name) {
        return Optional.ofNullable(elements().get(name));
    }

    public ServerLink link(String name) {
        return find(name)
                .map(element -> SlaveServer.read(element).link(variables))
                .orElseThrow(() -> new LadleException("There is no slave server '" + name + "' in the file or in "
                        + sharedFile().path() + "." + Spelling.hint(name, names())));
    }

    public boolean isShared(String name) {
        return sharedFile().all(SlaveServer.TAG).stream().anyMatch(SharedFile.isNamed(name));
    }

    /** Adds a shared server, or replaces the one of its name. */
    public void share(Element server) {
        Secrets.saveThoseIn(server);
        sharedFile().put(server);
    }

    private Map<String, Element> elements() {
        Map<String, Element> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Stream.concat(sharedFile().all(SlaveServer.TAG).stream(), ownIn(document).stream())
                .forEach(server -> byName.putIfAbsent(server.text("name"), server));
        return byName;
    }
}
