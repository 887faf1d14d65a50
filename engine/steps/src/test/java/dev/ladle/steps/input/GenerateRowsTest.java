package dev.ladle.steps.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.run.Preview;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.value.Batch;
import dev.ladle.steps.Flow;
import java.util.List;
import org.junit.jupiter.api.Test;

class GenerateRowsTest {
    @Test
    void neverEndingRowsCarryTheirTimeAndThatOfTheRowBefore() {
        for (String interval : List.of("2", "")) {
            String settings = "<never_ending>Y</never_ending><interval_in_ms>" + interval + "</interval_in_ms>"
                    + "<row_time_field>now</row_time_field><last_time_field>before</last_time_field>"
                    + "<fields><field><name>n</name><type>Integer</type><nullif>7</nullif></field></fields>";
            Flow flow = new Flow().step("rows", "RowGenerator", settings);

            Batch rows = Preview.of(flow.transformation(), "rows", 4, RunOptions.defaults())
                    .await()
                    .rows();

            assertThat(rows.schema().names()).containsExactly("now", "before", "n");
            assertThat(rows.size()).isEqualTo(4);
            for (int row = 0; row < rows.size(); row++) {
                assertThat(rows.value(0, row)).isNotNull();
                assertThat(rows.value(1, row)).isEqualTo(row == 0 ? null : rows.value(0, row - 1));
                assertThat(rows.value(2, row)).isEqualTo(7L);
            }
        }
    }
}
