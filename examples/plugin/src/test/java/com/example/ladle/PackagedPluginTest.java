package com.example.ladle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.RunResult.Status;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.jobs.run.JobRun;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

class PackagedPluginTest {
    private static final String FLOW = """
            <transformation>
              <order><hop><from>Read</from><to>Slug</to><enabled>Y</enabled></hop></order>
              <step><name>Read</name><type>CsvInput</type><filename>sample://cities.csv</filename>
                <separator>,</separator><header>Y</header><encoding>UTF-8</encoding>
                <fields><field><name>city</name><type>String</type></field></fields></step>
              <step><name>Slug</name><type>ExampleSlug</type><field>city</field><result>slug</result></step>
            </transformation>
            """;
    private static final String JOB = """
            <job>
              <entries>
                <entry><name>START</name><type>SPECIAL</type><start>Y</start></entry>
                <entry><name>Size</name><type>EXAMPLE_LARGE_ENOUGH</type>
                  <file>sample://cities.csv</file><bytes>%d</bytes></entry>
              </entries>
              <hops><hop><from>START</from><to>Size</to><enabled>Y</enabled><unconditional>Y</unconditional></hop></hops>
            </job>
            """;

    @Test
    void aBuiltInStepReadsItsFilesAndItsStepMakesSlugs() {
        List<Object> slugs = new ArrayList<>();
        RunOptions options = RunOptions.defaults().tapping("Slug", Port.OUTPUT, rows -> {
            for (int row = 0; row < rows.size(); row++) {
                slugs.add(rows.value(1, row));
            }
        });
        RunResult result =
                Plan.of((Transformation) KettleFiles.parse(FLOW)).start(options).await();
        assertThat(result.failure()).isEmpty();
        assertThat(slugs).containsExactly("sao-paulo", "aix-en-provence", "st-john-s");
    }

    @Test
    void itsEntryDecides() {
        assertThat(runJob(10)).isEqualTo(Status.SUCCEEDED);
        assertThat(runJob(1000)).isEqualTo(Status.FAILED);
    }

    @Test
    void thePaletteOffersThemWithIconAndHelp() {
        assertThat(StepTypes.installed().all().getLast()).satisfies(type -> {
            assertThat(type.helpPage().title()).isEqualTo("Make a slug");
            assertThat(type.icon()).startsWith("M3 9");
        });
        assertThat(EntryType.installed().getLast().helpPage().title()).isEqualTo("File is large enough");
    }

    @Test
    void itHasItsOwnCopyOfALibraryThatLadleAlsoUses() throws ClassNotFoundException {
        StepType slug = StepTypes.installed().find("ExampleSlug").orElseThrow();
        assertThat(slug.settingsClass().getClassLoader().loadClass(StringUtils.class.getName()))
                .isNotEqualTo(StringUtils.class);
    }

    private static Status runJob(int bytes) {
        return JobRun.start((Job) KettleFiles.parse(JOB.formatted(bytes)), RunOptions.defaults())
                .await()
                .status();
    }
}
