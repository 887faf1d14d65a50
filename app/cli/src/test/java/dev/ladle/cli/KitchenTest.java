package dev.ladle.cli;

import static dev.ladle.cli.CommandsTest.assertFails;
import static dev.ladle.cli.CommandsTest.ladle;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KitchenTest {
    private static final Path EXAMPLE = Path.of(System.getProperty("ladle.checkout"), "examples", "nightly.kjb");

    @TempDir
    Path folder;

    /** START, an entry that writes the log line "began P", and the given one. */
    private Path job(String type, String settings) throws IOException {
        return Files.writeString(folder.resolve("main.kjb"), """
                <job><name>main</name><parameters><parameter><name>P</name></parameter></parameters><entries>
                <entry><name>START</name><type>SPECIAL</type><start>Y</start></entry>
                <entry><name>Say</name><type>WRITE_TO_LOG</type><logmessage>began ${P}</logmessage></entry>
                <entry><name>Last</name><type>%s</type>%s</entry></entries><hops>
                <hop><from>START</from><to>Say</to><unconditional>Y</unconditional></hop><hop><from>Say</from><to>Last</to></hop>
                </hops></job>""".formatted(type, settings));
    }

    @Test
    void writesKettlesLines() throws IOException {
        var run = ladle(
                "kitchen",
                "/file:" + job("SUCCESS", ""),
                "-param",
                "P=1",
                "-maxloglines=10",
                "-custom:A=b",
                "-custom:B=c",
                "-level");
        assertThat(run.code()).isZero();
        assertThat(run.out())
                .containsSubsequence(
                        "Kitchen - Start of run.",
                        "main - Start of job execution",
                        "Starting entry [Say]",
                        "began 1",
                        "Finished job entry [Last] (result=[true])",
                        "Job execution finished",
                        "Kitchen - Finished!",
                        "Start=",
                        "Processing ended after");
        assertThat(run.err()).contains("-level needs a value");
    }

    @Test
    void hasKettlesExitCodes() throws IOException {
        assertThat(ladle("kitchen").code()).isEqualTo(9);
        assertThat(ladle("kitchen", "-version").code()).isEqualTo(6);
        assertFails(ladle("kitchen", "-file=" + job("ABORT", "")), 1, "Finished with errors");
        assertFails(ladle("kitchen", "-file=" + job("TELEPORT", "")), 7, "TELEPORT");
        assertFails(ladle("kitchen", "-file=main.kjb", "-initialDir", folder, "-maxloglines=x"), 8, "whole number");
        var missing = ladle("kitchen", "-file=" + folder.resolve("no.kjb"));
        assertFails(missing, 7, "no.kjb");
        assertThat(missing.out()).contains("ERROR: Kitchen can't continue because the job couldn't be loaded.");
    }

    @Test
    void anExportRunsFromItsArchive() throws IOException {
        Path zip = folder.resolve("all.zip");
        assertThat(ladle("kitchen", "-file=" + EXAMPLE, "-export=" + zip).code())
                .isEqualTo(7);
        var run = ladle("kitchen", "-file=zip:file://" + zip + "!nightly.kjb");
        assertThat(run.code()).as(run.err()).isZero();
        assertThat(run.out()).contains("Dispatching started");
        try (var archive = FileSystems.newFileSystem(zip)) {
            assertThat(Files.readString(archive.getPath("nightly.kjb")))
                    .contains("${Internal.Entry.Current.Directory}/sales-by-region.ktr");
        }
        assertThat(ladle(
                                "kitchen",
                                "-file=nightly.kjb",
                                "-zip=" + Base64.getEncoder().encodeToString(Files.readAllBytes(zip)))
                        .code())
                .isZero();
        assertFails(
                ladle("kitchen", "-file=" + job("TRANS", "<filename>gone.ktr</filename>"), "-export=" + zip),
                2,
                "gone.ktr");
    }

    @Test
    void checkFollowsCalls() throws IOException {
        Path job = job("TRANS", "<filename>${Internal.Entry.Current.Directory}/sub.ktr</filename>");
        assertThat(ladle("check", job).out()).containsPattern("problem +Last: There is no transformation .*sub.ktr");
        Files.writeString(
                folder.resolve("sub.ktr"),
                "<transformation><step><name>s</name><type>Teleport</type><GUI><draw>Y</draw></GUI></step></transformation>");
        assertThat(ladle("check", job).out()).contains("Teleport (in what 'Last' calls)");
        var run = ladle("run", job);
        assertFails(run, 7, "Teleport");
        assertThat(run.err()).doesNotContain("began");
    }

    @Test
    void resumesWithTheSameParametersUnlessTheJobHasChanged() throws IOException {
        Path file = folder.resolve("later/out.txt");
        Path job = job("WRITE_TO_FILE", "<filename>" + file + "</filename><content>${P}</content>");
        assertFails(ladle("run", job, "--resume"), 7, "no failed run");
        assertFails(ladle("run", job, "-p", "P=1"), 1, "later");
        assertFails(ladle("run", job, "-p", "P=2", "--resume"), 7, "other parameters");
        String source = Files.readString(job);
        Files.writeString(job, source.replace("began", "begun"));
        assertFails(ladle("run", job, "--resume"), 7, "has changed");
        Files.writeString(job, source);
        Files.createDirectory(file.getParent());
        assertThat(ladle("kitchen", "-file=" + job, "--resume").out())
                .contains("Resuming at entry [Last]")
                .doesNotContain("began");
        assertThat(file).hasContent("1");
        assertFails(ladle("run", job, "--resume"), 7, "no failed run");
    }

    @Test
    void sigtermStopsTheJobCleanly() throws Exception {
        Path job = job("DELAY", "<maximumTimeout>60</maximumTimeout>");
        Process kitchen = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "kitchen",
                        "-file=" + job)
                .redirectErrorStream(true)
                .start();
        try (BufferedReader out = kitchen.inputReader(UTF_8)) {
            for (String line = ""; line != null && !line.contains("Starting entry [Last]"); ) {
                line = out.readLine();
            }
            kitchen.toHandle().destroy();
            assertThat(out.readAllAsString())
                    .containsSubsequence("Finished job entry [Last] (result=[false])", "Job execution finished");
            assertThat(kitchen.waitFor()).isEqualTo(143);
        } finally {
            kitchen.destroyForcibly();
        }
    }

    @Test
    void encrGivesKettlesForms() {
        assertThat(ladle("encr", "-kettle", "password").out())
                .isEqualTo("Encrypted 2be98afc86aa7f2e4bb18bd63c99dbdde\n");
        assertThat(ladle("encr", "-carte", "cluster").out()).isEqualTo("OBF:1v8w1uh21z7k1ym71z7i1ugo1v9q\n");
        assertThat(ladle("encr", "-kettle").code()).isEqualTo(9);
        assertThat(ladle("encr", "-pan", "x").code()).isOne();
    }
}
