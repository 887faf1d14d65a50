package dev.ladle.dataservice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.dataservice.step.SqlJoin;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.run.Preview;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.settings.Binding;
import dev.ladle.steps.joins.MergeJoin;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Joins that do not fit in memory give the rows of those that do. */
class SqlJoinTest {
    @Test
    void spillingChangesNoAnswer() {
        Random random = new Random(5);
        Transformation sides = side(side(Transformation.empty("join"), "first", random), "second", random);
        for (MergeJoin.Type type : MergeJoin.Type.values()) {
            for (String condition : List.of("k = k_1", "k IS NOT DISTINCT FROM k_1 AND v < v_1", "k > k_1 + 5")) {
                Transformation flow = SqliteServices.withStep(
                        sides,
                        "join",
                        "SqlJoin",
                        step -> Binding.fill(step, new SqlJoin("first", "second", type, condition)));
                flow = new AddHop("second", "join").applyTo(new AddHop("first", "join").applyTo(flow));

                assertThat(rows(flow, RunOptions.defaults().batchSize(7).budget(new MemoryBudget(3000))))
                        .as(type + " on " + condition)
                        .isNotEmpty()
                        .isEqualTo(rows(flow, RunOptions.defaults()));
            }
        }
    }

    private static Transformation side(Transformation flow, String name, Random random) {
        String[] rows = IntStream.range(0, 90)
                .mapToObj(row ->
                        (row % 11 == 0 ? "" : row % 3 == 0 ? "1" : Integer.toString(random.nextInt(40))) + "|" + row)
                .toArray(String[]::new);
        return GridServices.with(flow, name, "k:Integer|v:Integer", rows);
    }

    private static List<String> rows(Transformation flow, RunOptions options) {
        Preview.Result result = Preview.of(flow, "join", 100_000, options).await();
        assertThat(result.failure()).isEmpty();
        return IntStream.range(0, result.rows().size())
                .mapToObj(row -> result.rows().row(row).toString())
                .sorted()
                .toList();
    }
}
