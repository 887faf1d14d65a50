package dev.ladle.steps.lookup;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.ColumnValue;
import dev.ladle.engine.database.ConnectionXml;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.DatabaseType;
import dev.ladle.engine.database.TechnicalKeys;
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
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

@Step(
        id = "DimensionLookup",
        title = "Dimension lookup/update",
        folder = Folder.LOOKUP,
        inert = {"cache_size", "preload_cache", "useBatch", "fields/return/use_autoinc"},
        help =
                "Adds the technical key of the version of a dimension's row that is valid at a date, and can keep the dimension's history.")
public record DimensionLookup(
        @Setting(tag = "update", label = "Update the dimension", initial = "Y", tab = "Table")
        boolean updates,

        @Setting(tag = "", label = "Table") DimensionTable dimension,

        @Setting(tag = "fields/return/rename", label = "Rename the key to", kind = Kind.NEW_FIELD, tab = "Fields")
        String keyName,

        @Setting(tag = "fields/field", label = "Fields to look up or update")
        List<Attribute> attributes,

        @Setting(
                tag = "fields/return/version",
                label = "Version field",
                initial = "version",
                tab = "Versions",
                required = true)
        String versionColumn,

        @Setting(
                tag = "fields/date/name",
                label = "Stream date field",
                kind = Kind.FIELD,
                help = "If empty, the start of the run.")
        String dateField,

        @Setting(tag = "fields/date/from", label = "Date range start field", initial = "date_from", required = true)
        String fromColumn,

        @Setting(tag = "fields/date/to", label = "Date range end field", initial = "date_to", required = true)
        String toColumn,

        @Setting(tag = "min_year", label = "First year", absent = "1900")
        int firstYear,

        @Setting(tag = "max_year", label = "Last year", absent = "2199")
        int lastYear,

        @Setting(tag = "use_start_date_alternative", label = "Use another start date")
        boolean otherStart,

        @Setting(tag = "start_date_alternative", label = "Start date", appliesIf = "otherStart")
        Start start,

        @Setting(
                tag = "start_date_field_name",
                label = "Start date field",
                kind = Kind.FIELD,
                appliesIf = "start=FIELD")
        String startField)
        implements StepSettings, NeedsTable {

    public enum Start implements AnnotatedChoice {
        @Option(code = "none", label = "The usual")
        USUAL,
        @Option(code = "sysdate", label = "The row's date, also for a first version")
        ROW_DATE,
        @Option(code = "trans_start", label = "Start of the run")
        RUN,
        @Option(code = "null", label = "Empty")
        EMPTY,
        @Option(code = "column_value", label = "A field's value")
        FIELD
    }

    /** What is done with a column when the dimension is updated. Older files have the labels. */
    enum Handling {
        NEW_VERSION("Insert"),
        OVERWRITE("Update"),
        ALL_VERSIONS("Punch through|PunchThrough|Y"),
        DATE_WRITTEN("DateInsertedOrUpdated|Date of last insert or update.*"),
        DATE_INSERTED("DateInserted|Date of last insert \\(.*"),
        DATE_UPDATED("DateUpdated|Date of last update.*"),
        IS_LATEST("LastVersion|Last version.*");

        private final String spellings;

        Handling(String spellings) {
            this.spellings = spellings;
        }

        boolean takesField() {
            return this == NEW_VERSION || this == OVERWRITE || this == ALL_VERSIONS;
        }
    }

    public record Attribute(
            @Setting(tag = "lookup", label = "Dimension field", kind = Kind.COLUMN)
            String column,

            @Setting(
                    tag = "name",
                    label = "Stream field",
                    kind = Kind.ANY_FIELD,
                    help = "In a lookup, the name of the new field.")
            String field,

            @Setting(
                    tag = "update",
                    label = "Type of update",
                    initial = "Insert",
                    help = "In a lookup, the type that the designer expects.",
                    suggestions = {
                        "Insert",
                        "Update",
                        "Punch through",
                        "DateInsertedOrUpdated",
                        "DateInserted",
                        "DateUpdated",
                        "LastVersion"
                    })
            String mode) {

        Handling handling() {
            return Stream.of(Handling.values())
                    .filter(handling -> mode.matches("(?i)" + handling.spellings))
                    .findFirst()
                    .orElse(Handling.NEW_VERSION);
        }

        String name() {
            return field.isEmpty() ? column : field;
        }

        Field expected() {
            return Field.of(
                    name(),
                    Stream.of(ValueType.values())
                            .filter(type -> type.code().equalsIgnoreCase(mode))
                            .findFirst()
                            .orElse(ValueType.STRING));
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main()
                .plus(keyField())
                .plus(
                        updates
                                ? List.of()
                                : attributes.stream().map(Attribute::expected).toList());
    }

    @Override
    public Traits traits() {
        return updates
                ? Traits.IN_ORDER.reaching(Traits.Reach.WRITES)
                : Traits.ROW_BY_ROW.reaching(Traits.Reach.QUERIES);
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>();
        if (updates && chosenStart() == Start.RUN) {
            findings.add(Finding.difference(
                    "New versions start when the run does. Kettle takes the start of the log's date range."));
        }
        if (dimension.method() == TechnicalKeys.Method.GENERATED) {
            findings.add(Finding.difference(
                            "On SQLite the key of \"unknown\" is 0. In Kettle it is 1, which is the first real row's.")
                    .onlyAt((transformation, _) -> transformation
                            .connection(dimension.connection())
                            .filter(connection -> ConnectionXml.read(connection).type() == DatabaseType.SQLITE)
                            .isPresent()));
        }
        return findings;
    }

    @Override
    public Table neededTable(Environment environment, Schema input) {
        if (!updates) {
            throw new LadleException("The step only reads its table, so no SQL can be given.");
        }
        return dimension.needed(environment, inserted(input));
    }

    @Override
    public Operator open(StepContext context) {
        Database database = Database.of(context, dimension.connection());
        if (updates) {
            return dimension
                    .writer(context, database, "")
                    .writingAll(input -> new DimensionHistory(this, context, database, input));
        }
        return Operator.oneAtATime(input -> new DimensionVersions(this, context, database).lookingUp(input));
    }

    Field keyField() {
        return DimensionTable.keyField(keyName.isEmpty() ? dimension.keyColumn() : keyName)
                .withSize(9, 0);
    }

    Start chosenStart() {
        return otherStart ? start : Start.USUAL;
    }

    List<Attribute> handled(Predicate<Handling> test) {
        return attributes.stream()
                .filter(attribute -> test.test(attribute.handling()))
                .toList();
    }

    /** The keys, and then the attributes that come from the stream. */
    List<ColumnValue> streamValues() {
        return Stream.concat(
                        dimension.keyValues().stream(),
                        handled(Handling::takesField).stream()
                                .map(attribute -> new ColumnValue(attribute.column(), attribute.field(), true)))
                .toList();
    }

    /** The columns of a new version, but for its technical key. */
    Schema inserted(Schema input) {
        return Schema.of(
                        Field.of(versionColumn, ValueType.INTEGER),
                        Field.of(fromColumn, ValueType.DATE),
                        Field.of(toColumn, ValueType.DATE))
                .plus(ColumnValue.fields(streamValues(), input).fields())
                .plus(handled(handling -> !handling.takesField()).stream()
                        .map(DimensionLookup::bookkeeping)
                        .toList());
    }

    static Field bookkeeping(Attribute attribute) {
        return Field.of(
                attribute.column(), attribute.handling() == Handling.IS_LATEST ? ValueType.BOOLEAN : ValueType.DATE);
    }
}
