package dev.ladle.steps.input;

import dev.ladle.engine.step.DiscoveringPaths;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Filterable;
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
import dev.ladle.steps.mongo.MongoAddress;
import dev.ladle.steps.mongo.MongoOptions;
import dev.ladle.steps.mongo.MongoReading;
import dev.ladle.steps.mongo.MongoSlot;
import java.util.ArrayList;
import java.util.List;

@Step(
        id = "MongoDbInput",
        title = "MongoDB input",
        folder = Folder.INPUT,
        help = "Reads the documents that a query or an aggregation pipeline finds, as JSON or as fields.",
        // One is the opposite of use_connection_string; the other lists values that Kettle never checks.
        inert = {"use_legacy_options", "indexed_vals"})
public record MongoDbInput(
        @Setting(
                tag = "hostname",
                label = "Hosts",
                help = MongoAddress.HOSTS_HELP,
                kind = Kind.VARIABLE_TEXT,
                initial = "localhost",
                tab = "Connection")
        String hosts,

        @Setting(tag = "port", label = "Port", kind = Kind.VARIABLE_TEXT, initial = "27017")
        String port,

        @Setting(tag = "auth_user", label = "User", kind = Kind.VARIABLE_TEXT)
        String user,

        @Setting(tag = "auth_password", label = "Password", kind = Kind.PASSWORD)
        String password,

        @Setting(tag = "auth_database", label = "Login database", kind = Kind.VARIABLE_TEXT)
        String loginDatabase,

        @Setting(tag = "", label = "Options", section = "Options")
        MongoOptions options,

        @Setting(tag = "db_name", label = "Database", kind = Kind.VARIABLE_TEXT, required = true, tab = "Query")
        String database,

        @Setting(tag = "collection", label = "Collection", kind = Kind.VARIABLE_TEXT, required = true)
        String collection,

        @Setting(
                tag = "json_query",
                label = "Query",
                help = "A filter such as {region: \"${REGION}\"}, or the stages of a pipeline. Empty reads all.",
                kind = Kind.LONG_TEXT)
        String query,

        @Setting(tag = "query_is_pipeline", label = "The query is an aggregation pipeline")
        boolean isPipeline,

        @Setting(tag = "allow_disk_use", label = "Let the server use its disk", appliesIf = "isPipeline")
        boolean usesDisk,

        @Setting(
                tag = "fields_name",
                label = "Fields to fetch",
                help = "Such as {name: 1, _id: 0}. Empty fetches all.",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "!isPipeline")
        String projection,

        @Setting(
                tag = "execute_for_each_row",
                label = "Run for each incoming row",
                help = "?{name} in the query stands for the row's field of that name.")
        boolean forEachRow,

        @Setting(tag = "output_json", label = "Put out each document as JSON", absent = "Y", tab = "Fields")
        boolean asJson,

        @Setting(
                tag = "json_field_name",
                label = "JSON field",
                kind = Kind.NEW_FIELD,
                appliesIf = "asJson",
                absent = "json")
        String jsonField,

        @Setting(tag = "mongo_fields/mongo_field", label = "Fields", appliesIf = "!asJson")
        List<DocumentField> fields)
        implements StepSettings, DiscoveringPaths, Filterable, MongoAddress {

    public record DocumentField(
            @Setting(tag = "field_name", label = "Name", kind = Kind.NEW_FIELD, required = true)
            String name,

            @Setting(
                    tag = "field_path",
                    label = "Path",
                    help = "Such as $.address.city. With $.items[*].price, each item gives a row.",
                    kind = Kind.PATH,
                    required = true)
            String path,

            @Setting(tag = "field_type", label = "Type", initial = "String")
            ValueType type) {}

    @Override
    public Schema output(StepInputs inputs) {
        return (forEachRow ? inputs.main() : Schema.EMPTY).plus(added());
    }

    @Override
    public Traits traits() {
        return (forEachRow ? Traits.ROW_BY_ROW : Traits.IN_ORDER).reaching(Traits.Reach.QUERIES);
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>(options.check());
        if (added().stream().anyMatch(field -> field.type() == ValueType.INTEGER)) {
            findings.add(Finding.difference("Kettle cuts MongoDB's whole numbers to 32 bits; Ladle keeps all 64."));
        }
        return findings;
    }

    @Override
    public Operator open(StepContext context) {
        return new MongoReading(this, context);
    }

    @Override
    public List<Found> discoverPaths(Environment environment) {
        return MongoReading.discover(this, environment);
    }

    @Override
    public String everyRow() {
        return MongoSlot.EVERY_ROW;
    }

    @Override
    public String queryText() {
        return query;
    }

    @Override
    public Slot slot(String parameter, Schema output, Environment environment) {
        return new MongoSlot(this, parameter, output, environment);
    }

    public boolean givesJson() {
        return asJson || fields.isEmpty();
    }

    /** The fields that each document fills. */
    public List<Field> added() {
        if (givesJson()) {
            return List.of(Field.of(jsonField, ValueType.STRING));
        }
        return fields.stream()
                .map(field -> Field.of(field.name(), field.type() == ValueType.NONE ? ValueType.STRING : field.type()))
                .toList();
    }
}
