package dev.ladle.designer.partition;

import dev.ladle.engine.document.PartitionSchema;
import dev.ladle.engine.document.Partitioning;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;

/** What the Partitions dialog of a step asks. */
record PartitioningForm(
        @Setting(tag = "method", label = "Method") Method method,

        @Setting(tag = "schema_name", label = "Partition schema", appliesIf = "method=REMAINDER|MIRROR")
        String schema,

        @Setting(
                tag = "field_name",
                label = "Field",
                kind = Kind.FIELD,
                appliesIf = "method=REMAINDER",
                help = "Rows with the same value reach the same partition.")
        String field) {

    enum Method implements AnnotatedChoice {
        @Option(code = "none", label = "None")
        NONE,
        @Option(code = Partitioning.REMAINDER, label = "Remainder of division: each row to one partition")
        REMAINDER,
        @Option(code = Partitioning.MIRROR, label = "Mirror: each row to all partitions")
        MIRROR
    }

    /** A step that has no schema yet is offered the first. */
    static PartitioningForm of(Transformation flow, String step) {
        Partitioning now = flow.requireStep(step).partitioning();
        Method method = now.isRemainder() ? Method.REMAINDER : now.isMirror() ? Method.MIRROR : Method.NONE;
        String first = flow.partitionSchemas().stream()
                .map(PartitionSchema::name)
                .findFirst()
                .orElse("");
        return new PartitioningForm(method, now.schema().isEmpty() ? first : now.schema(), now.field());
    }

    Partitioning partitioning() {
        return method == Method.NONE ? Partitioning.NONE : new Partitioning(method.code(), schema, field);
    }
}
