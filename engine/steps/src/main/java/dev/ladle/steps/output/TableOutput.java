package dev.ladle.steps.output;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.NeedsTable;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

@Step(
        id = "TableOutput",
        title = "Table output",
        folder = Folder.OUTPUT,
        help = "Inserts rows into a database table, and passes them on.")
public record TableOutput(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, tab = "Table", required = true)
        String connection,

        @Setting(tag = "schema", label = "Target schema", kind = Kind.VARIABLE_TEXT)
        String schema,

        @Setting(tag = "table", label = "Target table", kind = Kind.TABLE, appliesIf = "!tableInField", required = true)
        String table,

        @Setting(
                tag = "truncate",
                label = "Truncate table",
                appliesIf = "!tableInField",
                help = "Empties the table first, even if no rows come. Partitions are never emptied.")
        boolean truncate,

        @Setting(
                tag = "commit",
                label = "Commit size",
                kind = Kind.VARIABLE_TEXT,
                initial = "1000",
                section = "Writing",
                help = "Rows between commits. With 0, all rows are written or none.")
        String commitSize,

        @Setting(
                tag = "use_batch",
                label = "Use batch update for inserts",
                initial = "Y",
                help = "Rows go on only once they are committed, and may be inserted many to a statement.")
        boolean batch,

        @Setting(
                tag = "ignore_errors",
                label = "Ignore insert errors",
                help = "A row that the database refuses is logged and goes on. An error hop comes first.")
        boolean ignoreErrors,

        @Setting(tag = "return_keys", label = "Return auto-generated key")
        boolean returnKeys,

        @Setting(tag = "return_field", label = "Name of the key field", kind = Kind.NEW_FIELD, appliesIf = "returnKeys")
        String keyField,

        @Setting(
                tag = "specify_fields",
                label = "Specify database fields",
                tab = "Database fields",
                help = "Otherwise each field goes into the column of its name.")
        boolean specifyFields,

        @Setting(tag = "fields/field", label = "Fields to insert", appliesIf = "specifyFields")
        List<Mapping> mappings,

        @Setting(
                tag = "partitioning_enabled",
                label = "Partition data over tables",
                tab = "Several tables",
                section = "By date",
                appliesIf = "!tableInField")
        boolean partitioned,

        @Setting(
                tag = "partitioning_field",
                label = "Partitioning field",
                kind = Kind.FIELD,
                appliesIf = "partitioned",
                required = true)
        String dateField,

        @Setting(
                tag = "partitioning_monthly",
                label = "A table per month",
                initial = "Y",
                appliesIf = "partitioned",
                help = "Such as sales_202401.")
        boolean monthly,

        @Setting(
                tag = "partitioning_daily",
                label = "A table per day",
                appliesIf = "partitioned",
                help = "Such as sales_20240131. It comes before a table per month.")
        boolean daily,

        @Setting(tag = "tablename_in_field", label = "Table name is in a field", section = "By name")
        boolean tableInField,

        @Setting(
                tag = "tablename_field",
                label = "Field with the table name",
                kind = Kind.FIELD,
                appliesIf = "tableInField",
                required = true)
        String tableField,

        @Setting(
                tag = "tablename_in_table",
                label = "Store the table name field",
                initial = "Y",
                appliesIf = "tableInField")
        boolean storeTableField)
        implements StepSettings, NeedsTable {

    public record Mapping(
            @Setting(tag = "column_name", label = "Table field", kind = Kind.COLUMN)
            String column,

            @Setting(tag = "stream_name", label = "Stream field", kind = Kind.FIELD)
            String field) {}

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main(), inputs.variables());
    }

    Schema output(Schema input, Variables variables) {
        return addsKey()
                ? input.plus(Conversions.of(variables).newField(variables.expand(keyField), ValueType.INTEGER))
                : input;
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>();
        if (ignoreErrors && batch) {
            findings.add(Finding.difference("Insert errors are ignored in batches too. Kettle fails on them."));
        }
        if (partitioned && !tableInField && !daily && !monthly) {
            findings.add(Finding.problem("Choose a table per month or per day."));
        }
        return findings;
    }

    @Override
    public Operator open(StepContext context) {
        return new TableOutputOperator(this, context);
    }

    @Override
    public Table neededTable(Environment environment, Schema input) {
        if (tableInField || partitioned) {
            throw new LadleException("The rows decide which tables this step writes to, so no SQL can be given.");
        }
        return new Table(
                environment.expand(connection),
                environment.expand(schema),
                environment.expand(table),
                columns(input, environment));
    }

    boolean addsKey() {
        return returnKeys && !keyField.isEmpty();
    }

    /** The positions of the fields to insert. */
    int[] inserted(Schema input, Environment environment) {
        if (specifyFields) {
            return input.require(mappings.stream().map(Mapping::field).toList());
        }
        int leftOut = tableInField && !storeTableField ? input.require(environment.expand(tableField)) : -1;
        return IntStream.range(0, input.size())
                .filter(index -> index != leftOut)
                .toArray();
    }

    /** The fields to insert, under the names of their columns. */
    Schema columns(Schema input, Environment environment) {
        Schema fields = input.select(inserted(input, environment));
        for (int index = 0; specifyFields && index < mappings.size(); index++) {
            fields = fields.with(
                    index, fields.field(index).named(mappings.get(index).column()));
        }
        return fields;
    }
}
