package dev.ladle.steps;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;

/** Runs one step, named "step", on batches of distinct rows, under a small budget. */
final class ManyRows {
    static final int BATCH = 1000;

    private static final Schema FIELDS = Schema.of(
            Field.of("id", ValueType.INTEGER), Field.of("key", ValueType.STRING), Field.of("text", ValueType.STRING));

    final MemoryBudget budget = new MemoryBudget(1 << 20);
    private final Flow flow;

    ManyRows(String type, String settings) {
        this(new Flow().step("step", type, settings));
    }

    ManyRows(Flow withStep) {
        flow = withStep.step("input", "DataGrid", "").hops("input", "step");
    }

    /** The input does {@code atEnd} after its last batch, and ends when that returns. */
    Run start(int batches, Runnable atEnd) {
        return flow.plan().start(options(batches, atEnd));
    }

    RunOptions options(int batches, Runnable atEnd) {
        return RunOptions.defaults().budget(budget).replacing("input", Operator.inOrder((_, out) -> {
            for (int batch = 0; batch < batches; batch++) {
                BatchBuilder rows = new BatchBuilder(FIELDS, BATCH);
                for (long id = (long) batch * BATCH; rows.size() < BATCH; id++) {
                    rows.addRow(List.of(id, "k", "<a>" + id + "x".repeat(200) + "</a>"));
                }
                out.emit(rows.build());
            }
            atEnd.run();
        }));
    }

    Transformation transformation() {
        return flow.transformation();
    }
}
