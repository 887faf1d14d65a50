package dev.ladle.designer.partition;

import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.DatabasePartition;
import dev.ladle.engine.document.PartitionSchema;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.variable.Variables;
import java.util.List;

/** What the dialog of a partition schema asks. */
record SchemaForm(
        @Setting(tag = "name", label = "Name") String name,
        @Setting(tag = "source", label = "Partitions") Source source,

        @Setting(
                tag = "count",
                label = "Number of partitions",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "source=COUNTED",
                help = "Their IDs are PDyn0, PDyn1 and so on.")
        String count,

        @Setting(
                tag = "connection",
                label = "Connection",
                kind = Kind.CONNECTION,
                appliesIf = "source=IMPORTED",
                help = "The IDs of its partitions are copied once, on OK.")
        String connection,

        @Setting(
                tag = "ids/id",
                label = "Partition IDs",
                appliesIf = "source=LISTED",
                help = "A remainder of 0 goes to the first, 1 to the second, and so on.")
        List<String> ids) {

    static final SchemaForm NEW = new SchemaForm("", Source.LISTED, "2", "", List.of());

    enum Source implements AnnotatedChoice {
        @Option(code = "listed", label = "Listed here")
        LISTED,
        @Option(code = "counted", label = "A number of them (dynamic)")
        COUNTED,
        @Option(code = "imported", label = "Those of a partitioned connection")
        IMPORTED
    }

    static SchemaForm of(PartitionSchema schema) {
        Source source = schema.dynamic() ? Source.COUNTED : Source.LISTED;
        return new SchemaForm(schema.name(), source, schema.partitionsPerSlave(), "", schema.ids());
    }

    PartitionSchema schema(Transformation flow, Variables variables) {
        List<String> chosen = source == Source.IMPORTED
                ? Connections.of(flow, variables).require(connection).partitions().stream()
                        .map(DatabasePartition::id)
                        .toList()
                : ids.stream().filter(id -> !id.isBlank()).toList();
        return new PartitionSchema(name, chosen, source == Source.COUNTED, count);
    }
}
