package dev.ladle.steps.insight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.check.Checks;
import dev.ladle.engine.check.Lineage;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StreamChecksTest {
    private final Sketch sketch =
            new Sketch().csv("a", "a", "k:String", "n:Integer").csv("b", "b", "n:Integer", "k:String");

    @Test
    void orderIsFollowedThroughRenamesAndLostInAMerge() {
        sketch.sort("sort", "k", "a")
                .step(
                        "pick",
                        "SelectValues",
                        "<fields><field><name>k</name><rename>key</rename></field><field><name>n</name></field></fields>",
                        "sort")
                .sum("fine", "key", "n", "pick")
                .sum("other key", "n", "n", "pick")
                .sum("merged", "k", "n", "sort", "pick")
                .join("join", "sort", "b", "k")
                .sum("all", "", "n", "a");
        assertThat(checks().problems()).isEmpty();
        assertThat(checks().hints())
                .containsExactly(
                        "other key: Nothing sorts the rows from 'pick' by n, so they must already be in that order.",
                        "merged: Nothing sorts the merged rows by k, so they must already be in that order.",
                        "join: Nothing sorts the rows from 'b' by k, so they must already be in that order.");
    }

    @Test
    void wholeRowsThatAreComparedNeedAnOrderOfAllFields() {
        sketch.step("unique", "Unique", "", "a")
                .sort("sort", "k", "a")
                .step("pick", "SelectValues", "<fields><field><name>k</name></field></fields>", "sort")
                .step("fine", "Unique", "", "pick");
        assertThat(checks().hints())
                .containsExactly(
                        "unique: Nothing sorts the rows from 'a' by k, n, so they must already be in that order.");
    }

    @Test
    void aQueryWithAnOrderIsTrusted() {
        sketch.step("query", "TableInput", "<sql>select * from t order by k</sql>")
                .sum("sum", "k", "n", "query");
        assertThat(checks().hints()).isEmpty();
    }

    @Test
    void streamsThatMergeMustMatch() {
        sketch.step("both", "Dummy", "", "a", "b");
        assertThat(checks().problems())
                .containsExactly(
                        "both: The rows from 'a' and 'b' do not match: field 1 is 'k' (String) in one and 'n' (Integer) in the other.");
    }

    @Test
    void joinedStreamsNeedNotMatchAndAllTheirFieldsCanBeNamed() {
        String condition = """
                <compare><condition><leftvalue>k</leftvalue><function>=</function><rightvalue>%s</rightvalue></condition></compare>""";
        sketch.csv("c", "c", "colour:String")
                .step("fine", "JoinRows", condition.formatted("colour"), "a", "c")
                .step("slip", "JoinRows", condition.formatted("color"), "a", "c");
        assertThat(checks().problems())
                .containsExactly("slip: There is no field 'color' in the joined rows. Did you mean 'colour'?");
        assertThat(new Lineage(sketch.build(), checks().fields()).origins("fine", "colour"))
                .extracting(Lineage.Place::step)
                .containsExactly("c");
    }

    @Test
    void aDifferenceThatTheTypesRuleOutIsNotTold() {
        String average =
                "<fields><field><aggregate>mean</aggregate><subject>n</subject><type>AVERAGE</type></field></fields>";
        sketch.csv("c", "c", "n:Number")
                .step("of integers", "GroupBy", average, "a")
                .step("of numbers", "GroupBy", average, "c");
        assertThat(checks().differences()).singleElement().asString().startsWith("of integers");
    }

    @Test
    void aVariableThatACallingJobSetsIsNotMissed(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("all.kjb"), """
                <job><entries><entry><fields><field><variable_name>DAY</variable_name></field></fields></entry>
                <entry><filename>${Internal.Entry.Current.Directory}/load.ktr</filename></entry></entries></job>""");
        Transformation flow =
                sketch.csv("c", "${DAY}/${LOST}", "n:Number").build().at(folder.resolve("load.ktr"));
        assertThat(Checks.of(flow, Variables.NONE).trustingCallers().problems())
                .containsExactly("c: The variable LOST is not set.");
    }

    private Checks checks() {
        return Checks.of(sketch.build(), Variables.NONE.with("java.io.tmpdir", "."));
    }
}
