package dev.ladle.steps.output;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.steps.mongo.MongoAddress;
import dev.ladle.steps.mongo.MongoOptions;
import dev.ladle.steps.mongo.MongoWriting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

@Step(
        id = "MongoDbOutput",
        title = "MongoDB output",
        folder = Folder.OUTPUT,
        help = "Inserts a document for each row, or updates the documents that match it.",
        // The opposite of use_connection_string.
        inert = "use_legacy_options")
public record MongoDbOutput(
        @Setting(
                tag = "mongo_host",
                label = "Hosts",
                help = MongoAddress.HOSTS_HELP,
                kind = Kind.VARIABLE_TEXT,
                initial = "localhost",
                tab = "Connection")
        String hosts,

        @Setting(tag = "mongo_port", label = "Port", kind = Kind.VARIABLE_TEXT, initial = "27017")
        String port,

        @Setting(tag = "mongo_user", label = "User", kind = Kind.VARIABLE_TEXT)
        String user,

        @Setting(tag = "mongo_password", label = "Password", kind = Kind.PASSWORD)
        String password,

        @Setting(tag = "mongo_auth_database", label = "Login database", kind = Kind.VARIABLE_TEXT)
        String loginDatabase,

        @Setting(tag = "", label = "Options", section = "Options")
        MongoOptions options,

        @Setting(tag = "mongo_db", label = "Database", kind = Kind.VARIABLE_TEXT, required = true, tab = "Writing")
        String database,

        @Setting(tag = "mongo_collection", label = "Collection", kind = Kind.VARIABLE_TEXT, required = true)
        String collection,

        @Setting(tag = "truncate", label = "Empty the collection first", help = "When the first row arrives.")
        boolean truncates,

        @Setting(tag = "update", label = "Update the document that matches")
        boolean update,

        @Setting(tag = "upsert", label = "Update it, or insert one if none matches")
        boolean upserts,

        @Setting(
                tag = "modifier_update",
                label = "Change fields by their operations",
                help = "Otherwise it is replaced.")
        boolean modifies,

        @Setting(tag = "multi", label = "Change all documents that match", appliesIf = "modifies")
        boolean updatesAll,

        @Setting(tag = "", label = "Delivery", section = "Delivery")
        Delivery delivery,

        @Setting(tag = "mongo_fields/mongo_field", label = "Fields", tab = "Fields")
        List<Mapping> fields,

        @Setting(
                tag = "mongo_indexes/mongo_index",
                label = "Indexes",
                help = "Changed after the last row.",
                tab = "Indexes")
        List<Index> indexes)
        implements StepSettings, MongoAddress {

    public record Delivery(
            @Setting(tag = "batch_insert_size", label = "Rows in a batch", kind = Kind.VARIABLE_TEXT, absent = "100")
            String batchSize,

            @Setting(
                    tag = "write_concern",
                    label = "Write concern",
                    help = "How many members must confirm a write, or the name of a rule.",
                    kind = Kind.VARIABLE_TEXT,
                    suggestions = {"1", "majority"})
            String concern,

            @Setting(tag = "w_timeout", label = "Wait for them (ms)", kind = Kind.VARIABLE_TEXT)
            String concernTimeout,

            @Setting(tag = "journaled_writes", label = "Wait for the journal")
            boolean journaled,

            @Setting(
                    tag = "write_retries",
                    label = "Retries",
                    help = "While no server can be reached.",
                    kind = Kind.VARIABLE_TEXT,
                    absent = "5")
            String retries,

            @Setting(
                    tag = "write_retry_delay",
                    label = "Seconds between them",
                    kind = Kind.VARIABLE_TEXT,
                    absent = "10")
            String retryDelay) {}

    public record Mapping(
            @Setting(tag = "incoming_field_name", label = "Field", kind = Kind.FIELD, required = true)
            String field,

            @Setting(
                    tag = "mongo_doc_path",
                    label = "Path",
                    help = "Such as address or items[0].",
                    kind = Kind.VARIABLE_TEXT)
            String path,

            @Setting(tag = "use_incoming_field_name_as_mongo_field_name", label = "Add the field's name", initial = "Y")
            boolean addsName,

            @Setting(tag = "allow_null", label = "Write nulls")
            boolean writesNull,

            @Setting(tag = "json_field", label = "Holds JSON")
            boolean isJson,

            @Setting(tag = "update_match_field", label = "Match on it")
            boolean matches,

            @Setting(
                    tag = "modifier_update_operation",
                    label = "Operation",
                    kind = Kind.VARIABLE_TEXT,
                    absent = "N/A",
                    suggestions = {"N/A", "$set", "$inc", "$push"})
            String operation,

            @Setting(
                    tag = "modifier_policy",
                    label = "Applies to",
                    absent = "Insert&Update",
                    suggestions = {"Insert&Update", "Insert", "Update"})
            String policy) {}

    public record Index(
            @Setting(tag = "path_to_fields", label = "Fields", help = "Such as city, age:-1", required = true)
            String fields,

            @Setting(tag = "drop", label = "Drop it") boolean drops,
            @Setting(tag = "unique", label = "Unique") boolean unique,
            @Setting(tag = "sparse", label = "Sparse") boolean sparse) {}

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>(options.check());
        mistake().map(Finding::problem).ifPresent(findings::add);
        return findings;
    }

    @Override
    public Operator open(StepContext context) {
        mistake().ifPresent(mistake -> {
            throw new LadleException(mistake);
        });
        return new MongoWriting(this, context);
    }

    public boolean updates() {
        return update || upserts || updatesAll;
    }

    private Optional<String> mistake() {
        if (fields.isEmpty()) {
            return Optional.of("No fields are listed.");
        }
        if (updates() && fields.stream().noneMatch(Mapping::matches)) {
            return Optional.of("An update needs a field to match on.");
        }
        boolean changesNothing =
                fields.stream().allMatch(row -> row.matches() || row.operation().equals("N/A"));
        return updates() && modifies && changesNothing ? Optional.of("No field has an operation.") : Optional.empty();
    }
}
