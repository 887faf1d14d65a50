package dev.ladle.plugins.hbase;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

@Step(
        id = "HBaseOutput",
        title = "HBase output",
        folder = Folder.OUTPUT,
        help = "Puts rows into an HBase table, or deletes them by key, and passes them on once that is done.",
        icon = "M10 4h11v16H10z M10 9.3h11 M10 14.6h11 M14 4v16 M2 12h6 M5 9l3 3-3 3",
        // Kettle writes a named cluster's hosts beside its name. Rows are sent a batch at a time.
        inert = {"cluster_name", "table_name", "mapping_name", "write_buffer_size"})
public record HBaseOutput(
        @Setting(
                tag = "target_table_name",
                label = "Table",
                help = "A name, or namespace:name. It has to be there, with its column families.",
                kind = Kind.VARIABLE_TEXT,
                required = true,
                tab = "Table")
        String table,

        @Setting(tag = "delete_rows_by_key", label = "Delete the rows that have these keys")
        boolean deletes,

        @Setting(
                tag = "disable_wal",
                label = "Skip the write-ahead log",
                help = "Faster, but rows are lost if a region server fails.",
                appliesIf = "!deletes")
        boolean skipsLog,

        @Setting(tag = "", label = "Connection", section = "Connection")
        Cluster cluster,

        @Setting(
                tag = "target_mapping_name",
                label = "Stored mapping",
                help = TableMapping.NAME_HELP,
                kind = Kind.VARIABLE_TEXT,
                tab = "Mapping")
        String storedMapping,

        @Setting(tag = "mapping", label = "In this step", appliesIf = "!storedMapping")
        TableMapping mapping)
        implements StepSettings {

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public List<Finding> check() {
        return Stream.concat(cluster.check().stream(), mapping.check(storedMapping).stream())
                .toList();
    }

    @Override
    public Operator open(StepContext context) throws IOException {
        MappedTable target = context.own(MappedTable.open(cluster, table, storedMapping, mapping, context));
        return Operator.oneAtATime(input -> new Writing(this, target, input, context));
    }
}
