package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.FieldDefinition;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.DiscoveringPaths;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.text.FieldGuesser;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.documents.DocumentOptions;
import dev.ladle.steps.documents.DocumentStep;
import dev.ladle.steps.documents.Documents;
import dev.ladle.steps.documents.PathField;
import dev.ladle.steps.files.FileFacts;
import dev.ladle.steps.files.FileList;
import dev.ladle.steps.xml.XmlPaths;
import dev.ladle.steps.xml.XmlSample;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

@Step(
        id = "getXMLData",
        title = "Get data from XML",
        folder = Folder.INPUT,
        help =
                "Reads XML from files, a field or a URL. Each node of the loop path makes a row, and each field has an XPath that starts from that node.",
        inert = {"encoding", "namespaceaware", "prunePath"})
public record XmlInput(
        @Setting(tag = "IsInFields", label = "Take the source from a field", tab = "Source")
        boolean inField,

        @Setting(tag = "XmlField", label = "Source field", kind = Kind.FIELD, appliesIf = "inField", required = true)
        String sourceField,

        @Setting(tag = "IsAFile", label = "It holds a file name", appliesIf = "inField")
        boolean isFile,

        @Setting(tag = "readurl", label = "It holds a URL", appliesIf = "inField")
        boolean isUrl,

        @Setting(tag = "", label = "Files", appliesIf = "!inField")
        FileList files,

        @Setting(
                tag = "loopxpath",
                label = "Loop path",
                help = "The nodes that make rows, such as /shop/order. If it is empty, Get Fields proposes one.",
                kind = Kind.VARIABLE_TEXT,
                required = true,
                tab = "Fields")
        String loopPath,

        @Setting(tag = "fields/field", label = "Fields") List<XmlField> fields,

        @Setting(tag = "ignorecomments", label = "Ignore comments", tab = "Options")
        boolean ignoresComments,

        @Setting(
                tag = "validating",
                label = "Validate",
                help = "Against the document's own DTD, or the local schema that it names.")
        boolean validates,

        @Setting(
                tag = "usetoken",
                label = "Use tokens",
                help = "In a path, @_name- stands for an earlier field's value.")
        boolean usesTokens,

        @Setting(tag = "", label = "Options") DocumentOptions options,

        @Setting(tag = "", label = "File fields", tab = "File fields")
        FileFacts facts)
        implements DocumentStep, DiscoveringPaths {

    public enum NodeKind implements AnnotatedChoice {
        @Option(code = "node", label = "Node")
        NODE,
        @Option(code = "attribute", label = "Attribute", aliases = "attribut")
        ATTRIBUTE
    }

    public enum Outcome implements AnnotatedChoice {
        @Option(code = "valueof", label = "Its text")
        TEXT,
        @Option(code = "singlenode", label = "Its XML")
        MARKUP
    }

    public record XmlField(
            @Setting(tag = "", label = "Field") FieldDefinition definition,

            @Setting(tag = "xpath", label = "XPath", leads = true, kind = Kind.PATH)
            String path,

            @Setting(tag = "element_type", label = "Last step")
            NodeKind kind,

            @Setting(tag = "result_type", label = "Result") Outcome outcome,

            @Setting(tag = "repeat", label = "Repeat", help = "An empty value takes that of the row before.")
            boolean repeats) {

        XmlPaths.Wanted wanted(Environment environment) {
            String full = environment.expand(path).strip();
            int last = full.lastIndexOf('/') + 1;
            if (kind == NodeKind.ATTRIBUTE && !full.startsWith("@", last)) {
                full = full.substring(0, last) + "@" + full.substring(last);
            }
            return new XmlPaths.Wanted(definition.toField().name(), full, outcome == Outcome.MARKUP, repeats);
        }
    }

    @Override
    public Schema rejected(StepInputs inputs) {
        return output(inputs);
    }

    @Override
    public Operator open(StepContext context, List<Location> listed) {
        String loop = context.expand(loopPath).strip();
        if (loop.isEmpty()) {
            throw new LadleException("No loop path is given.");
        }
        List<XmlPaths.Wanted> wanted =
                fields.stream().map(field -> field.wanted(context)).toList();
        XmlPaths paths =
                new XmlPaths(loop.startsWith("/") ? loop : "/" + loop, wanted, validates, ignoresComments, usesTokens);
        return documents().open(context, listed, "GetXMLData001", paths.parser());
    }

    @Override
    public List<Found> discoverPaths(Environment environment) throws IOException {
        return sample(environment).columns().stream()
                .map(column -> new Found(column.guesser().field(column.name()), column.path()))
                .toList();
    }

    @Override
    public Map<String, String> discoverSettings(Environment environment) throws IOException {
        return loopPath.isBlank()
                ? Map.of("loopPath", new XmlSample(documents().sample(environment)).likeliestLoop())
                : Map.of();
    }

    @Override
    public Optional<String> doubt(Environment environment) throws IOException {
        XmlSample.Table table = sample(environment);
        Map<String, FieldGuesser> columns = new LinkedHashMap<>();
        table.columns().forEach(column -> columns.put(column.name(), column.guesser()));
        return Stream.concat(table.omission().stream(), FieldGuesser.doubts(columns).stream())
                .reduce((one, other) -> one + " " + other);
    }

    private XmlSample.Table sample(Environment environment) throws IOException {
        XmlSample sample = new XmlSample(documents().sample(environment));
        return sample.table(
                loopPath.isBlank()
                        ? sample.likeliestLoop()
                        : environment.expand(loopPath).strip());
    }

    @Override
    public Documents documents() {
        List<PathField> paths = fields.stream()
                .map(field -> new PathField(field.definition(), field.path(), field.repeats()))
                .toList();
        return new Documents(
                Documents.Origin.of(inField, isFile, isUrl), files, sourceField, false, paths, options, facts);
    }
}
