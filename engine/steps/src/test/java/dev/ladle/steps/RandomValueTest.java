package dev.ladle.steps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import org.junit.jupiter.api.Test;

class RandomValueTest {
    @Test
    void everyRowGetsValuesOfItsOwn() {
        Flow flow = new Flow()
                .step("rows", "RowGenerator", "<limit>50</limit>")
                .step("random", "RandomValue", """
                        <fields><field><name>n</name><type>random number</type></field>
                        <field><name>id</name><type>random uuid4</type></field></fields>""")
                .hops("rows", "random");
        for (EngineSetup setup : EngineSetup.MATRIX) {
            Table rows = new Table();
            setup.run(flow.plan(), RunOptions.defaults().tapping("random", Port.OUTPUT, rows));
            assertThat(rows.lines()).hasSize(50).doesNotHaveDuplicates();
            assertThat(rows.rows())
                    .allMatch(row ->
                            (Double) row.get(0) < 1 && row.get(1).toString().length() == 36);
        }
    }
}
