package dev.ladle.engine.document;

import dev.ladle.engine.xml.Element;
import java.util.List;

/** A step as its file holds it, whether or not its type is known. */
public record StepNode(Element element) {
    /** The tags that Spoon writes before a step's own settings. */
    public static final List<String> LEADING_TAGS = List.of(
            "name",
            "type",
            "description",
            "distribute",
            "custom_distribution",
            "copies",
            "partitioning",
            "target_step_partitioning");

    /** The tags that Spoon writes after them. */
    public static final List<String> TRAILING_TAGS = List.of("attributes", "cluster_schema", "remotesteps", "GUI");

    public static final String CLUSTER_TAG = "cluster_schema";

    public String name() {
        return element.text("name");
    }

    public String type() {
        return element.text("type");
    }

    public String description() {
        return element.text("description");
    }

    /** A number or a variable. */
    public String copies() {
        String copies = element.text("copies");
        return copies.isEmpty() ? "1" : copies;
    }

    public Distribution distribution() {
        if (!element.flag("distribute", true)) {
            return Distribution.COPY;
        }
        return customDistribution().equalsIgnoreCase(Distribution.LOAD_BALANCE_CODE)
                ? Distribution.LOAD_BALANCE
                : Distribution.ROUND_ROBIN;
    }

    /** The id of the plugin that deals out the rows, or empty. */
    public String customDistribution() {
        return element.text("custom_distribution");
    }

    public Partitioning partitioning() {
        return new Partitioning(
                element.text("partitioning/method"),
                element.text("partitioning/schema_name"),
                element.text("partitioning/field_name"));
    }

    /** The name of the cluster schema that it is marked with, or empty. */
    public String clusterSchema() {
        return element.text(CLUSTER_TAG);
    }

    public boolean isClustered() {
        return !clusterSchema().isEmpty();
    }

    public int x() {
        return element.number("GUI/xloc", 0);
    }

    public int y() {
        return element.number("GUI/yloc", 0);
    }

    /** False for a step hidden from the canvas. */
    public boolean drawn() {
        return element.flag("GUI/draw", true);
    }
}
