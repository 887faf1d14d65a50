package dev.ladle.server.service;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.export.BinaryRowsWriter;
import dev.ladle.engine.export.RowsCsv;
import dev.ladle.engine.export.RowsJson;
import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.http.Refused;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** The forms in which an answer is sent. */
enum Layout {
    /** What Pentaho's driver reads. It takes any break in the rows for their end, so they are held back longest. */
    ORIGINAL("", "binary/jdbc", 64 << 20, Duration.ofSeconds(10)),
    /** Its frames can tell a failure at any time. */
    COLUMNS("columns-1", "application/vnd.ladle.columns-1", 0, Duration.ZERO),
    CSV("csv", "text/csv; charset=utf-8", 1 << 20, Duration.ofSeconds(1)),
    JSON("json", "application/json", 1 << 20, Duration.ofSeconds(1));

    private static final List<String> NO_SERVICE = List.of("dual", "", "", "", "");

    final String contentType;
    private final String format;
    private final long mostBytesHeld;
    private final Duration longestHold;

    Layout(String format, String contentType, long mostBytesHeld, Duration longestHold) {
        this.format = format;
        this.contentType = contentType;
        this.mostBytesHeld = mostBytesHeld;
        this.longestHold = longestHold;
    }

    static Layout of(Exchange exchange) {
        String asked = exchange.parameter("format").orElse("");
        return Stream.of(values())
                .filter(layout -> layout.format.equalsIgnoreCase(asked))
                .findFirst()
                .orElseThrow(() -> new Refused(
                        400,
                        "This server has no format " + RowErrors.quote(asked) + ". It has csv, json and columns-1."));
    }

    /** As Java's {@code writeUTF} writes them. */
    static byte[] texts(List<String> texts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        for (String text : texts) {
            out.writeUTF(text);
        }
        return bytes.toByteArray();
    }

    /** Only the original layout has the heading, which is empty if no service is read. */
    void send(Exchange exchange, List<String> heading, Schema schema, Iterable<Batch> batches) throws IOException {
        try (Memory memory = new Memory(MemoryBudget.OF_THIS_JVM)) {
            Iterator<Batch> rest = batches.iterator();
            write(exchange, heading, schema, heldBack(rest, memory), rest);
        }
    }

    private void write(Exchange exchange, List<String> heading, Schema schema, BatchQueue first, Iterator<Batch> rest)
            throws IOException {
        OutputStream out = exchange.stream(contentType);
        switch (this) {
            case ORIGINAL -> {
                out.write(texts(heading.isEmpty() ? NO_SERVICE : heading));
                BinaryRowsWriter writer = BinaryRowsWriter.start(out, schema);
                for (Batch rows : flushing(out, first, rest)) {
                    writer.write(rows);
                }
            }
            case COLUMNS -> new Frames(out).write(schema, flushing(out, first, rest));
            case CSV -> RowsCsv.write(out, schema, flushing(out, first, rest), Conversions.of(Variables.NONE));
            case JSON -> {
                JsonGenerator json = RowsJson.generator(out);
                RowsJson.write(json, schema, flushing(json, first, rest));
                json.close();
            }
        }
    }

    /** Until the status has gone out a failure can be told in words. */
    private BatchQueue heldBack(Iterator<Batch> batches, Memory memory) {
        BatchQueue held = new BatchQueue(memory);
        long started = System.nanoTime();
        long bytes = 0;
        while (batches.hasNext()) {
            Batch rows = batches.next();
            held.add(rows);
            bytes += rows.bytes();
            if (bytes >= mostBytesHeld || System.nanoTime() - started > longestHold.toNanos()) {
                break;
            }
        }
        return held;
    }

    /** What was written goes out before the next rows are waited for. */
    private static Source<Batch> flushing(Flushable out, BatchQueue first, Iterator<Batch> rest) {
        return () -> {
            if (!first.isEmpty()) {
                return first.next();
            }
            try {
                out.flush();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return rest.hasNext() ? rest.next() : null;
        };
    }
}
