package dev.ladle.cli.expected;

import dev.ladle.cli.expected.Verdict.Status;
import dev.ladle.engine.file.AtomicFile;
import dev.ladle.engine.file.Location;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The XML from which CI servers show test results. */
public final class JUnitReport {
    private static final Pattern NOT_XML =
            Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private JUnitReport() {}

    public static void write(List<Verdict> verdicts, Path path) throws IOException {
        Location.of(path).createParentFolder();
        try (AtomicFile file = AtomicFile.open(path)) {
            XMLStreamWriter xml = XMLOutputFactory.newFactory().createXMLStreamWriter(file, "UTF-8");
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "ladle");
            xml.writeAttribute("tests", Integer.toString(verdicts.size()));
            xml.writeAttribute("failures", count(verdicts, Status.FAILED));
            xml.writeAttribute("errors", count(verdicts, Status.ERROR));
            xml.writeAttribute("skipped", count(verdicts, Status.SKIPPED));
            xml.writeAttribute(
                    "time", seconds(verdicts.stream().map(Verdict::elapsed).reduce(Duration.ZERO, Duration::plus)));
            for (Verdict verdict : verdicts) {
                write(verdict, xml);
            }
            xml.writeEndDocument();
            xml.flush();
            file.commit();
        } catch (XMLStreamException e) {
            throw new IOException("Cannot write " + path + ": " + e.getMessage(), e);
        }
    }

    private static void write(Verdict verdict, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", storable(verdict.test().flow().toString()));
        xml.writeAttribute("name", storable(verdict.test().toString()));
        xml.writeAttribute("time", seconds(verdict.elapsed()));
        String tag = switch (verdict.status()) {
            case PASSED, RECORDED -> "";
            case SKIPPED -> "skipped";
            case FAILED -> "failure";
            case ERROR -> "error";
        };
        if (!tag.isEmpty()) {
            xml.writeStartElement(tag);
            xml.writeAttribute("message", storable(verdict.reasons().getFirst()));
            xml.writeCharacters(storable(String.join("\n", verdict.reasons())));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String count(List<Verdict> verdicts, Status status) {
        return Long.toString(
                verdicts.stream().filter(verdict -> verdict.status() == status).count());
    }

    private static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).toPlainString();
    }

    private static String storable(String text) {
        return NOT_XML.matcher(text).replaceAll("?");
    }
}
