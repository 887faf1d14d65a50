package dev.ladle.steps.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.steps.EngineSetup;
import dev.ladle.steps.Flow;
import dev.ladle.steps.Table;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class AddSequenceTest {
    private static Flow numberingTwice(String secondStart) {
        String counter = "<counter_name>c</counter_name><increment_by>1</increment_by><max_value>999</max_value>";
        return new Flow()
                .dummies("rows")
                .step("a", "Sequence", counter + "<valuename>a</valuename><start_at>1</start_at><copies>3</copies>")
                .step("b", "Sequence", counter + "<valuename>b</valuename><start_at>" + secondStart + "</start_at>")
                .hops("rows", "a", "b");
    }

    @Test
    void stepsAndCopiesWithOneCounterNeverRepeatANumber() {
        for (EngineSetup setup : EngineSetup.MATRIX) {
            Table rows = Bench.outputOf("b", numberingTwice("1"), setup, Bench.feeding(Bench.numbered(50), setup));
            assertThat(rows.rows().stream().flatMap(row -> row.subList(2, 4).stream()))
                    .containsExactlyInAnyOrder(
                            LongStream.rangeClosed(1, 100).boxed().toArray());
        }
    }

    @Test
    void stepsWithOneCounterMustAgreeOnItsRange() {
        assertThat(Bench.run(numberingTwice("2"), Bench.numbered(1))).contains("Another step uses the counter 'c'");
    }
}
