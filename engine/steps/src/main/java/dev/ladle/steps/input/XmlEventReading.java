package dev.ladle.steps.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.files.FileList;
import dev.ladle.steps.xml.EventWalk;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A running {@link XmlInputStream}. */
final class XmlEventReading implements Operator.InOrder {
    private static final int MOST_BATCH_BYTES = 4 << 20;

    private final XmlInputStream settings;
    private final StepContext context;
    private final EventWalk walk;
    private final List<EventWalk.Fact> facts;
    private final Schema added;
    private final long skipped;
    private BatchBuilder events;

    XmlEventReading(XmlInputStream settings, StepContext context) {
        this.settings = settings;
        this.context = context;
        walk = new EventWalk(
                settings.withNamespaces(),
                settings.fields().addsValue(),
                settings.trims(),
                context.wholeNumber("limit", settings.limit(), 0));
        facts = settings.fields().wanted();
        added = new Schema(settings.fields().fields(context.variables()));
        skipped = context.wholeNumber("number of rows to skip", settings.skipped(), 0);
        events = new BatchBuilder(added, 16);
    }

    @Override
    public void run(Input in, Output out) throws IOException {
        Schema output = settings.output(in.schema(), context.variables());
        if (!settings.readsRows(in.schema(), context.variables())) {
            String name = context.expand(settings.file());
            readFile(context.locate(name), name, rows -> out.emit(rows.as(output)));
            return;
        }
        for (Batch rows : in) {
            int column = rows.schema()
                    .require(settings.inField() ? settings.sourceField() : context.expand(settings.file()));
            for (int row = 0; row < rows.size(); row++) {
                Batch source = rows.slice(row, row + 1);
                Consumer<Batch> target =
                        found -> out.emit(source.take(new int[found.size()]).plus(output, found));
                boolean goesOn = settings.inField()
                        ? readText(rows, column, row, target)
                        : readFile(
                                FileList.namedIn(rows, column, row, context),
                                String.valueOf(rows.value(column, row)),
                                target);
                if (!goesOn) {
                    in.abandon();
                    return;
                }
            }
        }
    }

    private boolean readText(Batch rows, int column, int row, Consumer<Batch> target) {
        byte[] text =
                Conversions.of(context.variables()).text(rows, column, row).getBytes(UTF_8);
        try {
            return read(new ByteArrayInputStream(text), "UTF-8", null, target);
        } catch (IOException e) {
            throw new LadleException(
                    "Row " + (rows.position() + row + 1) + ", field '" + settings.sourceField() + "': "
                            + LadleException.describe(e),
                    e);
        }
    }

    private boolean readFile(Location file, String nameAsGiven, Consumer<Batch> target) {
        if (settings.addsToResult()) {
            context.addResultFile(file.url());
        }
        String encoding = context.expand(settings.encoding());
        try (InputStream content = file.read()) {
            return read(
                    content,
                    encoding.isBlank() ? null : Encodings.named(encoding).name(),
                    nameAsGiven,
                    target);
        } catch (IOException e) {
            throw new LadleException("Cannot read " + file + ": " + LadleException.describe(e), e);
        }
    }

    private boolean read(InputStream content, @Nullable String encoding, @Nullable String file, Consumer<Batch> target)
            throws IOException {
        boolean goesOn = walk.walk(content, encoding, file, event -> {
            if (event.number() > skipped) {
                add(event, target);
            } else {
                context.checkpoint();
            }
        });
        flush(target);
        return goesOn;
    }

    private void add(EventWalk.Event event, Consumer<Batch> target) {
        long bytes = 0;
        for (int i = 0; i < facts.size(); i++) {
            events.column(i).add(event.get(facts.get(i)));
            bytes += events.column(i).bytes();
        }
        events.endRow();
        if (events.size() >= context.batchSize() || bytes > MOST_BATCH_BYTES) {
            flush(target);
        }
    }

    private void flush(Consumer<Batch> target) {
        context.counters().input().add(events.size());
        target.accept(events.build());
        events = new BatchBuilder(added, 16);
    }
}
