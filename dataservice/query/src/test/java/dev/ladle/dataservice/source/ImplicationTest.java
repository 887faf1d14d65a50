package dev.ladle.dataservice.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.step.RowFilter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ImplicationTest {
    private static final Schema FIELDS = Schema.of(Field.of("n", ValueType.INTEGER), Field.of("t", ValueType.STRING));

    @Test
    void aProvedImplicationHoldsForEveryRow() {
        List<List<Object>> rows = new ArrayList<>();
        for (Long number : Arrays.asList(null, 0L, 1L, 2L, 3L)) {
            for (String text : Arrays.asList(null, "a", "A", "b")) {
                rows.add(Arrays.asList(number, text));
            }
        }
        Random random = new Random(7);
        int proved = 0;
        for (int round = 0; round < 50_000; round++) {
            RandomCondition narrow = RandomCondition.of(random, FIELDS, rows, random.nextInt(3));
            RandomCondition wide = RandomCondition.of(random, FIELDS, rows, random.nextInt(2));
            RowFilter covered = wide.predicate().whenTrue();
            if (wide.isExact() && Implication.holds(narrow.predicate().whenTrue(), covered)) {
                proved += narrow.predicate().whenTrue().equals(RowFilter.NO_ROW) ? 0 : 1;
                assertThat(rows)
                        .filteredOn(narrow::holds)
                        .as("%s within %s", narrow.predicate(), covered)
                        .allMatch(wide::holds);
            }
        }
        assertThat(proved).isGreaterThan(1000);
    }
}
