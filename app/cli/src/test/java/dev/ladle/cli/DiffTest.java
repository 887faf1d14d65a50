package dev.ladle.cli;

import static dev.ladle.cli.CommandsTest.ladle;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.cli.CommandsTest.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffTest {
    private static final String FLOW = """
            <transformation>
              <info><name>numbers</name></info>
              <order><hop><from>Read</from><to>Filter</to></hop><hop><from>Filter</from><to>End</to></hop></order>
              <step><name>Read</name><type>CsvInput</type><separator>,</separator>
                <fields><field><name>n</name><type>Integer</type></field><field><name>text</name><type>String</type></field></fields>
                <GUI><xloc>500</xloc><yloc>7</yloc></GUI></step>
              <step><name>Filter</name><type>FilterRows</type><send_true_to>End</send_true_to></step>
              <step><name>End</name><type>Dummy</type></step>
            </transformation>
            """;

    @TempDir
    Path folder;

    @Test
    void settingsAreToldByTheirLabels() throws IOException {
        assertThat(diff(FLOW.replace(">,<", ">\t<").replace("Integer", "Number")))
                .isEqualTo(new Outcome(1, """
                ~ changed step "Read"
                    ~ Separator: "," -> "\\t"
                    ~ Fields > n > Type: "Integer" -> "Number"
                """, ""));
    }

    @Test
    void aRenameIsOneChange() throws IOException {
        assertThat(diff(FLOW.replace("End", "Done")).out()).isEqualTo("> renamed step \"End\" to \"Done\"\n");
    }

    @Test
    void layoutIsNoDifferenceAndTroubleIsNeither() throws IOException {
        assertThat(diff(FLOW.replace("500", "20"))).isEqualTo(new Outcome(0, "", ""));
        assertThat(diff("<job/>")).isEqualTo(new Outcome(2, "", "A transformation cannot be compared with a job.\n"));
        assertThat(diff("<transformation>").code()).isEqualTo(2);
        assertThat(ladle("diff", folder.resolve("old.ktr"), folder.resolve("none.ktr"))
                        .code())
                .isEqualTo(2);
        assertThat(ladle("diff", folder.resolve("old.ktr")).code()).isEqualTo(2);
    }

    @Test
    void gitUsesItAsADriver() throws Exception {
        git("init", "-q");
        git("config", "diff.ladle.command", "\"$JAVA\" " + Main.class.getName() + " diff --");
        write(".gitattributes", "*.ktr diff=ladle\n*.kjb diff=ladle\n");
        write("-old name.ktr", FLOW);
        write("gone.kjb", "<job><entries><entry><name>Stop</name><type>ABORT</type></entry></entries></job>");
        git("add", ".");
        git(
                "-c",
                "user.name=Ada",
                "-c",
                "user.email=ada@example.org",
                "-c",
                "commit.gpgsign=false",
                "commit",
                "-qm",
                "First");
        git("rm", "-q", "--", "gone.kjb", "-old name.ktr");
        write("new name.ktr", FLOW.replace(">,<", ">;<"));
        write("broken.ktr", "<<<<<<< ours");
        git("add", ".");

        assertThat(git("diff", "--cached", "-M"))
                .contains(
                        "--- /dev/null\n+++ b/broken.ktr\nNot compared",
                        "--- a/gone.kjb\n+++ /dev/null\n- removed entry \"Stop\"",
                        "--- a/-old name.ktr\n+++ b/new name.ktr\n~ changed step \"Read\"");
    }

    @Test
    void aFileIsDrawnInTheFormatThatItsNameAsksFor() throws IOException {
        Path flow = write("flow.ktr", FLOW);

        assertThat(ladle("draw", flow, "-o", folder.resolve("flow.svg")).code()).isZero();
        assertThat(ladle("draw", flow, "--dark", "-o", folder.resolve("flow.png"))
                        .code())
                .isZero();
        assertThat(folder.resolve("flow.svg")).content().contains(">Filter</text>", ">true</text>");
        assertThat(folder.resolve("flow.png")).binaryContent().startsWith(0x89, 'P', 'N', 'G');
        assertThat(ladle("draw", flow, "-o", flow).err()).contains(".svg or .png");
        assertThat(flow).hasContent(FLOW);
    }

    private Outcome diff(String changed) throws IOException {
        return ladle("diff", write("old.ktr", FLOW), write("new.ktr", changed));
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private String git(String... arguments) throws Exception {
        List<String> command =
                Stream.concat(Stream.of("git"), Stream.of(arguments)).toList();
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process git = builder.start();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8);
        assertThat(git.waitFor()).as(output).isZero();
        return output;
    }
}
