package dev.ladle.steps.files;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts out rows that are made one by one, each after the fields of the incoming row that led to it. */
public final class BoxedRows {
    private static final int MOST_BATCH_BYTES = 4 << 20;

    private final BatchBuilder batch;
    private final StepContext context;
    private final Output out;
    private final long limit;
    private long count;

    /** A limit of 0 is none. */
    public BoxedRows(Schema output, long limit, StepContext context, Output out) {
        this.batch = new BatchBuilder(output, 16);
        this.context = context;
        this.out = out;
        this.limit = limit;
    }

    /** One text as a value of the field. An error names the place that the text came from. */
    public static @Nullable Object parse(Field field, String text, String place, Environment environment) {
        try {
            return Conversions.of(environment.variables()).parse(field, text);
        } catch (LadleException e) {
            throw new LadleException(place + ", " + e.getMessage(), e);
        }
    }

    /** The number that the next row will have, from 1. */
    public long nextNumber() {
        return count + 1;
    }

    public boolean isFull() {
        return limit > 0 && count >= limit;
    }

    /** Does nothing once the limit is reached. */
    public void add(Batch incoming, List<? extends @Nullable Object> values) {
        if (isFull()) {
            return;
        }
        List<@Nullable Object> row = new ArrayList<>(incoming.row(0));
        row.addAll(values);
        batch.addRow(row);
        count++;
        long bytes = 0;
        for (int column = 0; column < row.size(); column++) {
            bytes += batch.column(column).bytes();
        }
        if (batch.size() >= context.batchSize() || bytes > MOST_BATCH_BYTES) {
            flush();
        }
    }

    public void flush() {
        context.checkpoint();
        out.emit(batch.build());
    }

    /** Makes the rows of each source in turn, until the limit is reached. */
    public <T> void addAll(Iterable<T> sources, Maker<T> maker) throws IOException {
        for (T source : sources) {
            maker.addRowsOf(source);
            flush();
            if (isFull()) {
                return;
            }
        }
    }

    /** Adds the rows of one file or folder. */
    @FunctionalInterface
    public interface Maker<T> {
        void addRowsOf(T source) throws IOException;
    }
}
