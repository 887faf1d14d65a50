package dev.ladle.plugins.hbase;

import dev.ladle.engine.plugin.PluginContext;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

@Step(
        id = "HBaseInput",
        title = "HBase input",
        folder = Folder.INPUT,
        help = "Reads the rows of an HBase table, or of a range of its keys. A mapping gives the columns their types.",
        icon = "M3 4h11v16H3z M3 9.3h11 M3 14.6h11 M7 4v16 M16 12h6 M19 9l3 3-3 3",
        // Kettle writes a named cluster's hosts beside its name. The others repeat what the mapping says.
        inert = {"cluster_name", "table_name", "mapping_name", "index_values", "column_filters/filter/type"})
public record HBaseInput(
        @Setting(
                tag = "source_table_name",
                label = "Table",
                help = "A name, or namespace:name.",
                kind = Kind.VARIABLE_TEXT,
                required = true,
                tab = "Table")
        String table,

        @Setting(
                tag = "key_start",
                label = "From key",
                help = "A number or a date may have its format after an @: 2025-01-31@yyyy-MM-dd.",
                kind = Kind.VARIABLE_TEXT)
        String firstKey,

        @Setting(tag = "key_stop", label = "To key", help = "Its own row is left out.", kind = Kind.VARIABLE_TEXT)
        String endKey,

        @Setting(
                tag = "scanner_cache_size",
                label = "Rows per fetch",
                help = "Empty fetches about 2 MB at a time.",
                kind = Kind.VARIABLE_TEXT)
        String fetchSize,

        @Setting(tag = "", label = "Connection", section = "Connection")
        Cluster cluster,

        @Setting(
                tag = "source_mapping_name",
                label = "Stored mapping",
                help = TableMapping.NAME_HELP,
                kind = Kind.VARIABLE_TEXT,
                tab = "Mapping")
        String storedMapping,

        @Setting(tag = "mapping", label = "In this step", appliesIf = "!storedMapping")
        TableMapping mapping,

        @Setting(
                tag = "output_fields/field",
                label = "Fields",
                help = "With none, all of the mapping's.",
                tab = "Fields")
        List<OutputField> fields,

        @Setting(tag = "match_any_filter", label = "One filter that holds is enough", tab = "Filters")
        boolean matchesAny,

        @Setting(tag = "column_filters/filter", label = "Filters")
        List<ColumnFilter> filters)
        implements StepSettings, Discovering {

    public record OutputField(
            @Setting(tag = "alias", label = "Name", help = "As in the mapping.", kind = Kind.NEW_FIELD, required = true)
            String name,

            @Setting(tag = "type", label = "Type", absent = "String")
            ValueType type,

            @Setting(tag = "format", label = "Format", kind = Kind.MASK)
            String mask,

            @Setting(tag = "family", label = "Family", help = "Empty takes the mapping's column.")
            String family,

            @Setting(tag = "column", label = "Column") String column,
            @Setting(tag = "key", label = "") boolean isKey) {

        Field field() {
            return Field.of(name, type).withMask(mask);
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return (fields.isEmpty() && !storedMapping.isBlank()) ? inputs.discovered() : output(mapping);
    }

    Schema output(TableMapping used) {
        return fields.isEmpty()
                ? used.fields()
                : new Schema(fields.stream().map(OutputField::field).toList());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.QUERIES);
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>(cluster.check());
        findings.addAll(mapping.check(storedMapping));
        if (firstKey.isBlank() && !endKey.isBlank()) {
            findings.add(Finding.difference("The scan ends at the given key. Kettle ignores it without a first key."));
        }
        if (filters.stream().anyMatch(filter -> filter.compares() && !filter.isSigned())) {
            findings.add(Finding.difference(
                    "Filters compare values. Kettle compares bytes, by which a negative number is the greatest."));
        }
        return findings;
    }

    @Override
    public Schema discover(Environment environment) throws IOException {
        if (storedMapping.isBlank()) {
            return mapping.fields();
        }
        try (PluginContext _ = PluginContext.of(this);
                MappedTable source = connect(environment)) {
            return source.mapping().fields();
        }
    }

    @Override
    public Operator open(StepContext context) throws IOException {
        return new Scanning(this, context.own(connect(context)), context);
    }

    private MappedTable connect(Environment environment) throws IOException {
        return MappedTable.open(cluster, table, storedMapping, mapping, environment);
    }
}
