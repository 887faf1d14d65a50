package dev.ladle.analysis.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.jobs.run.JobRun;
import jakarta.mail.BodyPart;
import jakarta.mail.Multipart;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportOutputTest {
    private static final String FLOW = """
            <transformation><info><name>sales</name></info>
            <order><hop><from>Sales</from><to>Report</to><enabled>Y</enabled></hop></order>
            <step><name>Sales</name><type>DataGrid</type><fields><field><name>town</name><type>String</type></field>
            <field><name>units</name><type>Integer</type></field></fields><data>
            <line><item>Oslo</item><item>40</item></line><line><item>Rome</item><item>2</item></line></data></step>
            <step><name>Report</name><type>ReportOutput</type><totals><total><name>units</name></total></totals>
            <file><name>%s</name><create_parent_folder>Y</create_parent_folder><add_to_result>Y</add_to_result></file>
            </step></transformation>""";

    private static final String JOB = """
            <job><name>weekly</name><entries>
            <entry><name>START</name><type>SPECIAL</type><start>Y</start><nr>0</nr></entry>
            <entry><name>Report</name><type>TRANS</type><filename>%s</filename><nr>0</nr></entry>
            <entry><name>Send</name><type>MAIL</type><server>127.0.0.1</server><port>%d</port>
            <replyto>job@example.org</replyto><destination>ann@example.org</destination><include_files>Y</include_files>
            <filetypes><filetype>GENERAL</filetype></filetypes><nr>0</nr></entry></entries><hops>
            <hop><from>START</from><to>Report</to><enabled>Y</enabled><unconditional>Y</unconditional></hop>
            <hop><from>Report</from><to>Send</to><enabled>Y</enabled><evaluation>Y</evaluation><unconditional>N</unconditional></hop>
            </hops></job>""";

    @TempDir
    Path folder;

    @Test
    void aJobProducesTheReportAndMailsIt() throws Exception {
        Path flow = Files.writeString(folder.resolve("sales.ktr"), FLOW.formatted(folder.resolve("out/sales.pdf")));
        ServerSetup smtp = new ServerSetup(0, "127.0.0.1", "smtp");
        smtp.setServerStartupTimeout(20_000);
        GreenMail mail = new GreenMail(smtp);
        mail.start();
        try {
            Job job = (Job) KettleFiles.parse(JOB.formatted(flow, mail.getSmtp().getPort()));
            assertThat(JobRun.start(job, RunOptions.defaults()).await().result().success())
                    .isTrue();
            BodyPart attached = ((Multipart) mail.getReceivedMessages()[0].getContent()).getBodyPart(1);
            assertThat(attached.getFileName()).isEqualTo("sales.pdf");
            assertThat(Reports.pages(attached.getInputStream().readAllBytes()).getFirst())
                    .containsSequence("Oslo 40", "Rome 2", "Total 42");
        } finally {
            mail.stop();
        }
    }

    @Test
    void rowsPassAndOnlyARunWrites() {
        Path file = folder.resolve("sales.html");
        Plan plan = Plan.of(Transformation.parse(FLOW.formatted(file)));
        AtomicInteger passed = new AtomicInteger();
        RunOptions options =
                RunOptions.defaults().tapping("Report", Port.OUTPUT, rows -> passed.addAndGet(rows.size()));
        assertThat(plan.start(options.previewOf("Report")).await().succeeded()).isTrue();
        assertThat(folder).isEmptyDirectory();
        assertThat(plan.start(options.budget(new MemoryBudget(1))).await().succeeded())
                .isTrue();
        assertThat(file).content(UTF_8).contains(">42<");
        assertThat(passed).hasValue(4);
    }

    @Test
    void aFileOfAnotherKindIsRefusedBeforeTheRun() {
        RunResult result = Plan.of(Transformation.parse(FLOW.formatted(folder.resolve("sales.txt"))))
                .start(RunOptions.defaults())
                .await();
        assertThat(result.failure().orElseThrow().describe()).contains("sales.txt", ".pdf or .html");
    }
}
