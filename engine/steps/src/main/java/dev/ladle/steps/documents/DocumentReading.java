package dev.ladle.steps.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.step.FieldTemplates;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.variable.Variables.Part;
import dev.ladle.engine.web.Urls;
import dev.ladle.engine.web.WebClient;
import dev.ladle.engine.web.WebOptions;
import dev.ladle.engine.web.WebRequest;
import dev.ladle.steps.documents.Documents.Origin;
import dev.ladle.steps.files.FileList;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands each of a step's documents to its parser. A bad document fails the step, or goes down the error hop. */
final class DocumentReading implements Operator.InOrder {
    private static final Batch NO_SOURCE = new Batch(Schema.EMPTY, 1);

    private final Documents documents;
    private final List<Location> files;
    private final StepContext context;
    private final String errorCode;
    private final DocumentParser parser;
    private @Nullable WebClient client;

    DocumentReading(
            Documents documents, List<Location> files, StepContext context, String errorCode, DocumentParser parser) {
        this.documents = documents;
        this.files = files;
        this.context = context;
        this.errorCode = errorCode;
        this.parser = parser;
    }

    @Override
    public void run(Input in, Output out) throws IOException {
        boolean fromFiles = documents.origin() == Origin.FILES;
        Schema input = fromFiles ? Schema.EMPTY : in.schema();
        DocumentRows rows = new DocumentRows(documents, parser, input, context, errorCode, out);
        try {
            for (Location file : files) {
                rows.from(NO_SOURCE);
                attempt(rows, 0, () -> readFile(file, rows));
            }
            for (Batch batch = fromFiles ? null : in.next(); batch != null; batch = in.next()) {
                readAll(batch, rows);
            }
        } catch (DocumentRows.LimitReached _) {
            in.abandon();
        }
    }

    private void readAll(Batch batch, DocumentRows rows) throws IOException {
        int column = batch.schema().require(documents.field());
        RowErrors errors = new RowErrors();
        Field field = batch.schema().field(column);
        TextColumn texts = (TextColumn)
                Conversions.of(context.variables()).formatter(field).convert(batch.column(column), errors);
        errors.throwFirst(batch);
        rows.from(batch);
        for (int index = 0; index < batch.size(); index++) {
            int row = index;
            attempt(rows, row, () -> {
                switch (documents.origin()) {
                    case FILE_IN_FIELD -> readFile(FileList.namedIn(batch, column, row, context), rows);
                    case URL_IN_FIELD -> readUrl(texts.string(row), rows);
                    default ->
                        parser.parseUtf8(
                                new ByteArrayInputStream(texts.data(), texts.starts()[row], texts.length(row)), rows);
                }
            });
        }
        rows.flush();
    }

    @FunctionalInterface
    private interface Attempt {
        void run() throws IOException;
    }

    private void attempt(DocumentRows rows, int sourceRow, Attempt attempt) throws IOException {
        context.checkpoint();
        rows.startDocument(sourceRow);
        try {
            attempt.run();
        } catch (IOException | LadleException e) {
            context.checkpoint();
            if (rows.isEmitting()) {
                throw e;
            }
            rows.rejectDocument(LadleException.describe(e));
        }
        rows.endDocument();
    }

    private void readFile(Location file, DocumentRows rows) throws IOException {
        rows.inFile(file);
        if (documents.options().addsToResult()) {
            context.addResultFile(file.url());
        }
        try (var content = new PushbackInputStream(file.read())) {
            int first = content.read();
            if (first >= 0) {
                content.unread(first);
                parse(file, content, rows);
            } else if (documents.options().ignoresEmptyFiles()) {
                context.log().basic(file + " is empty.");
            } else {
                throw new IOException("the file is empty. Set Ignore empty files to skip it");
            }
        }
    }

    private void parse(Location file, InputStream content, DocumentRows rows) throws IOException {
        boolean canBeReadAgain = file.path().filter(Files::isRegularFile).isPresent();
        Sharers sharers = Sharers.of(context);
        if (!canBeReadAgain || !sharers.areWorthIt(Files.size(file.path().orElseThrow()))) {
            parser.parse(content, rows);
            return;
        }
        SharedDocument shared = new SharedDocument(content, sharers);
        try {
            parser.parseShared(shared, rows);
        } catch (IOException e) {
            if (shared.isAltered() && !rows.isEmitting()) {
                failAgain(file, rows);
            }
            throw e;
        }
        context.log().write(LogLevel.DEBUG, file + ": " + shared.bytesShared() + " bytes were read on all cores.");
    }

    /** Only a parser that sees all of a document can tell the line and column of its fault. */
    private void failAgain(Location file, DocumentRows rows) throws IOException {
        rows.dropTheRest();
        try (InputStream content = file.read()) {
            parser.parse(content, rows);
        }
    }

    private void readUrl(String text, DocumentRows rows) throws IOException {
        List<Part> parts = FieldTemplates.of(context).partsOf(text, context.variables()::expandToParts);
        if (parts.size() == 1
                && !parts.getFirst().fromQuery()
                && parts.getFirst().text().startsWith("file:")) {
            readFile(context.locate(parts.getFirst().text()), rows);
            return;
        }
        if (client == null) {
            client = context.own(new WebClient(new WebOptions(), context.log()));
        }
        client.send(WebRequest.get(Urls.of(parts)), response -> {
            if (response.status() >= 300) {
                throw new IOException("status " + response.status());
            }
            Charset charset = response.charset(UTF_8);
            if (charset.equals(UTF_8)) {
                parser.parse(response.body(), rows);
            } else {
                parser.parseUtf8(Encodings.toUtf8(response.body(), charset), rows);
            }
            return response.status();
        });
    }
}
