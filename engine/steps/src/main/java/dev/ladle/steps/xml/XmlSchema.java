package dev.ladle.steps.xml;

import dev.ladle.engine.LadleException;
import java.io.IOException;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.xml.sax.SAXException;

/** A compiled XSD, which threads may share. It may include and import local files only. */
public final class XmlSchema {
    private final Schema schema;

    /** What is wrong with a document, without and with its line and column. */
    public record Violation(String reason, String placed) {}

    private XmlSchema(Schema schema) {
        this.schema = schema;
    }

    public static XmlSchema compile(XmlSource xsd) {
        try {
            return new XmlSchema(factory().newSchema(xsd.sax()));
        } catch (SAXException e) {
            throw new LadleException("Cannot read the schema in " + xsd + ": " + XmlSource.describe(e), e);
        }
    }

    /** Checks each document against the local schema that it names itself. */
    public static XmlSchema namedByEachDocument() {
        try {
            return new XmlSchema(factory().newSchema());
        } catch (SAXException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The first place where the document breaks the schema, or is not well formed. */
    public Optional<Violation> violation(XmlSource xml) throws IOException {
        try {
            xml.tools().validator(this).validate(xml.sax());
            return Optional.empty();
        } catch (SAXException e) {
            return Optional.of(new Violation(String.valueOf(e.getMessage()), XmlSource.describe(e)));
        }
    }

    Validator newValidator() throws SAXException {
        Validator validator = schema.newValidator();
        validator.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        validator.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "file");
        return validator;
    }

    private static SchemaFactory factory() throws SAXException {
        SchemaFactory factory = SchemaFactory.newDefaultInstance();
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "file");
        return factory;
    }
}
