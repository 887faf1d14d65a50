package dev.ladle.cli;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.RunOptions;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The file and the parameters of every command that runs a flow. */
final class FlowArguments {
    @Parameters(index = "0", paramLabel = "FILE", description = "A .ktr or .kjb file.")
    Path file = Path.of("");

    @Option(
            names = {"-p", "--param"},
            paramLabel = "NAME=value",
            description = "Sets a parameter that the file declares.")
    Map<String, String> parameters = new LinkedHashMap<>();

    Transformation loadTransformation() {
        if (load() instanceof Transformation transformation) {
            return transformation;
        }
        throw new Refusal(Exit.CANNOT_LOAD, file + " is a job, not a transformation.");
    }

    Document load() {
        Document document;
        try {
            document = KettleFiles.read(file);
        } catch (LadleException e) {
            throw new Refusal(Exit.CANNOT_LOAD, LadleException.describe(e));
        }
        List<String> undeclared = Parameter.undeclared(document, parameters.keySet());
        if (!undeclared.isEmpty()) {
            throw new Refusal(Exit.USAGE, String.join("\n", undeclared));
        }
        return document;
    }

    RunOptions options() {
        return RunOptions.defaults().variables(Homes.variables()).parameters(parameters);
    }
}
