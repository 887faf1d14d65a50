package dev.ladle.engine.cluster;

import dev.ladle.engine.document.PartitionSchema;
import dev.ladle.engine.document.SharedFile;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Brings the partition and cluster schemas of a repository and of the shared file into a copy of a transformation. As
 * with connections, the repository's beat the shared file's, and those beat its own of the same name.
 */
public final class SharedSchemas {
    private static final Map<String, String> PATH_OF_TAG =
            Map.of(PartitionSchema.TAG, PartitionSchema.PATH, ClusterSchema.TAG, ClusterSchema.PATH);

    private SharedSchemas() {}

    public static Transformation withAll(Transformation flow, Variables variables) {
        return with(flow, all(flow, variables));
    }

    /** Only those that its steps name. If they name none, this reads no disk. */
    public static Transformation withUsed(Transformation flow, Variables variables) {
        Set<String> used = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (StepNode step : flow.steps()) {
            used.add(step.partitioning().isNone() ? "" : step.partitioning().schema());
            used.add(step.clusterSchema());
        }
        used.remove("");
        return used.isEmpty()
                ? flow
                : with(
                        flow,
                        all(flow, variables).stream()
                                .filter(schema -> used.contains(schema.text("name")))
                                .toList());
    }

    public static boolean isShared(String tag, String name, Transformation flow, Variables variables) {
        return all(flow, variables).stream()
                .filter(schema -> schema.isNamed(tag))
                .anyMatch(SharedFile.isNamed(name));
    }

    /** Each after those that it beats. */
    private static List<Element> all(Transformation flow, Variables variables) {
        SharedFile file = SharedFile.of(flow, variables);
        return Stream.concat(
                        PATH_OF_TAG.keySet().stream().flatMap(tag -> file.all(tag).stream()),
                        flow.origin().stream().flatMap(origin -> origin.schemas().stream()))
                .toList();
    }

    private static Transformation with(Transformation flow, List<Element> shared) {
        Element root = flow.root();
        for (Element schema : shared) {
            String path = PATH_OF_TAG.get(schema.name());
            if (path != null) {
                List<Element> schemas = new ArrayList<>(root.all(path));
                schemas.removeIf(SharedFile.isNamed(schema.text("name")));
                schemas.add(schema);
                root = root.withAll(path, schemas);
            }
        }
        return shared.isEmpty() ? flow : flow.withRoot(root);
    }
}
