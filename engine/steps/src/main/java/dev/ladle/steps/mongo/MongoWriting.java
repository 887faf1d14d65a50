package dev.ladle.steps.mongo;

import com.mongodb.MongoBulkWriteException;
import com.mongodb.MongoException;
import com.mongodb.MongoTimeoutException;
import com.mongodb.WriteConcern;
import com.mongodb.bulk.BulkWriteError;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.model.IndexOptions;
import com.mongodb.client.model.InsertOneModel;
import com.mongodb.client.model.ReplaceOneModel;
import com.mongodb.client.model.ReplaceOptions;
import com.mongodb.client.model.UpdateManyModel;
import com.mongodb.client.model.UpdateOneModel;
import com.mongodb.client.model.UpdateOptions;
import com.mongodb.client.model.WriteModel;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.steps.output.MongoDbOutput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.bson.Document;
import org.jspecify.annotations.Nullable;

/** A running MongoDB output. Rows are written in ordered batches, with the outcome that they would have one by one. */
public final class MongoWriting implements Operator.InOrder {
    private final MongoDbOutput settings;
    private final StepContext context;
    private final long batchSize;
    private final long retries;
    private final Duration retryDelay;
    private final MongoConnection connection;
    private final MongoCollection<Document> collection;
    private long skipped;

    private record Write(int row, WriteModel<Document> model) {}

    public MongoWriting(MongoDbOutput settings, StepContext context) {
        this.settings = settings;
        this.context = context;
        MongoDbOutput.Delivery delivery = settings.delivery();
        batchSize = context.wholeNumber("number of rows in a batch", delivery.batchSize(), 100);
        retries = context.wholeNumber("number of retries", delivery.retries(), 0);
        retryDelay = Duration.ofSeconds(context.wholeNumber("retry delay", delivery.retryDelay(), 0));
        connection = MongoConnection.ownedBy(context, settings);
        collection = connection.collection().withWriteConcern(concern(delivery));
    }

    private WriteConcern concern(MongoDbOutput.Delivery delivery) {
        String members = context.expand(delivery.concern()).strip();
        WriteConcern concern = connection.collection().getWriteConcern();
        if (!members.isEmpty()) {
            concern = members.matches("-?\\d{1,9}")
                    ? concern.withW(Math.max(0, Integer.parseInt(members)))
                    : concern.withW(members);
        }
        long timeout = context.wholeNumber("write concern's time-out", delivery.concernTimeout(), 0);
        concern = timeout > 0 ? concern.withWTimeout(timeout, TimeUnit.MILLISECONDS) : concern;
        return delivery.journaled() ? concern.withJournal(true) : concern;
    }

    @Override
    public void run(Input in, Output out) {
        try {
            RowDocuments documents = null;
            for (Batch rows : in) {
                if (documents == null) {
                    documents = new RowDocuments(settings.fields(), rows.schema(), context.variables());
                    if (settings.truncates()) {
                        emptyCollection();
                    }
                }
                RowErrors errors = new RowErrors().coded("MongoDbOutput001");
                write(rows.parsed(errors), documents, errors);
                out.emit(rows, rows, errors);
            }
            settings.indexes().forEach(this::apply);
        } catch (MongoException | IllegalStateException e) {
            context.checkpoint();
            throw connection.failure(e);
        }
        if (skipped > 0) {
            context.log().minimal(skipped + " rows were not written, since their values were all null.");
        }
    }

    /** Copies wait for the first, so that none deletes what another has written. */
    private void emptyCollection() {
        context.shared(List.of(MongoWriting.class, context.name()), Emptying.class, Emptying::new)
                .once(collection);
    }

    private static final class Emptying {
        private boolean done;

        synchronized void once(MongoCollection<Document> collection) {
            if (!done) {
                collection.deleteMany(new Document());
                done = true;
            }
        }
    }

    private void write(Batch rows, RowDocuments documents, RowErrors errors) {
        boolean looksFirst = settings.updates() && settings.modifies() && documents.dependsOnMatch();
        List<Write> pending = new ArrayList<>();
        for (int row = 0; row < rows.size() && mayGoOn(row, errors); row++) {
            try {
                if (!errors.has(row)) {
                    add(row, model(rows, row, documents, looksFirst), pending);
                }
            } catch (LadleException e) {
                errors.add(row, "", LadleException.describe(e));
            }
            // A look must see the rows before it.
            if (looksFirst || pending.size() >= batchSize) {
                send(pending, errors);
            }
        }
        send(pending, errors);
    }

    private void add(int row, @Nullable WriteModel<Document> model, List<Write> pending) {
        if (model == null) {
            skipped++;
        } else {
            pending.add(new Write(row, model));
        }
    }

    private boolean mayGoOn(int row, RowErrors errors) {
        return errors.isEmpty() || context.hasErrorHop() || row < errors.first().row();
    }

    private @Nullable WriteModel<Document> model(Batch rows, int row, RowDocuments documents, boolean looksFirst) {
        if (!settings.updates()) {
            Document document = documents.whole(rows, row);
            return document.isEmpty() ? null : new InsertOneModel<>(document);
        }
        Document filter = documents.filter(rows, row);
        if (filter.isEmpty()) {
            return null;
        }
        if (!settings.modifies()) {
            Document document = documents.whole(rows, row);
            return document.isEmpty()
                    ? null
                    : new ReplaceOneModel<>(filter, document, new ReplaceOptions().upsert(settings.upserts()));
        }
        Document changes = documents.changes(
                rows, row, looksFirst && collection.find(filter).first() != null);
        if (changes.isEmpty()) {
            return null;
        }
        UpdateOptions options = new UpdateOptions().upsert(settings.upserts());
        return settings.updatesAll()
                ? new UpdateManyModel<>(filter, changes, options)
                : new UpdateOneModel<>(filter, changes, options);
    }

    /** The server stops at a write that it refuses; those after it are sent again. */
    private void send(List<Write> pending, RowErrors errors) {
        for (long attempts = 0; !pending.isEmpty() && mayGoOn(pending.getFirst().row(), errors); ) {
            context.checkpoint();
            try {
                collection.bulkWrite(pending.stream().map(Write::model).toList());
                written(pending, pending.size());
            } catch (MongoBulkWriteException e) {
                if (e.getWriteErrors().isEmpty()) {
                    throw e;
                }
                BulkWriteError refusal = e.getWriteErrors().getFirst();
                written(pending, refusal.getIndex());
                errors.add(pending.removeFirst().row(), "", refusal.getMessage());
            } catch (MongoTimeoutException e) {
                if (attempts++ >= retries) {
                    throw e;
                }
                context.log().basic("No MongoDB server can be reached. Trying again.");
                context.sleep(retryDelay);
            }
        }
        pending.clear();
    }

    private void written(List<Write> pending, int count) {
        context.counters().output().add(count);
        pending.subList(0, count).clear();
    }

    private void apply(MongoDbOutput.Index index) {
        Document keys = new Document();
        for (String key : context.expand(index.fields()).split(",", -1)) {
            String[] parts = (key + ":").replace("[", ".").replace("]", "").split(":", -1);
            String order = parts[1].isBlank() ? "1" : parts[1].strip();
            keys.put(parts[0].strip(), order.matches("-?1") ? Integer.valueOf(order) : order);
        }
        if (index.drops()) {
            collection.dropIndex(keys);
        } else {
            collection.createIndex(
                    keys, new IndexOptions().unique(index.unique()).sparse(index.sparse()));
        }
    }
}
