package dev.ladle.analysis.pivot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.analysis.Tables;
import dev.ladle.analysis.rows.RowStore;
import dev.ladle.engine.cube.Level;
import dev.ladle.engine.cube.Measure;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SumsTest {
    private static final Schema AMOUNTS =
            Schema.of(Field.of("key", ValueType.INTEGER), Field.of("amount", ValueType.NUMBER));

    @Test
    void subtotalsAndTotalsAreThoseOfTheDecimals() {
        Random random = new Random(2);
        for (int round = 0; round < 12; round++) {
            int decimals = round % 6;
            long most = round < 6 ? 1000 : 1_000_000_000;
            BigDecimal[] sums = new BigDecimal[41];
            Arrays.fill(sums, BigDecimal.ZERO);
            List<List<Object>> rows = new ArrayList<>();
            for (int row = 0; row < 4000; row++) {
                BigDecimal amount = BigDecimal.valueOf(random.nextLong(-most, most), decimals);
                rows.add(List.of(row % 40L, amount.doubleValue()));
                sums[row % 40] = sums[row % 40].add(amount);
                sums[40] = sums[40].add(amount);
            }
            assertThat(sums(rows))
                    .isEqualTo(Stream.of(sums).map(BigDecimal::doubleValue).toList());
        }
    }

    @Test
    void amountsThatCancelGiveZero() {
        assertThat(total(0.3, -0.1, -0.2)).isEqualTo(Double.valueOf(0));
    }

    @Test
    void digitsThatAreNoNoiseStay() {
        for (double value : new double[] {1.0 / 3, 1234567890123456.0, 8234567890123451.0, 1e-300, 1e300}) {
            assertThat(total(value, 0.0)).isEqualTo(value);
        }
        assertThat(total(1e20, 1.0, -1e20)).isEqualTo(1);
    }

    @Test
    void whatIsNotFiniteStaysSo() {
        try (RowStore rows = Tables.of(AMOUNTS, List.of(List.of(1L, Double.POSITIVE_INFINITY), List.of(1L, 1.0)))) {
            assertThat(rows.ask("SELECT SUM(amount) FROM source").value(0, 0)).isEqualTo(Double.POSITIVE_INFINITY);
        }
    }

    private static Double total(Double... amounts) {
        return sums(Stream.of(amounts)
                        .map(amount -> List.<Object>of(1L, amount))
                        .toList())
                .getLast();
    }

    /** For each key, and then for all. */
    private static List<Double> sums(List<List<Object>> amounts) {
        try (RowStore rows = Tables.of(AMOUNTS, amounts)) {
            PivotTable table = new Pivoting(rows)
                    .table(Pivot.EMPTY
                            .withRows(List.of(Level.of("key")))
                            .withMeasures(List.of(Measure.of(Measure.Aggregation.SUM, "amount"))));
            return table.rows().stream()
                    .map(row -> (Double) table.value(row, table.columns().getLast(), 0))
                    .toList();
        }
    }
}
