package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.Templates;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Adds a connection or replaces one. If that changes its name, whatever used it follows.
 *
 * @param replaced the name of the connection to replace; empty for a new one
 */
public record PutConnection(String replaced, Element connection) implements DocumentEdit {
    private static final List<String> OTHER_USERS = List.of(
            JobEntry.PATH,
            "job-log-table",
            "jobentry-log-table",
            "channel-log-table",
            "info/log",
            "info/log/trans-log-table",
            "info/log/perf-log-table",
            "info/log/channel-log-table",
            "info/log/step-log-table",
            "info/log/metrics-log-table",
            "info/maxdate",
            "info/dependencies/dependency");

    public static PutConnection renaming(Document document, String name, String newName) {
        Element connection = document.connection(name)
                .orElseThrow(() -> new LadleException("There is no connection '" + name + "'."));
        return new PutConnection(name, connection.withText("name", newName));
    }

    @Override
    public String label() {
        return replaced.isEmpty() ? "Add connection" : "Edit connection";
    }

    @Override
    public Element change(Document before) {
        String name = connection.text("name");
        if (name.isBlank()) {
            throw new LadleException("A connection needs a name.");
        }
        if (!name.equalsIgnoreCase(replaced) && before.connection(name).isPresent()) {
            throw new LadleException("There is already a connection named '" + name + "'.");
        }
        Element root = before.connection(replaced)
                .map(old -> before.root().updateAll("connection", each -> each == old ? connection : each))
                .orElseGet(() -> before.root().plus(connection, Templates.sectionsAfter(before.root(), "connection")));
        return replaced.isEmpty() || replaced.equals(name) ? root : followingUses(root, replaced, name);
    }

    /** Every step and entry, known or not, calls its connection's tag the same. */
    static Element followingUses(Element root, String name, String newName) {
        UnaryOperator<String> follow = used -> used.equalsIgnoreCase(name) ? newName : used;
        UnaryOperator<Element> inTag = user -> Steps.replacing(user, "connection", follow);
        Element result = root.updateAll("step", step -> inTag.apply(Steps.replacing(step, Kind.CONNECTION, follow)));
        for (String path : OTHER_USERS) {
            result = result.updateAll(path, inTag);
        }
        return result;
    }
}
