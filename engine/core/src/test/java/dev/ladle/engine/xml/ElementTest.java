package dev.ladle.engine.xml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ElementTest {

    @Test
    void readsEverySpellingOfAValueAndKeepsEach() {
        String xml =
                "<a x='1>'><b>&#47;&#x2f;/</b><!-- <c/> --><C><![CDATA[<&]]>&amp;&#13;\r\n</C ><d xsi:type=\"t\"/></a>";
        Element a = Element.parse(xml);
        assertThat(a.text("b")).isEqualTo("///");
        assertThat(a.text("c")).isEqualTo("<&&\r\n");
        assertThat(a.source()).isEqualTo(xml);
        assertThat(a.withText("b", "///")).isSameAs(a);
        assertThat(a.withText("d", "x").source()).isEqualTo(xml.replace("\"t\"/>", "\"t\">x</d>"));
    }

    @Test
    void ofRepeatedTagsTheFirstWithAValueCounts() {
        assertThat(Element.parse("<a><b/><b> 1 </b><b>2</b></a>").text("b")).isEqualTo(" 1 ");
    }

    @Test
    void newTagsTakeTheFilesIndentationAndLineEnds() {
        Element a = Element.parse("<a>\r\n\t<b/>\r\n</a>");
        assertThat(a.withText("b/c", "1\n2")
                        .plus(Element.parse("<d>\n  <e/>\n</d>"))
                        .source())
                .isEqualTo("<a>\r\n\t<b>\r\n\t\t<c>1\r\n2</c>\r\n\t</b>\r\n\t<d>\r\n\t\t<e/>\r\n\t</d>\r\n</a>");
    }

    @Test
    void removingATagLeavesItsNeighboursAndComments() {
        Element a = Element.parse("<a>\n <b>1</b>\n <!-- two -->\n <b>2</b>\n\n   <b>3</b>\n</a>");
        String expected = "<a>\n <b>1</b>\n <!-- two -->\n\n   <b>3</b>\n</a>";
        assertThat(a.without("b", b -> b.text().equals("2")).source()).isEqualTo(expected);
        assertThat(a.withAll("b", List.of(a.all("b").getFirst(), a.all("b").getLast()))
                        .source())
                .isEqualTo(expected);
    }

    @Test
    void anyValueSurvivesSaving() {
        Random random = new Random(1);
        List<String> pieces =
                List.of("\r", "\n", "\r\n", "\t", " ", "<", "&", "]]>", "]", "\"", "é", "€", "😀", "&amp;");
        for (String encoding : List.of("UTF-8", "ISO-8859-1")) {
            XmlFile file = XmlFile.parse("<?xml version='1.0' encoding='" + encoding + "'?>\r\n<a/>");
            for (int round = 0; round < 300; round++) {
                String value =
                        random.ints(6, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
                byte[] saved = file.withRoot(file.root().withText("b", value)).bytes();
                assertThat(XmlFile.read(saved, "file").root().text("b")).isEqualTo(value);
            }
        }
    }

    @Test
    void refusesACharacterThatXmlCannotHold() {
        assertThatThrownBy(() -> Element.of("a", "\1")).hasMessageContaining("U+0001");
    }
}
