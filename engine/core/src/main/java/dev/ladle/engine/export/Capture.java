package dev.ladle.engine.export;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Keeps the rows of each step that no hop leaves, under the memory budget, to write them as JSON after the run. */
public final class Capture implements AutoCloseable {
    private final Memory memory = new Memory(MemoryBudget.OF_THIS_JVM);
    private final Map<String, Rows> steps = new LinkedHashMap<>();

    private final class Rows implements Consumer<Batch> {
        final BatchQueue batches = new BatchQueue(memory);
        Schema schema = Schema.EMPTY;

        @Override
        public void accept(Batch batch) {
            schema = batch.schema();
            batches.add(batch.parsed());
        }
    }

    public Capture(Plan plan) {
        this(plan.lastSteps());
    }

    /** Of these steps instead. */
    public Capture(List<String> names) {
        names.forEach(step -> steps.put(step, new Rows()));
    }

    /** Keeps rows that no step gave, such as a job's result, as if one had. */
    public void add(String name, Iterable<Batch> batches) {
        batches.forEach(steps.computeIfAbsent(name, _ -> new Rows()));
    }

    public RunOptions attachTo(RunOptions options) {
        RunOptions tapped = options;
        for (Map.Entry<String, Rows> step : steps.entrySet()) {
            tapped = tapped.tapping(step.getKey(), Port.OUTPUT, step.getValue());
        }
        return tapped;
    }

    /** An object with each step's rows, as {@link RowsJson} writes them, under its name. */
    public void writeTo(OutputStream out) throws IOException {
        try (JsonGenerator json = RowsJson.generator(out)) {
            json.writeStartObject();
            for (Map.Entry<String, Rows> step : steps.entrySet()) {
                json.writeFieldName(step.getKey());
                RowsJson.write(json, step.getValue().schema, step.getValue().batches);
            }
            json.writeEndObject();
        }
    }

    @Override
    public void close() {
        memory.close();
    }
}
