package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.DiscoveringPaths;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.steps.documents.DocumentOptions;
import dev.ladle.steps.documents.DocumentStep;
import dev.ladle.steps.documents.Documents;
import dev.ladle.steps.documents.PathField;
import dev.ladle.steps.files.FileFacts;
import dev.ladle.steps.files.FileList;
import dev.ladle.steps.json.JsonPaths;
import dev.ladle.steps.json.JsonSample;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

@Step(
        id = "JsonInput",
        title = "JSON input",
        folder = Folder.INPUT,
        help = "Reads JSON from files, a field or a URL. Each field has a JSONPath, such as $.orders[*].id,"
                + " and the n-th match of every path makes the n-th row.")
public record JsonInput(
        @Setting(tag = "IsInFields", label = "Take the source from a field", tab = "Source")
        boolean inField,

        @Setting(tag = "valueField", label = "Source field", kind = Kind.FIELD, appliesIf = "inField", required = true)
        String sourceField,

        @Setting(tag = "IsAFile", label = "It holds a file name", appliesIf = "inField")
        boolean isFile,

        @Setting(tag = "readurl", label = "It holds a URL", appliesIf = "inField")
        boolean isUrl,

        @Setting(tag = "removeSourceField", label = "Remove it from the rows", appliesIf = "inField")
        boolean removesSource,

        @Setting(tag = "", label = "Files", appliesIf = "!inField")
        FileList files,

        @Setting(tag = "fields/field", label = "Fields", tab = "Fields")
        List<PathField> fields,

        @Setting(
                tag = "ignoreMissingPath",
                label = "Ignore missing paths",
                help = "Otherwise a path that finds no value in a document is an error.",
                initial = "Y",
                tab = "Options")
        boolean ignoresMissingPaths,

        @Setting(
                tag = "defaultPathLeafToNull",
                label = "A missing member is null",
                help = "Keeps the values of $..name paths in step when some objects lack the name.",
                absent = "Y")
        boolean leavesAreNull,

        @Setting(tag = "includeNulls", label = "Keep rows that are all null")
        boolean keepsNullRows,

        @Setting(tag = "", label = "Options") DocumentOptions options,

        @Setting(tag = "", label = "File fields", tab = "File fields")
        FileFacts facts)
        implements DocumentStep, DiscoveringPaths {

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>(DocumentStep.super.check());
        if (!leavesAreNull && fields.size() > 1) {
            findings.add(Finding.difference("Kettle can shift values between records that lack members."));
        }
        return findings;
    }

    @Override
    public Operator open(StepContext context, List<Location> listed) {
        List<String> paths = new ArrayList<>();
        for (PathField field : fields) {
            if (field.path().isBlank()) {
                throw new LadleException(
                        "The field '" + field.definition().toField().name() + "' has no path.");
            }
            paths.add(JsonPaths.expand(field.path(), context.variables()));
        }
        JsonPaths.Rules rules = new JsonPaths.Rules(!ignoresMissingPaths, leavesAreNull, keepsNullRows);
        return documents().open(context, listed, "JsonInput001", JsonPaths.parser(paths, rules));
    }

    @Override
    public List<Found> discoverPaths(Environment environment) throws IOException {
        Location file = documents().sample(environment);
        try (InputStream content = file.read()) {
            return JsonSample.propose(content);
        } catch (IOException e) {
            throw new LadleException(file + ": " + LadleException.describe(e), e);
        }
    }

    @Override
    public Documents documents() {
        return new Documents(
                Documents.Origin.of(inField, isFile, isUrl), files, sourceField, removesSource, fields, options, facts);
    }
}
