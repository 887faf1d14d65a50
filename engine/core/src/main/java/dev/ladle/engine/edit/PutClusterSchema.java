package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.cluster.ClusterSchema;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.OwnSettings;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Adds a cluster schema, or renames one and sets its master. Its steps follow, and what it has for Carte stays.
 *
 * @param replaced the name of the schema to change; empty for a new one
 */
public record PutClusterSchema(String replaced, String name, String master) implements Edit {
    @Override
    public String label() {
        return replaced.isEmpty() ? "Add cluster schema" : "Edit cluster schema";
    }

    @Override
    public Transformation applyTo(Transformation before) {
        if (name.isBlank()) {
            throw new LadleException("A cluster schema needs a name.");
        }
        if (!name.equalsIgnoreCase(replaced) && ClusterSchema.find(before, name).isPresent()) {
            throw new LadleException("There is already a cluster schema named '" + name + "'.");
        }
        boolean hasVariables = master.contains("${") || master.contains("%%");
        String address = hasVariables || master.isBlank() ? master.strip() : ClusterSchema.requireMaster(master);
        Element root = ClusterSchema.find(before, replaced)
                .map(old -> renamed(before.root(), old.name()))
                .orElseGet(() -> added(before.root()));
        return before.withRoot(OwnSettings.put(root, ClusterSchema.masterKey(name), address));
    }

    private Element renamed(Element root, String old) {
        UnaryOperator<String> follow = used -> used.equalsIgnoreCase(old) ? name : used;
        return (old.equals(name) ? root : OwnSettings.put(root, ClusterSchema.masterKey(old), ""))
                .updateAll(ClusterSchema.PATH, schema -> Steps.replacing(schema, "name", follow))
                .updateAll("step", step -> Steps.replacing(step, StepNode.CLUSTER_TAG, follow));
    }

    /** With the values that Spoon gives a new one. */
    private Element added(Element root) {
        List<Element> schemas = new ArrayList<>(root.all(ClusterSchema.PATH));
        schemas.add(Element.of(ClusterSchema.TAG)
                .withText("name", name)
                .withText("base_port", "40000")
                .withText("sockets_buffer_size", "2000")
                .withText("sockets_flush_interval", "5000")
                .withText("sockets_compressed", "Y")
                .withText("dynamic", "N")
                .plus(Element.of("slaveservers")));
        return root.withAll(ClusterSchema.PATH, schemas);
    }
}
