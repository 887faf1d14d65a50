package dev.ladle.steps.insight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.sample.Profile;
import dev.ladle.engine.sample.Sample;
import dev.ladle.engine.sample.Sample.Ending;
import dev.ladle.engine.sample.Sampler;
import dev.ladle.engine.sample.Sampler.Leave;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.Variables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SamplerTest {
    private static final long COUNT = 400_000;

    @TempDir
    Path folder;

    private final Sampler sampler = new Sampler(new Discoveries());

    @Test
    void rowsThatWereCutOffNeverFeedATotalOrASort() throws Exception {
        Path file = Files.write(
                folder.resolve("n.csv"),
                IntStream.range(0, (int) COUNT).mapToObj(i -> "" + (COUNT - i)).toList());
        for (Sketch sketch : List.of(
                new Sketch()
                        .csv("in", file, "n:Integer")
                        .step("on", "Dummy", "", "in")
                        .sum("last", "", "n", "on"),
                new Sketch()
                        .csv("in", file, "n:Integer")
                        .step("on", "Dummy", "", "in")
                        .sort("last", "n", "on"))) {
            sampler.forget();
            Transformation flow = sketch.build();
            assertThat(take(flow, "in").ending()).isEqualTo(Ending.FULL);
            assertThat(take(flow, "on").reused()).containsExactly("in");
            boolean sums = flow.requireStep("last").type().equals("GroupBy");
            assertThat(take(flow, "last").rows().value(0, 0)).isEqualTo(sums ? COUNT * (COUNT + 1) / 2 : 1L);
        }
    }

    @Test
    void rowsAreReusedUntilASettingAHopOrTheFileChanges() throws Exception {
        Path file = Files.writeString(folder.resolve("n.csv"), "1\n2\n");
        Sketch sketch = new Sketch().csv("in", file, "n:Integer").sum("sum", "", "n", "in");
        assertThat(take(sketch.build(), "sum").rows().row(0)).containsExactly(3L);
        assertThat(take(sketch.build(), "sum").reused()).containsExactly("sum");
        Sample dealt = take(sketch.step("other", "Dummy", "", "in").build(), "sum");
        assertThat(dealt.reused()).containsExactly("in");
        assertThat(dealt.rows().row(0)).containsExactly(1L);
        Files.writeString(file, "10\n2\n");
        assertThat(take(sketch.build(), "sum").rows().row(0)).containsExactly(10L);
        assertThat(take(new Sketch().csv("in", file, "n:String").build(), "in")
                        .rows()
                        .row(0))
                .containsExactly("10");
    }

    @Test
    void aWarningStaysWithTheRowsThatAreKept() throws Exception {
        Path file = Files.writeString(folder.resolve("n.csv"), "a,1\nTotal,1\n");
        Transformation flow = new Sketch()
                .csv("in", file, "t:String", "n:Integer")
                .step("on", "Dummy", "", "in")
                .step("last", "Dummy", "", "on")
                .build();
        for (String step : List.of("on", "last", "in")) {
            assertThat(take(flow, step).warning()).contains("line 2: the last row, 'Total', looks like a total");
        }
        Files.writeString(file, "a,1\n");
        assertThat(take(flow, "last").warning()).isEmpty();
    }

    @Test
    void nothingIsWrittenAndNothingIsAskedWithoutConsent() throws Exception {
        Path file = Files.writeString(folder.resolve("n.csv"), "1\n");
        Transformation flow = new Sketch()
                .csv("in", file, "n:Integer")
                .step("out", "TextFileOutput", "<file><name>" + folder.resolve("out") + "</name></file>", "in")
                .step("query", "TableInput", "<sql>select 1</sql>")
                .step("after", "Dummy", "", "query")
                .build();
        assertThat(take(flow, "out").rows().size()).isOne();
        assertThat(folder.toFile().list()).containsExactly("n.csv");
        assertThat(take(flow, "after"))
                .extracting(Sample::ending, Sample::detail)
                .containsExactly(Ending.NEEDS_CONSENT, "query");
    }

    @Test
    void aTotalOfEndlessRowsRunsOutOfTimeWithNoAnswer() throws Exception {
        Transformation flow = new Sketch()
                .step(
                        "in",
                        "RowGenerator",
                        "<limit>900000000000000</limit><fields><field><name>n</name><type>Integer</type><nullif>1</nullif></field></fields>")
                .sum("sum", "", "n", "in")
                .build();
        Sample sample = sampler.take(flow, "sum", Variables.NONE, new Leave(false, Duration.ofMillis(100)));
        assertThat(sample.ending()).isEqualTo(Ending.OUT_OF_TIME);
        assertThat(sample.rows().size()).isZero();
    }

    @Test
    void aProfileCountsNullsValuesAndTheirSpread() throws Exception {
        Path file = Files.writeString(folder.resolve("n.csv"), "1,b\n,a\n2,b\n30,b\n2,\n");
        Batch rows = take(new Sketch().csv("in", file, "n:Integer", "t:String").build(), "in")
                .rows();
        Profile numbers = Profile.of(rows, 0, Conversions.of(Variables.NONE));
        assertThat(numbers)
                .extracting(Profile::nulls, Profile::distinct, Profile::range)
                .containsExactly(1, 3, "1 – 30");
        assertThat(numbers.bars()).extracting(Profile.Bar::rows).containsExactly(3, 0, 1);
        assertThat(Profile.of(rows, 1, Conversions.of(Variables.NONE)).bars())
                .containsExactly(new Profile.Bar("b", 3), new Profile.Bar("a", 1));
    }

    private Sample take(Transformation flow, String step) throws InterruptedException {
        return sampler.take(flow, step, Variables.NONE, Leave.UNASKED);
    }
}
