package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.DatabaseObjects;
import dev.ladle.engine.database.DatabaseObjects.Found;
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
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.files.BoxedRows;
import dev.ladle.steps.files.NamedFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Step(
        id = "GetTableNames",
        title = "Get table names",
        folder = Folder.INPUT,
        help = "Gives a row for each table, view or other object of a database.")
public record GetTableNames(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, required = true)
        String connection,

        @Setting(
                tag = "schemaname",
                label = "Schema",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "!schemaInField",
                help = "Leave it empty for all.")
        String schema,

        @Setting(tag = "dynamicSchema", label = "Take the schema from a field")
        boolean schemaInField,

        @Setting(
                tag = "schemaNameField",
                formerly = "schenameNameField",
                label = "Schema field",
                kind = Kind.FIELD,
                appliesIf = "schemaInField",
                required = true)
        String schemaField,

        @Setting(tag = "includeCatalog", label = "Catalogs", section = "List")
        boolean catalogs,

        @Setting(tag = "includeSchema", label = "Schemas") boolean schemas,

        @Setting(tag = "includeTable", label = "Tables", initial = "Y")
        boolean tables,

        @Setting(tag = "includeView", label = "Views", initial = "Y")
        boolean views,

        @Setting(tag = "includeProcedure", label = "Procedures", initial = "Y")
        boolean procedures,

        @Setting(tag = "includeSynonym", label = "Synonyms", initial = "Y")
        boolean synonyms,

        @Setting(
                tag = "tablenamefieldname",
                label = "Name field",
                kind = Kind.NEW_FIELD,
                initial = "tablename",
                required = true,
                section = "Added fields")
        String nameField,

        @Setting(tag = "addSchemaInOutput", label = "Put the schema before the name")
        boolean withSchema,

        @Setting(tag = "objecttypefieldname", label = "Type field", kind = Kind.NEW_FIELD, initial = "type")
        String typeField,

        @Setting(
                tag = "issystemobjectfieldname",
                label = "System object field",
                kind = Kind.NEW_FIELD,
                initial = "is system")
        String systemField,

        @Setting(
                tag = "sqlcreationfieldname",
                label = "Creation SQL field",
                kind = Kind.NEW_FIELD,
                help = "A statement that makes a table with the same columns and primary key.")
        String creationField)
        implements StepSettings {

    private static final int TEXT_LENGTH = 500;
    private static final String NOTHING_LISTED = "Choose at least one kind of object to list.";

    private record Added(Field field, BiFunction<DatabaseObjects, Found, @Nullable Object> value) {}

    private List<Added> added(Variables variables) {
        Function<String, Field> text =
                name -> Field.of(variables.expand(name), ValueType.STRING).withSize(TEXT_LENGTH, -1);
        return Stream.of(
                        new Added(text.apply(nameField), (objects, found) -> objects.name(found, withSchema)),
                        new Added(
                                text.apply(typeField),
                                (_, found) -> found.type().name()),
                        new Added(
                                Field.of(variables.expand(systemField), ValueType.BOOLEAN),
                                (_, found) -> found.isSystem()),
                        new Added(
                                text.apply(creationField),
                                (objects, found) -> found.type() == DatabaseObjects.Type.TABLE
                                        ? objects.creation(found, withSchema)
                                        : null))
                .filter(added -> !added.field().name().isEmpty())
                .toList();
    }

    private List<DatabaseObjects.Type> listed() {
        return Arrays.stream(DatabaseObjects.Type.values())
                .filter(type -> switch (type) {
                    case CATALOG -> catalogs;
                    case SCHEMA -> schemas;
                    case TABLE -> tables;
                    case VIEW -> views;
                    case PROCEDURE -> procedures;
                    case SYNONYM -> synonyms;
                })
                .toList();
    }

    @Override
    public Schema output(StepInputs inputs) {
        return output(schemaInField ? inputs.main() : Schema.EMPTY, inputs.variables());
    }

    private Schema output(Schema input, Variables variables) {
        return input.plus(added(variables).stream().map(Added::field).toList());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.QUERIES);
    }

    @Override
    public List<Finding> check() {
        return listed().isEmpty() ? List.of(Finding.problem(NOTHING_LISTED)) : List.of();
    }

    @Override
    public Operator open(StepContext context) {
        if (listed().isEmpty()) {
            throw new LadleException(NOTHING_LISTED);
        }
        DatabaseObjects objects = new DatabaseObjects(Database.of(context, connection));
        Conversions conversions = Conversions.of(context.variables());
        return Operator.inOrder((in, out) -> {
            BoxedRows rows = new BoxedRows(
                    output(schemaInField ? in.schema() : Schema.EMPTY, context.variables()), 0, context, out);
            if (!schemaInField) {
                addRows(objects, context.expand(schema), NamedFile.NO_ROW, rows, context);
                return;
            }
            for (Batch batch : in) {
                int column = batch.schema().require(schemaField);
                for (int row = 0; row < batch.size(); row++) {
                    addRows(objects, conversions.text(batch, column, row), batch.slice(row, row + 1), rows, context);
                }
            }
        });
    }

    private void addRows(
            DatabaseObjects objects, String ofSchema, Batch incoming, BoxedRows rows, StepContext context) {
        List<Added> added = added(context.variables());
        for (DatabaseObjects.Type type : listed()) {
            for (Found found : objects.list(type, ofSchema)) {
                List<@Nullable Object> values = new ArrayList<>();
                added.forEach(each -> values.add(each.value().apply(objects, found)));
                rows.add(incoming, values);
            }
        }
        rows.flush();
    }
}
