package dev.ladle.steps.xml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.Log;
import java.io.IOException;
import java.io.StringWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import javax.xml.transform.stream.StreamResult;
import org.junit.jupiter.api.Test;

/** Tools that have read other documents, sound or not, give what new ones give. */
class XmlToolsTest {
    private static final List<String> DOCUMENTS = List.of(
            "<a id='x'>1</a>",
            "<a id='y' to='x'>1</a>",
            "<a>no<!-- number --></a>",
            "<a xmlns='urn:other'>1</a>",
            "<a xmlns:p='urn:p'><p:b>",
            "<p:b/>",
            "",
            "<!DOCTYPE a [<!ENTITY e '7'><!ATTLIST a id ID 'given'>]><a>&e;</a>",
            "<!DOCTYPE a [<!ENTITY e '0'>]><a>" + "&e;".repeat(1500) + "</a>",
            "<a>&e;</a>",
            "<?xml version='1.1'?><a>&#1;</a>",
            "<a>&#1;</a>",
            "<a><![CDATA[2]]></a>");

    private final Random random = new Random(4);
    private final XmlTools shared = new XmlTools();

    @Test
    void inValidating() throws IOException {
        List<XmlSchema> schemas = List.of(schemaOf("int"), schemaOf("string"));
        Set<Optional<XmlSchema.Violation>> outcomes = new HashSet<>();
        for (int i = 0; i < 400; i++) {
            XmlSchema schema = schemas.get(i / 50 % 2);
            String text = anyDocument();
            Optional<XmlSchema.Violation> expected = schema.violation(XmlSource.of(text));
            assertThat(schema.violation(XmlSource.of(text).using(shared)))
                    .as(text)
                    .isEqualTo(expected);
            outcomes.add(expected);
        }
        assertThat(outcomes).contains(Optional.empty()).hasSizeGreaterThan(5);
    }

    @Test
    void inTransforming() {
        Stylesheet copy = Stylesheet.compile(XmlSource.of("""
                        <stylesheet xmlns="http://www.w3.org/1999/XSL/Transform" version="1.0">
                        <template match="/"><copy-of select="."/></template></stylesheet>"""), Log.SILENT);
        assertThat(outcome(copy, XmlSource.of("<a><!--b--></a>").using(shared))).endsWith("<a><!--b--></a>");
        for (int i = 0; i < 200; i++) {
            String text = anyDocument();
            assertThat(outcome(copy, XmlSource.of(text).using(shared)))
                    .as(text)
                    .isEqualTo(outcome(copy, XmlSource.of(text)));
        }
    }

    private String anyDocument() {
        return DOCUMENTS.get(random.nextInt(DOCUMENTS.size()));
    }

    private static XmlSchema schemaOf(String type) {
        return XmlSchema.compile(XmlSource.of("""
                <schema xmlns="http://www.w3.org/2001/XMLSchema"><element name="a"><complexType><simpleContent>
                <extension base="%s"><attribute name="id" type="ID"/><attribute name="to" type="IDREF"/></extension>
                </simpleContent></complexType></element></schema>""".formatted(type)));
    }

    private static String outcome(Stylesheet stylesheet, XmlSource document) {
        StringWriter result = new StringWriter();
        try {
            stylesheet.transform(document, Map.of(), Map.of(), new StreamResult(result));
            return result.toString();
        } catch (LadleException e) {
            return LadleException.describe(e);
        }
    }
}
