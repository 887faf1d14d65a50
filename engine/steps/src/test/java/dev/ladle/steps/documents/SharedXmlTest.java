package dev.ladle.steps.documents;

import static dev.ladle.steps.documents.SharedFiles.oneOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedXmlTest {
    private static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n";

    private final Random random = new Random(22);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", DECLARATION, "\uFEFF", "\uFEFF" + DECLARATION + "<!-- é😀 -->"})
    void mostOfAPlainFileIsShared(String prolog) throws IOException {
        byte[] xml = (prolog + document(3000, 0)).getBytes(UTF_8);
        assertThat(compare(xml, "/top/a/r", "", 50)).isGreaterThan(xml.length * 3L / 4);
    }

    @Test
    void aFileThatARunCouldNotStandForIsNotShared() throws IOException {
        String xml = document(1000, 0);
        for (byte[] other : new byte[][] {
            ("<!DOCTYPE top [<!ATTLIST r n CDATA '7'>]>" + xml).getBytes(UTF_8),
            ("<?xml version='1.1'?>" + xml).getBytes(UTF_8),
            ("<?xml version='1.0' encoding='ISO-8859-1'?>" + xml).getBytes(ISO_8859_1),
            xml.getBytes(UTF_16)
        }) {
            assertThat(compare(other, "/top/a/r", "", 20)).isZero();
        }
    }

    @Test
    void awkwardAndDamagedFilesGiveTheSameRowsAndErrors() throws IOException {
        long shared = 0;
        for (int round = 0; round < 200; round++) {
            String xml = oneOf(random, "", DECLARATION) + document(600, random.nextInt(12));
            if (random.nextBoolean()) {
                xml = SharedFiles.damaged(
                        random, xml, "", "<", ">", "&", "]]>", "<!--", "<?p ", "</a>", "</r>", "<r>", "<u:r/>", "\1");
            }
            String loop = oneOf(random, "/top/a/r", "/top/a/r", "/*/*/*", "/top/a");
            shared += compare(xml.getBytes(UTF_8), loop, SharedFiles.options(random), 1 + random.nextInt(40));
        }
        assertThat(shared).isGreaterThan(300_000);
    }

    private long compare(byte[] xml, String loop, String options, int batchSize) throws IOException {
        Path file = Files.write(folder.resolve("a.xml"), xml);
        String settings = """
                <file><name>%s</name></file><loopxpath>%s</loopxpath>%s<fields>
                <field><name>n</name><xpath>@n</xpath><type>Integer</type></field>
                <field><name>t</name><xpath>p:t</xpath><type>String</type><repeat>%s</repeat></field>
                <field><name>all</name><xpath>.</xpath><type>String</type></field>
                <field><name>group</name><xpath>../@g</xpath><type>String</type></field></fields>
                """.formatted(file, loop, options, oneOf(random, "Y", "N", "N"));
        return SharedFiles.assertSameOnAllCores("getXMLData", settings, batchSize);
    }

    private String document(int rows, int awkwardPercent) {
        return IntStream.range(0, rows)
                .mapToObj(number -> random.nextInt(100) < awkwardPercent ? awkward(number) : plain(number))
                .collect(Collectors.joining(
                        oneOf(random, "", "\n", "\r\n  "),
                        "<top xmlns='urn:x' xmlns:p='urn:&lt;&apos;é'><a g='first' xmlns=''>",
                        "</a></top>\n"));
    }

    private String plain(int number) {
        return oneOf(
                random,
                "<r n='" + number + "'/>",
                "<r><p:t>é😀 &amp; " + number + "</p:t></r>",
                "<r\nn='" + number + "' o='/>'><rr>a\r\nb</rr><p:t/></r>");
    }

    private String awkward(int number) {
        return oneOf(
                random,
                "<!-- </r><r n='1'/><r> -->",
                "<?p <r/> <r>?>",
                "<![CDATA[<r n='2'/><r>]]>",
                "<r><p:t><![CDATA[</r><r>]]></p:t></r>",
                "<r><r n='3'/><r>inner</r></r>",
                "<other><r n='4'/></other>",
                "text]]",
                "</a><a g='" + number + "'>",
                "</a><b><r n='5'/></b><a xmlns:p='urn:other'>",
                "<r>" + "long\n".repeat(200) + "</r>");
    }
}
