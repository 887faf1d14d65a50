package dev.ladle.jobs.xml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.call.Result;
import dev.ladle.jobs.EntryTestBase;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class XmlEntriesTest extends EntryTestBase {
    @BeforeEach
    void documents() throws IOException {
        given("secret");
        write("good.xml", "<n>4</n>");
        write("bad.xml", "<n>4");
        write("word.xml", "<n>four</n>");
        write("entity.xml", "<!DOCTYPE n [<!ENTITY e SYSTEM 'secret'>]><n>4&e;</n>");
        write("n.xsd", "<schema xmlns='http://www.w3.org/2001/XMLSchema'><element name='n' type='int'/></schema>");
        write("main.xsl", stylesheet("<include href='the part.xsl'/><output method='text'/>"));
        write(
                "the part.xsl",
                stylesheet("<param name='unit'/><template match='/'><value-of select='concat(n, $unit)'/></template>"));
    }

    @Test
    void anInvalidFileIsFalseButNoError() throws IOException {
        Files.writeString(folder.resolve("other.xml"), "<other/>");
        Files.writeString(folder.resolve("empty.xsd"), "<schema xmlns='http://www.w3.org/2001/XMLSchema'/>");
        assertThat(run("XSD_VALIDATOR", tags("xmlfilename=other.xml", "xsdfilename=empty.xsd")))
                .returns(false, Result::success)
                .returns(0L, Result::errors);
    }

    @Test
    void aStylesheetTakesParametersAndIncludesButNoEntity() throws IOException {
        String settings = tags("xslfilename=main.xsl", "outputfilename=out/n.txt", "xsltfactory=JAXP")
                + "<parameters><parameter>" + tags("name=unit", "field=kg") + "</parameter></parameters>";
        succeeds("XSLT", settings + tags("xmlfilename=good.xml"));
        fails("XSLT", settings + tags("xmlfilename=entity.xml"), "is external");
        fails("XSLT", settings + tags("xmlfilename=bad.xml"), "bad.xml");
        succeeds("XSLT", settings + tags("xmlfilename=word.xml", "iffileexists=1"));
        fails("XSLT", settings + tags("xmlfilename=word.xml", "iffileexists=2"), "exists already");
        succeeds("XSLT", settings + tags("xmlfilename=word.xml", "iffileexists=0"));
        assertThat(filesIn("out")).hasSize(2);
        assertThat(text("out/n.txt")).isEqualTo("4kg");
    }

    @Test
    void saxonsOwnParserReadsNoEntity() throws IOException {
        write(
                "parse.xsl",
                stylesheet(
                                "<template match='/'><value-of select=\"parse-xml(unparsed-text('entity.xml'))\"/></template>")
                        .replace("1.0", "3.0"));
        run("XSLT", tags("xmlfilename=good.xml", "xslfilename=parse.xsl", "outputfilename=out", "xsltfactory=SAXON"));
        assertThat(text("out")).as(log).endsWith(">4");
    }

    @Test
    void aViolationIsPlaced() {
        succeeds("XSD_VALIDATOR", tags("xsdfilename=n.xsd", "xmlfilename=good.xml"));
        fails("XSD_VALIDATOR", tags("xsdfilename=n.xsd", "xmlfilename=word.xml"), "line 1, column 12");
        fails(
                "XSD_VALIDATOR",
                tags("xsdfilename=n.xsd", "xmlfilename=entity.xml", "allowExternalEntities=Y"),
                "is external");
        fails("XSD_VALIDATOR", tags("xsdfilename=good.xml", "xmlfilename=good.xml"), "Cannot read the schema");
    }

    @Test
    void badlyFormedFilesAreCountedAndNoted() {
        String settings = table(tags("source_filefolder=.", "wildcard=.*xml"))
                + tags("resultfilenames=only_bad_formed_filenames");
        fails("XML_WELL_FORMED", settings, "bad.xml is not well formed");
        settings += tags("success_condition=success_if_bad_formed_files_less");
        fails("XML_WELL_FORMED", settings + tags("nr_errors_less_than=1"), "bad.xml");
        Result result = run("XML_WELL_FORMED", settings + tags("nr_errors_less_than=2"));
        assertThat(result.success()).isTrue();
        assertThat(result.files()).singleElement().matches(file -> file.url().endsWith("bad.xml"));
    }

    private static String stylesheet(String body) {
        return "<stylesheet version='1.0' xmlns='http://www.w3.org/1999/XSL/Transform'>" + body + "</stylesheet>";
    }

    private void write(String name, String content) throws IOException {
        Files.writeString(folder.resolve(name), content);
    }
}
