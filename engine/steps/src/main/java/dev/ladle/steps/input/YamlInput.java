package dev.ladle.steps.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.DiscoveringPaths;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.Encodings;
import dev.ladle.steps.documents.DocumentOptions;
import dev.ladle.steps.documents.DocumentStep;
import dev.ladle.steps.documents.Documents;
import dev.ladle.steps.documents.PathField;
import dev.ladle.steps.documents.YamlParser;
import dev.ladle.steps.files.FileFacts;
import dev.ladle.steps.files.FileList;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

@Step(
        id = "YamlInput",
        title = "YAML input",
        folder = Folder.INPUT,
        help = "Reads YAML from files or a field. Each document, or each item of a list, gives a row,"
                + " and the path of a field is one of its keys.",
        // Kettle stores this one and never looks at it.
        inert = "validating")
public record YamlInput(
        @Setting(tag = "IsInFields", label = "Take the YAML from a field", tab = "Source")
        boolean inField,

        @Setting(tag = "YamlField", label = "YAML field", kind = Kind.FIELD, appliesIf = "inField", required = true)
        String sourceField,

        @Setting(tag = "IsAFile", label = "It holds a file name", appliesIf = "inField")
        boolean isFile,

        @Setting(tag = "", label = "Files", appliesIf = "!inField")
        FileList files,

        @Setting(tag = "encoding", label = "Encoding of files", help = "UTF-8 if empty.", kind = Kind.ENCODING)
        String encoding,

        @Setting(tag = "fields/field", label = "Fields", tab = "Fields")
        List<PathField> fields,

        @Setting(tag = "", label = "Options", tab = "Options")
        DocumentOptions options)
        implements DocumentStep, DiscoveringPaths {

    @Override
    public Operator open(StepContext context, List<Location> listed) {
        return documents().open(context, listed, "YamlInput001", parser(context));
    }

    @Override
    public List<Found> discoverPaths(Environment environment) throws IOException {
        try (InputStream content = documents().sample(environment).read()) {
            return parser(environment).propose(content);
        }
    }

    @Override
    public Documents documents() {
        return new Documents(
                Documents.Origin.of(inField, isFile, false),
                files,
                sourceField,
                false,
                fields,
                options,
                FileFacts.NONE);
    }

    private YamlParser parser(Environment environment) {
        return new YamlParser(
                fields.stream().map(field -> environment.expand(field.path())).toList(),
                inField && !isFile ? UTF_8 : Encodings.named(environment.expand(encoding)));
    }
}
