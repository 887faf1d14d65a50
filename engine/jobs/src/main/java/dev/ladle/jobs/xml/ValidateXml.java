package dev.ladle.jobs.xml;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.steps.xml.XmlSchema;
import dev.ladle.steps.xml.XmlSource;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

@Entry(
        id = "XSD_VALIDATOR",
        title = "XSD validator",
        folder = EntryFolder.XML,
        help = "Succeeds if an XML file is valid by a schema.")
public record ValidateXml(
        @Setting(tag = "xmlfilename", label = "XML file", kind = Kind.INPUT_FILE, required = true)
        String xmlFile,

        @Setting(tag = "xsdfilename", label = "Schema", kind = Kind.INPUT_FILE, required = true)
        String xsdFile,

        @Setting(
                tag = "allowExternalEntities",
                label = "Allow external entities",
                help = "Ladle never reads them.",
                appliesIf = "allowsEntities")
        boolean allowsEntities)
        implements EntrySettings {

    @Override
    public List<Finding> check() {
        return allowsEntities
                ? List.of(Finding.difference("External entities are never read; a file that uses one fails."))
                : List.of();
    }

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        try (XmlSource xsd = XmlSource.of(context.locate(context.expand(xsdFile)));
                XmlSource xml = XmlSource.of(context.locate(context.expand(xmlFile)))) {
            Optional<XmlSchema.Violation> violation = XmlSchema.compile(xsd).violation(xml);
            violation.ifPresent(found -> context.log().error(xml + " is not valid: " + found.placed()));
            return previous.decided(violation.isEmpty());
        }
    }
}
