package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.SharedFile;
import dev.ladle.engine.slave.SlaveServers;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.List;

/**
 * Adds a slave server or replaces one. If that changes its name, the entries that use it follow.
 *
 * @param replaced the name of the server to replace; empty for a new one
 */
public record PutSlaveServer(String replaced, Element server) implements DocumentEdit {
    /** The tag in which a job entry names one. */
    public static final String IN_ENTRY = "slave_server_name";

    @Override
    public String label() {
        return replaced.isEmpty() ? "Add slave server" : "Edit slave server";
    }

    @Override
    public Element change(Document before) {
        String name = server.text("name");
        List<Element> servers = new ArrayList<>(SlaveServers.ownIn(before));
        if (name.isBlank()) {
            throw new LadleException("A slave server needs a name.");
        }
        if (!name.equalsIgnoreCase(replaced) && servers.stream().anyMatch(SharedFile.isNamed(name))) {
            throw new LadleException("There is already a slave server named '" + name + "'.");
        }
        servers.stream()
                .filter(SharedFile.isNamed(replaced))
                .findFirst()
                .ifPresentOrElse(old -> servers.set(servers.indexOf(old), server), () -> servers.add(server));
        return before.root()
                .withAll(SlaveServers.path(before), servers)
                .updateAll(
                        JobEntry.PATH,
                        entry -> !replaced.isEmpty() && entry.text(IN_ENTRY).equalsIgnoreCase(replaced)
                                ? entry.withText(IN_ENTRY, name)
                                : entry);
    }
}
