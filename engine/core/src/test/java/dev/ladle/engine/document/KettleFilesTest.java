package dev.ladle.engine.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.xml.XmlFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KettleFilesTest {
    private static final String BODY = "<transformation><info><name>é</name></info></transformation>\r\n<!-- end -->";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "UTF-8, UTF-8, false",
        "UTF-8, UTF-8, true",
        "ISO-8859-1, ISO-8859-1, false",
        "windows-1252, windows-1252, false",
        "UTF-16, UTF-16LE, true",
        "UTF-16, UTF-16BE, true"
    })
    void keepsTheEncodingAndTheByteOrderMark(String declared, String actual, boolean marked) throws IOException {
        byte[] bytes = ((marked ? "\uFEFF" : "") + "<?xml version=\"1.0\" encoding=\"" + declared + "\"?>\r\n" + BODY)
                .getBytes(Charset.forName(actual));
        Document document = KettleFiles.read(Files.write(folder.resolve("in.ktr"), bytes));
        KettleFiles.save(document, folder.resolve("out.ktr"));
        assertThat(document.name()).isEqualTo("é");
        assertThat(folder.resolve("out.ktr")).hasBinaryContent(bytes);
    }

    @Test
    void neverReadsAnExternalEntity() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "hidden");
        String xml = "<!DOCTYPE t [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]>" + BODY.replace("é", "&e;");
        assertThatThrownBy(() -> Transformation.parse(xml))
                .hasMessageContaining("entity")
                .hasMessageNotContaining("hidden");
    }

    @Test
    void keepsADoctypeWithoutFetchingIt() throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.dtd"), "<not a dtd");
        String xml = "<!DOCTYPE transformation SYSTEM '" + broken.toUri() + "' [<!-- <a> -->]>\n" + BODY;
        assertThat(Transformation.parse(xml).xml().source()).isEqualTo(xml);
    }

    @Test
    void namesTheFileLineAndColumnOfAMistake() throws IOException {
        Path file = Files.writeString(folder.resolve("bad.ktr"), "<transformation>\n<info></name>");
        assertThatThrownBy(() -> KettleFiles.read(file))
                .hasMessageStartingWith(file + " is not well-formed XML at line 2, column 12: ");
        Files.writeString(file, "<transformation>\n<a>é</a>", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> KettleFiles.read(file)).hasMessageContainingAll("line 2, column 4", "UTF-8");
        for (String text :
                List.of("", "<transformation>", "<?xml version='1.0' encoding='none'?><job/>", "<job/><job/>")) {
            Files.writeString(file, text);
            assertThatThrownBy(() -> KettleFiles.read(file)).hasMessageStartingWith(file + " is not well-formed");
        }
    }

    @Test
    void refusesNestingBeyondTheLimit() {
        assertThatThrownBy(() -> Transformation.parse("<a>".repeat(100_000)))
                .isInstanceOf(LadleException.class)
                .hasMessageContaining(Integer.toString(XmlFile.DEEPEST_NESTING));
    }

    @Test
    void stepNamesMatchInAnyCaseAndAreNotTrimmed() {
        Transformation transformation = Transformation.parse("""
                <transformation><order><hop><from>A</from><to>a </to></hop></order>
                <step><name>a</name></step><step><name>A </name></step></transformation>""");
        assertThat(transformation.hops()).containsExactly(new Hop("a", "A ", true));
        assertThat(transformation.step(" a")).isEmpty();
    }

    @Test
    void aJobsHopsTellCopiesOfAnEntryApart() {
        Job job = (Job) KettleFiles.parse("""
                <job><name>j</name><entries>
                  <entry><name>e</name><nr>0</nr></entry><entry><name>e</name><nr>1</nr><xloc>7</xloc></entry>
                </entries><hops>
                  <hop><from>e</from><to>e</to><to_nr>1</to_nr><evaluation>N</evaluation></hop>
                </hops></job>""");
        assertThat(job.name()).isEqualTo("j");
        assertThat(job.hops())
                .containsExactly(new JobHop(job.entries().get(0), job.entries().get(1), true, JobHop.Follows.FAILURE));
    }
}
