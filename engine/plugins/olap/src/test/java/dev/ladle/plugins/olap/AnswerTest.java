package dev.ladle.plugins.olap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import javax.xml.stream.XMLStreamException;
import org.junit.jupiter.api.Test;

/** The forms of errors that Mondrian does not send. */
class AnswerTest {
    @Test
    void anErrorIsThrownWhereverItStands() {
        assertFails("<Fault><faultstring>Denied</faultstring></Fault>", "Denied");
        assertFails("<Fault><faultstring>No</faultstring><detail><Error Description='Why'/></detail></Fault>", "Why");
        assertFails("<Cell/><Exception/><Messages><Error Description='Out of memory'/></Messages>", "Out of memory");
        assertFails("<Cell><Value><Error><Description>Overflow</Description></Error></Value></Cell>", "Overflow");
    }

    @Test
    void aWebPageIsNoAnswer() {
        assertThatThrownBy(() -> answer("<!DOCTYPE html><html/>")).isInstanceOf(XMLStreamException.class);
    }

    private static void assertFails(String body, String message) {
        assertThatThrownBy(() -> {
                    Answer answer = answer("<Envelope><Body>" + body + "</Body></Envelope>");
                    while (!answer.enter("Cell").isEmpty()) {
                        answer.children();
                    }
                })
                .hasMessage("The OLAP server says: " + message);
    }

    private static Answer answer(String xml) throws XMLStreamException {
        return new Answer(new ByteArrayInputStream(xml.getBytes(UTF_8)));
    }
}
