package dev.ladle.analysis;

import dev.ladle.analysis.rows.RowStore;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Schema;
import java.util.List;

public final class Tables {
    private Tables() {}

    public static RowStore of(Schema schema, List<? extends List<?>> rows) {
        return of(schema, rows, MemoryBudget.OF_THIS_JVM);
    }

    public static RowStore of(Schema schema, List<? extends List<?>> rows, MemoryBudget budget) {
        RowStore held = new RowStore(RowStore.SOURCE, budget);
        for (int from = 0; from == 0 || from < rows.size(); from += 50) {
            BatchBuilder batch = new BatchBuilder(schema, 50);
            rows.stream().skip(from).limit(50).forEach(batch::addRow);
            held.add(batch.build());
        }
        return held;
    }
}
