package dev.ladle.jobs.xml;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.jobs.common.PreviousRow;
import dev.ladle.jobs.common.Tally;
import dev.ladle.jobs.files.Stamp;
import dev.ladle.steps.xml.Stylesheet;
import dev.ladle.steps.xml.XmlSource;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.transform.stream.StreamResult;

@Entry(
        id = "XSLT",
        title = "XSL transformation",
        folder = EntryFolder.XML,
        help = "Transforms an XML file with a stylesheet.",
        // Both choices run Saxon in Kettle, where it is the processor that JAXP finds.
        inert = "xsltfactory")
public record TransformXml(
        @Setting(
                tag = "filenamesfromprevious",
                label = "Use the previous result's rows",
                help = "Their first three fields are the XML file, the stylesheet and the output file.",
                tab = "Files")
        boolean fromRows,

        @Setting(
                tag = "xmlfilename",
                label = "XML file",
                kind = Kind.INPUT_FILE,
                appliesIf = "!fromRows",
                required = true)
        String xmlFile,

        @Setting(
                tag = "xslfilename",
                label = "Stylesheet",
                kind = Kind.INPUT_FILE,
                appliesIf = "!fromRows",
                required = true)
        String xslFile,

        @Setting(
                tag = "outputfilename",
                label = "Output file",
                kind = Kind.OUTPUT_FILE,
                appliesIf = "!fromRows",
                required = true)
        String outputFile,

        @Setting(tag = "iffileexists", label = "If it exists", initial = "1", absent = "-1")
        IfExists ifExists,

        @Setting(tag = "addfiletoresult", label = "Add it to the result")
        boolean addToResult,

        @Setting(tag = "parameters/parameter", label = "Parameters", tab = "Parameters")
        List<Parameter> parameters,

        @Setting(tag = "outputproperties/outputproperty", label = "Output properties")
        List<OutputProperty> properties)
        implements EntrySettings {

    public enum IfExists implements AnnotatedChoice {
        @Option(code = "0", label = "Give the new one a unique name")
        UNIQUE,
        @Option(code = "1", label = "Do nothing")
        SKIP,
        @Option(code = "2", label = "Fail")
        FAIL,
        @Option(code = "-1", label = "Replace it")
        REPLACE
    }

    public record Parameter(
            @Setting(tag = "name", label = "Name", kind = Kind.VARIABLE_TEXT, required = true)
            String name,

            @Setting(tag = "field", label = "Value", kind = Kind.VARIABLE_TEXT)
            String value) {}

    public record OutputProperty(
            @Setting(
                    tag = "name",
                    label = "Name",
                    required = true,
                    suggestions = {"method", "encoding", "indent", "omit-xml-declaration"})
            String name,

            @Setting(tag = "value", label = "Value", kind = Kind.VARIABLE_TEXT)
            String value) {}

    private record Task(String xml, String xsl, String output) {}

    @Override
    public Result run(EntryContext context, Result previous) {
        Iterable<Task> tasks = fromRows
                ? PreviousRow.each(previous, context, row -> new Task(row.text(0), row.text(1), row.text(2)))
                : List.of(new Task(xmlFile, xslFile, outputFile));
        Tally tally = Tally.tryingAll(context);
        tasks.forEach(task -> tally.attempt(() -> perform(task, tally, context)));
        return tally.written(previous);
    }

    private void perform(Task task, Tally tally, EntryContext context) throws IOException {
        try (XmlSource xml = XmlSource.of(context.locate(context.expand(task.xml())));
                XmlSource xsl = XmlSource.of(context.locate(context.expand(task.xsl())))) {
            Location output = context.locate(context.expand(task.output()));
            if (output.exists() && ifExists == IfExists.FAIL) {
                throw new LadleException(output + " exists already.");
            }
            if (output.exists() && ifExists == IfExists.SKIP) {
                tally.done(output + " exists already, and is left as it is.");
                return;
            }
            Location target =
                    ifExists == IfExists.UNIQUE ? Stamp.unique(output, "_yyyyddMM_hhmmssSSS", true, context) : output;
            write(Stylesheet.compile(xsl, context.log()), xml, target, context);
            if (addToResult) {
                tally.addToResult(target);
            }
            tally.done("Wrote " + target);
        }
    }

    private void write(Stylesheet stylesheet, XmlSource xml, Location target, Environment environment)
            throws IOException {
        Map<String, String> values = new HashMap<>();
        parameters.forEach(each -> values.put(environment.expand(each.name()), environment.expand(each.value())));
        Map<String, String> output = new HashMap<>();
        properties.forEach(each -> output.put(each.name(), environment.expand(each.value())));
        target.createParentFolder();
        try (PendingFile file = target.write()) {
            OutputStream buffered = new BufferedOutputStream(file);
            stylesheet.transform(xml, values, output, new StreamResult(buffered));
            buffered.flush();
            file.commit();
        }
    }
}
