package dev.ladle.cli;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.Spelling;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.RunOptions;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The file and the parameters of every command that runs a flow. */
final class FlowArguments {
    @Parameters(index = "0", paramLabel = "FILE", description = "The transformation, a .ktr file.")
    Path file = Path.of("");

    @Option(
            names = {"-p", "--param"},
            paramLabel = "NAME=value",
            description = "Sets a parameter that the file declares.")
    Map<String, String> parameters = new LinkedHashMap<>();

    /** A sentence for each name that the transformation does not declare. */
    static List<String> undeclared(Transformation transformation, Set<String> names) {
        List<String> declared =
                transformation.parameters().stream().map(Parameter::name).toList();
        return names.stream()
                .filter(name -> !declared.contains(name))
                .map(name -> "The transformation declares no parameter '" + name + "'." + Spelling.hint(name, declared))
                .toList();
    }

    Transformation load() {
        Transformation transformation;
        try {
            transformation = KettleFiles.readTransformation(file);
        } catch (LadleException e) {
            throw new Refusal(Exit.CANNOT_LOAD, LadleException.describe(e));
        }
        List<String> undeclared = undeclared(transformation, parameters.keySet());
        if (!undeclared.isEmpty()) {
            throw new Refusal(Exit.USAGE, String.join("\n", undeclared));
        }
        return transformation;
    }

    RunOptions options() {
        return RunOptions.defaults().variables(Homes.variables()).parameters(parameters);
    }
}
