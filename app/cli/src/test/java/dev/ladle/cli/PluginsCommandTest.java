package dev.ladle.cli;

import static dev.ladle.cli.CommandsTest.ladle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.cli.CommandsTest.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsCommandTest {
    @TempDir
    Path folder;

    @Test
    void listsTheOfficialPluginsThatAreNotHere() {
        Outcome listed = ladle("plugins");
        assertThat(listed.code()).isZero();
        assertThat(listed.out()).contains("There are no plugins.", "kafka  (not here)", "ladle-plugin-kafka");
        assertThat(ladle("plugins", "--build", "odd").code()).isEqualTo(Exit.USAGE);
    }

    @Test
    void aCheckAndARunNameThePluginOfAStep() throws IOException {
        Path flow = flow("<type>KafkaProducerOutput</type>");
        assertThat(ladle("check", flow).out())
                .contains("needs the kafka plugin. Unpack")
                .doesNotContain("unsupported");
        Outcome run = ladle("run", flow);
        assertThat(run.code()).isEqualTo(Exit.CANNOT_LOAD);
        assertThat(run.err()).contains("needs the kafka plugin. Unpack");
    }

    @Test
    void aCheckAndARunNameThePluginOfAnAddress() throws IOException {
        Path flow = flow("""
                <type>CsvInput</type><filename>gz:s3://key:secret@bucket/a.gz</filename><separator>,</separator>
                <fields><field><name>a</name><type>String</type></field></fields>""");
        assertThat(ladle("check", flow).out()).contains("needs the s3 plugin");
        assertThat(ladle("run", flow).err()).contains("needs the s3 plugin").doesNotContain("secret");
    }

    private Path flow(String step) throws IOException {
        return Files.writeString(folder.resolve("flow.ktr"), """
                <transformation>
                  <order><hop><from>One</from><to>End</to><enabled>Y</enabled></hop></order>
                  <step><name>One</name>%s</step>
                  <step><name>End</name><type>Dummy</type></step>
                </transformation>""".formatted(step));
    }
}
