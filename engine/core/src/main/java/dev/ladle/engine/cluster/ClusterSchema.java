package dev.ladle.engine.cluster;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.OwnSettings;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A named cluster, which steps are marked with.
 *
 * @param master the Spark master, perhaps through variables; empty for a schema that was made for Carte
 * @param slaves the Carte servers that Kettle would use. Ladle keeps them, and does not use them.
 */
public record ClusterSchema(String name, String master, List<String> slaves) {
    public static final String TAG = "clusterschema";
    public static final String PATH = "info/clusterschemas/" + TAG;

    /** In place of a master or a schema: the schema of the first step that is marked. */
    public static final String OF_ITS_STEPS = "";

    /** The variable that names the master of a run whose schema names none, or that has no schema. */
    public static final String DEFAULT_MASTER = "Ladle.Cluster.Master";

    private static final Pattern MASTER =
            Pattern.compile("local(\\[(\\*|[1-9]\\d{0,3})])?|spark://[\\w.-]+:\\d{1,5}(,[\\w.-]+:\\d{1,5})*");

    public static List<ClusterSchema> allIn(Transformation transformation) {
        return transformation.root().all(PATH).stream()
                .map(schema -> new ClusterSchema(
                        schema.text("name"),
                        OwnSettings.get(transformation.root(), masterKey(schema.text("name"))),
                        schema.all("slaveservers/name").stream()
                                .map(Element::text)
                                .toList()))
                .toList();
    }

    /** Names match ignoring case. */
    public static Optional<ClusterSchema> find(Transformation transformation, String name) {
        return allIn(transformation).stream()
                .filter(schema -> schema.name.equalsIgnoreCase(name))
                .findFirst();
    }

    /** The master is an attribute of the transformation, since Spoon would drop a new tag of the schema's. */
    public static String masterKey(String schema) {
        return "cluster_master." + schema;
    }

    /** The address of a master that is given as such, or by the name of a schema, which may be a shared one. */
    public static String masterOf(Transformation transformation, String given, Variables variables) {
        String name = given.equals(OF_ITS_STEPS) ? firstMark(transformation) : given;
        Optional<ClusterSchema> schema = find(SharedSchemas.withAll(transformation, variables), name);
        if (schema.isEmpty() && !given.equals(OF_ITS_STEPS)) {
            return requireMaster(variables.expand(given));
        }
        String master = schema.map(ClusterSchema::master)
                .filter(own -> !own.isBlank())
                .or(() -> defaultMaster(variables))
                .orElseThrow(() -> new LadleException((schema.isPresent()
                                ? "The cluster schema '" + name + "' names no Spark master. Give it one"
                                : "No step has a cluster schema that names a Spark master. Mark one")
                        + " in the designer, or set the variable " + DEFAULT_MASTER + "."));
        return requireMaster(variables.expand(master));
    }

    public static Optional<String> defaultMaster(Variables variables) {
        return variables.get(DEFAULT_MASTER).filter(master -> !master.isBlank());
    }

    /** The schema of the first step that is marked, or empty. */
    public static String firstMark(Transformation transformation) {
        return transformation.steps().stream()
                .filter(StepNode::isClustered)
                .map(StepNode::clusterSchema)
                .findFirst()
                .orElse("");
    }

    public static String requireMaster(String text) {
        if (!MASTER.matcher(text.strip()).matches()) {
            throw new LadleException(
                    "'" + text + "' is no Spark master. Write spark://HOST:PORT, or local[2] for two threads here.");
        }
        return text.strip();
    }
}
