package dev.ladle.steps.xml;

import javax.xml.validation.Validator;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;

/**
 * A parser and a validator for one document after the other, since making them costs more than a small document does.
 * They remember each name that they meet, so keep them for no more than a batch. For one thread.
 */
public final class XmlTools {
    private @Nullable XMLReader parser;
    private @Nullable Validator validator;
    private @Nullable XmlSchema validated;

    XMLReader parser() {
        if (parser == null) {
            parser = XmlSource.parser(false);
        }
        return parser;
    }

    Validator validator(XmlSchema schema) throws SAXException {
        if (validator == null || !schema.equals(validated)) {
            validator = schema.newValidator();
            validated = schema;
        }
        return validator;
    }
}
