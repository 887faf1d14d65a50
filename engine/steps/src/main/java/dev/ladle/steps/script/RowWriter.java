package dev.ladle.steps.script;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Schema;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gathers the rows that code puts out one at a time into batches. */
public final class RowWriter {
    /** The rows of slow code are passed on this soon, however few they are. */
    private static final long PATIENCE_NANOS = 100_000_000;

    private final Consumer<Batch> target;
    private final StepContext context;
    private final Conversions conversions;
    private Schema schema = Schema.EMPTY;
    private BatchBuilder rows = new BatchBuilder(Schema.EMPTY, 0);
    private long flushedAt = System.nanoTime();

    public RowWriter(Consumer<Batch> target, StepContext context) {
        this.target = target;
        this.context = context;
        this.conversions = Conversions.of(context.variables());
    }

    /** The engine's values for a row of {@link JavaValues}, which may be too long or too short. */
    public static List<@Nullable Object> values(Schema schema, @Nullable Object[] row, Conversions conversions) {
        @Nullable Object[] values = new Object[schema.size()];
        for (int i = 0; i < Math.min(values.length, row.length); i++) {
            try {
                values[i] = JavaValues.toEngine(row[i], schema.field(i).type(), conversions);
            } catch (LadleException e) {
                throw new LadleException("field '" + schema.field(i).name() + "': " + e.getMessage(), e);
            }
        }
        return Arrays.asList(values);
    }

    public static Batch batch(Schema schema, @Nullable Object[] row, Conversions conversions) {
        return new BatchBuilder(schema, 1)
                .addRow(values(schema, row, conversions))
                .build();
    }

    public void add(Schema fields, @Nullable Object[] row) {
        List<@Nullable Object> values = values(fields, row, conversions);
        if (!fields.equals(schema)) {
            flush();
            schema = fields;
            rows = new BatchBuilder(fields, 0);
        }
        rows.addRow(values);
        if (rows.size() >= context.batchSize() || System.nanoTime() - flushedAt > PATIENCE_NANOS) {
            flush();
        }
    }

    public void flush() {
        if (rows.size() > 0) {
            target.accept(rows.build());
        }
        flushedAt = System.nanoTime();
    }
}
