package dev.ladle.server.carte;

import static dev.ladle.server.carte.Samples.SLOW;
import static dev.ladle.server.carte.Samples.TO_SERVLET;
import static dev.ladle.server.carte.Samples.abortAfter;
import static dev.ladle.server.carte.Samples.generate;
import static dev.ladle.server.carte.Samples.transformation;
import static dev.ladle.server.carte.Samples.variable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.remote.RowsXml;
import dev.ladle.engine.remote.RunState;
import dev.ladle.engine.remote.RunStatus;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.value.Batch;
import dev.ladle.server.Limits;
import dev.ladle.server.TestServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class TransformationsTest extends Served {
    private static final String ENDLESS = transformation(generate(1_000_000_000_000L), "<type>Dummy</type>");

    @Test
    void kettlesClientPreparesStartsAndFetchesTheResult() throws IOException {
        Path log = folder.resolve("logs/t.log");
        String id = admin.register(
                transformation(
                        "<type>RowsFromResult</type><fields><field><name>n</name><type>Integer</type></field></fields>",
                        "<type>RowsToResult</type>"),
                """
                <log_level>Basic</log_level><log_file>Y</log_file><log_filename>%s</log_filename><create_parent_folder>Y</create_parent_folder>
                <result><result>Y</result><result-rows>
                <row-meta><value-meta><type>Integer</type><storagetype>normal</storagetype><name>n</name></value-meta></row-meta>
                <row-data><value-data>7</value-data></row-data></result-rows></result>""".formatted(log));
        String run = "/?name=t&xml=Y&id=" + id;
        assertThat(admin.error(200, "startExec" + run)).contains("is not prepared");

        admin.ok("prepareExec" + run);
        RunStatus prepared = admin.transformation(id);
        assertThat(prepared.state()).isEqualTo(RunState.PREPARED);
        assertThat(prepared.steps()).extracting(StepMetrics::written).containsExactly(0L, 0L);
        admin.ok("startExec" + run);

        RunStatus ended = admin.endedTransformation(id);
        assertThat(ended.state()).isEqualTo(RunState.FINISHED);
        assertThat(ended.steps().getLast().read()).isEqualTo(1);
        assertThat(Files.readString(log)).contains("Finished processing");
        assertThat(admin.xml("transStatus" + run).all("result/result-rows/row-data"))
                .isEmpty();
        assertThat(admin.xml("transStatus" + run + "&sendResult=Y").text("result/result-rows/row-data/value-data"))
                .isEqualTo("7");
        admin.ok("cleanupTrans" + run);

        restart(Limits.DEFAULT);
        assertThat(admin.transformation(id).steps().getLast().read()).isEqualTo(1);
        assertThat(admin.error(200, "transStatus" + run + "&sendResult=Y")).contains("no longer kept");
    }

    @Test
    void whatCannotBePreparedSaysWhy() {
        String id = admin.register(transformation(generate(1), "<type>NoSuchStep</type>"), "");
        assertThat(admin.error(200, "prepareExec?xml=Y&id=" + id)).contains("NoSuchStep");
        assertThat(admin.transformation(id).state()).isEqualTo(RunState.FAILED);
    }

    @Test
    void aPreparedRunThatIsStoppedFreesItsSlot() {
        String id = admin.register(ENDLESS, "");
        admin.ok("prepareExec?xml=Y&id=" + id);
        admin.ok("stopTrans?xml=Y&id=" + id);
        admin.ok("removeTrans?xml=Y&id=" + id);
        assertThat(server.context().slots().used()).isZero();
    }

    @Test
    void aRunIsSniffedPausedAndStopped() {
        String id = admin.register(transformation(generate(1_000_000), SLOW), "");
        String run = "?xml=Y&id=" + id;
        admin.ok("startTrans" + run);
        assertThat(admin.error(200, "startTrans" + run)).contains("started already");

        Batch rows = RowsXml.read(admin.xml("sniffStep" + run + "&trans=t&step=s1&lines=3"));
        assertThat(rows.size()).isEqualTo(3);
        assertThat(rows.value(0, 2)).isEqualTo("some text");
        assertThat(admin.error(200, "sniffStep" + run + "&step=s1&copynr=1&lines=1"))
                .contains("could not be found");

        assertThat(admin.xml("pauseTrans" + run).text("message")).isEqualTo("Transformation [t] : pause requested.");
        assertThat(admin.transformation(id).state()).isEqualTo(RunState.PAUSED);
        assertThat(admin.xml("pauseTrans" + run).text("message")).isEqualTo("Transformation [t] : resume requested.");

        admin.ok("stopTrans" + run);
        assertThat(admin.endedTransformation(id).state()).isEqualTo(RunState.STOPPED);
        assertThat(admin.xml("sniffStep" + run + "&step=s1&lines=3").children()).isEmpty();
    }

    @Test
    void withItsInputStoppedARunFinishesTheRowsItHas() {
        String id = admin.register(ENDLESS, "");
        admin.ok("startTrans?xml=Y&id=" + id);
        Client.until(
                () -> admin.transformation(id).steps(),
                steps -> !steps.isEmpty() && steps.getLast().read() > 0);

        admin.ok("stopTrans?xml=Y&inputOnly=Y&id=" + id);

        List<StepMetrics> steps = admin.endedTransformation(id).steps();
        assertThat(steps.getLast().state()).isEqualTo(StepMetrics.State.FINISHED);
        assertThat(steps.getLast().read()).isEqualTo(steps.getFirst().written());
    }

    @Test
    void servletOutputIsTheBody() throws IOException {
        String flow = transformation(variable("${WHO} ${MORE}"), TO_SERVLET);
        server.save("/t", flow);
        Path file = Files.writeString(folder.resolve("allowed/t.ktr"), flow);

        assertThat(admin.get("runTrans?trans=/t&WHO=Zo%C3%AB&MORE=x").body()).isEqualTo("Zoë x\n");
        assertThat(admin.get("executeTrans?MORE=y&trans="
                                + Client.encoded(file.toUri().toString()))
                        .body())
                .isEqualTo("nobody y\n");
        assertThat(admin.get("executeTrans?MORE=z&trans=/t&user=u&pass=p&rep="
                                + server.repository().name())
                        .body())
                .isEqualTo("nobody z\n");

        server.save("/big", transformation(generate(300_000), TO_SERVLET));
        assertThat(admin.get("runTrans?trans=/big").body()).hasSize(3_000_000);
        server.save("/quiet", transformation(generate(1), "<type>Dummy</type>"));
        assertThat(admin.endedTransformation(admin.ok("runTrans?trans=/quiet")).state())
                .isEqualTo(RunState.FINISHED);
    }

    @Test
    void aFailureNeverLooksWhole() {
        server.save("/early", transformation(generate(10), TO_SERVLET, abortAfter(5)));
        server.save("/late", transformation(generate(1_000_000), TO_SERVLET, abortAfter(500_000)));

        assertThat(admin.error(500, "runTrans?trans=/early")).contains("too many");
        assertThatThrownBy(() -> admin.get("runTrans?trans=/late")).isInstanceOf(UncheckedIOException.class);
    }

    @Test
    void aClientThatHangsUpStopsItsRun() {
        server.save("/t", transformation(generate(1_000_000), SLOW, TO_SERVLET));

        assertThatThrownBy(() -> server.send(
                        server.request(TestServer.ADMIN, "runTrans?trans=/t").timeout(Duration.ofMillis(700))))
                .isInstanceOf(UncheckedIOException.class);

        Client.until(() -> admin.xml("transStatus?xml=Y&name=t").text("status_desc"), "Stopped"::equals);
        assertThat(server.context().slots().used()).isZero();
    }

    @Test
    void aRunHasAPicture() {
        String id = admin.register(ENDLESS, "");
        HttpResponse<byte[]> image = server.send(
                server.request(TestServer.ADMIN, "transImage?id=" + id), HttpResponse.BodyHandlers.ofByteArray());
        assertThat(image.headers().firstValue("Content-Type")).contains("image/png");
        assertThat(image.body()).startsWith(0x89, 'P', 'N', 'G');
        assertThat(admin.error(404, "jobImage?id=" + id)).contains("could not be found");
    }
}
