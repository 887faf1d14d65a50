package dev.ladle.steps.mongo;

import com.mongodb.MongoException;
import com.mongodb.client.MongoCursor;
import com.mongodb.client.MongoIterable;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.DiscoveringPaths.Found;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.FieldTemplates;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.variable.Variables.Part;
import dev.ladle.steps.input.MongoDbInput;
import dev.ladle.steps.json.JsonPaths;
import dev.ladle.steps.json.PathProposals;
import dev.ladle.steps.json.PathSteps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bson.Document;
import org.jspecify.annotations.Nullable;

/** Runs the query of a MongoDB input, once or for each incoming row, and turns the documents into rows. */
public final class MongoReading implements Operator.InOrder {
    private final MongoDbInput settings;
    private final StepContext context;
    private final MongoConnection connection;
    private final Document pushed;
    private final List<Field> fields;
    private final List<PathSteps> paths = new ArrayList<>();
    private List<Object> toItems = List.of();
    private long documentsRead;

    public MongoReading(MongoDbInput settings, StepContext context) {
        this(settings, context, new Document());
    }

    /** @param pushed a further filter on the documents that the query gives; empty for none */
    MongoReading(MongoDbInput settings, StepContext context, Document pushed) {
        this.pushed = pushed;
        this.settings = settings;
        this.context = context;
        this.fields = settings.added();
        if (!settings.givesJson()) {
            settings.fields().forEach(field -> addPath(JsonPaths.expand(field.path(), context.variables())));
        }
        this.connection = MongoConnection.ownedBy(context, settings);
    }

    public static List<Found> discover(MongoDbInput settings, Environment environment) {
        try (MongoConnection connection = new MongoConnection(settings, environment)) {
            try (MongoCursor<Document> cursor = query(settings, environment, connection, null, new Document(), true)
                    .cursor()) {
                List<Document> sample = new ArrayList<>();
                while (sample.size() < PathProposals.SAMPLE_RECORDS && cursor.hasNext()) {
                    sample.add(cursor.next());
                }
                return PathProposals.of("$", sample);
            } catch (MongoException e) {
                throw connection.failure(e);
            }
        }
    }

    private void addPath(String text) {
        PathSteps path = PathSteps.of(text);
        if (!path.isPlain()) {
            throw new LadleException("'" + text + "' is not a path of names, indexes and at most one [*].");
        }
        if (!path.toRecords().isEmpty()) {
            List<Object> array = path.toRecords().subList(0, path.toRecords().size() - 1);
            if (!toItems.isEmpty() && !toItems.equals(array)) {
                throw new LadleException("'" + text + "' expands a second array. One step can expand only one.");
            }
            toItems = array;
        }
        paths.add(path);
    }

    @Override
    public void run(Input in, Output out) {
        if (!settings.forEachRow()) {
            read(new Batch(Schema.EMPTY, 1), Schema.EMPTY.plus(fields), null, out);
            return;
        }
        Schema output = in.schema().plus(fields);
        for (Batch rows : in) {
            for (int index = 0; index < rows.size(); index++) {
                context.checkpoint();
                Batch row = rows.slice(index, index + 1);
                read(row, output, new RowFields(row, context), out);
            }
        }
    }

    private void read(Batch source, Schema output, MongoText.@Nullable Fields row, Output out) {
        BatchBuilder rows = new BatchBuilder(new Schema(fields), 16);
        try (MongoCursor<Document> cursor =
                query(settings, context, connection, row, pushed, false).cursor()) {
            while (cursor.hasNext()) {
                add(cursor.next(), rows);
                // Rows are not held back while the server fetches more.
                if (rows.size() >= context.batchSize() || cursor.available() == 0) {
                    Batch found = rows.build();
                    Column[] columns = new Column[fields.size()];
                    Arrays.setAll(columns, found::stored);
                    out.emit(source.take(new int[found.size()]).plus(output, columns));
                }
            }
        } catch (MongoException | IllegalStateException e) {
            context.checkpoint();
            throw connection.failure(e);
        }
    }

    private static MongoIterable<Document> query(
            MongoDbInput settings,
            Environment environment,
            MongoConnection connection,
            MongoText.@Nullable Fields row,
            Document pushed,
            boolean onlyLooks) {
        Variables variables = environment.variables();
        String text = MongoText.bind(variables.expandToParts(settings.query()), settings.isPipeline(), row);
        if (settings.isPipeline()) {
            List<Document> stages = new ArrayList<>(stages(text));
            if (onlyLooks || (environment instanceof StepContext step && step.isPreview())) {
                stages.removeIf(stage -> stage.containsKey("$out") || stage.containsKey("$merge"));
            }
            if (!pushed.isEmpty()) {
                stages.add(new Document("$match", pushed));
            }
            return connection.collection().aggregate(stages).allowDiskUse(settings.usesDisk() ? true : null);
        }
        Document query = MongoText.document("query", text);
        String projection = MongoText.bind(variables.expandToParts(settings.projection()), true, row);
        // The old driver took a filter and its order in one document.
        Document filter = query.get("$query") instanceof Document inner ? inner : query;
        return connection
                .collection()
                .find(pushed.isEmpty() ? filter : new Document("$and", List.of(filter, pushed)))
                .sort(query.get("$orderby") instanceof Document order ? order : null)
                .projection(MongoText.document("list of fields", projection));
    }

    private static List<Document> stages(String text) {
        Object parsed = MongoText.value("pipeline", text.strip().startsWith("[") ? text : "[" + text + "]");
        if (parsed instanceof List<?> stages
                && !stages.isEmpty()
                && stages.stream().allMatch(Document.class::isInstance)) {
            return stages.stream().map(Document.class::cast).toList();
        }
        throw new LadleException("The pipeline needs one or more stages, such as {$match: {}}, {$limit: 10}.");
    }

    private void add(Document document, BatchBuilder rows) {
        documentsRead++;
        context.counters().input().increment();
        if (settings.givesJson()) {
            rows.addRow(List.of(MongoText.json(document)));
        } else if (!toItems.isEmpty() && PathSteps.follow(document, toItems) instanceof List<?> items) {
            items.forEach(item -> addRow(document, item, rows));
        } else {
            addRow(document, null, rows);
        }
    }

    private void addRow(Document document, @Nullable Object item, BatchBuilder rows) {
        for (int i = 0; i < paths.size(); i++) {
            PathSteps path = paths.get(i);
            Object value = PathSteps.follow(path.toRecords().isEmpty() ? document : item, path.withinRecord());
            Field field = fields.get(i);
            try {
                rows.column(i).add(MongoValues.as(field.type(), value));
            } catch (IllegalArgumentException | ArithmeticException e) {
                throw new LadleException(
                        "Document %d, field '%s': %s does not fit the type %s."
                                .formatted(
                                        documentsRead,
                                        field.name(),
                                        RowErrors.quote(String.valueOf(value)),
                                        field.type().label()),
                        e);
            }
        }
        rows.endRow();
    }

    private record RowFields(Batch row, StepContext context) implements MongoText.Fields {
        @Override
        public boolean has(String field) {
            return row.schema().indexOf(field) >= 0;
        }

        @Override
        public String text(String field) {
            int index = row.schema().require(field);
            String text =
                    Conversions.of(context.variables()).format(row.schema().field(index), row.value(index, 0));
            return text == null ? "" : text;
        }

        @Override
        public List<Part> parts(String field) {
            int index = row.schema().require(field);
            Object value = row.value(index, 0);
            // A mask could pad or group the digits, which JSON does not allow.
            return value == null || value instanceof Number || value instanceof Boolean
                    ? List.of(new Part(String.valueOf(value), false))
                    : FieldTemplates.of(context).partsOf(text(field));
        }
    }
}
