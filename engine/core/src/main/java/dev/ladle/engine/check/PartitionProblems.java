package dev.ladle.engine.check;

import dev.ladle.engine.database.ConnectionXml;
import dev.ladle.engine.document.PartitionSchema;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import java.util.ArrayList;
import java.util.List;

/** What is wrong with a step's partition schema, or with the partitioned connections that it uses. */
final class PartitionProblems {
    private PartitionProblems() {}

    static List<String> of(Transformation transformation, StepNode step) {
        if (step.partitioning().isNone()) {
            return List.of();
        }
        String name = step.partitioning().schema();
        PartitionSchema schema = transformation.partitionSchema(name).orElse(null);
        if (schema == null) {
            return List.of("There is no partition schema '" + name + "'.");
        }
        List<String> problems = new ArrayList<>();
        schema.flaw().ifPresent(problems::add);
        if (step.partitioning().isRemainder()
                && step.partitioning().field().isEmpty()
                && !transformation.previousSteps(step.name()).isEmpty()) {
            problems.add("No field is chosen to partition by.");
        }
        List<String> ids = schema.dynamic() ? List.of() : schema.ids();
        Checks.connectionsOf(step).stream()
                .flatMap(used -> transformation.connection(used).stream())
                .map(ConnectionXml::read)
                .forEach(connection -> ids.stream()
                        .flatMap(id -> connection.flawOfPartition(id).stream())
                        .findFirst()
                        .ifPresent(problems::add));
        return problems;
    }
}
