package dev.ladle.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.Project;
import dev.ladle.engine.cluster.Placement;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.export.RowsJson;
import dev.ladle.engine.plugin.Plugins;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = {
            "Says what share of these files runs as it is, what is missing and where, and which steps can give another result than in Kettle.",
            "It runs nothing and connects to nothing. It exits with 1 if a file does not open, needs something unsupported or has a problem."
        },
        footer = "%nExample:%n  ladle check etl/")
final class CheckCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Files, or folders to search for .ktr and .kjb files.")
    List<Path> paths = List.of();

    @Option(names = "--json", description = "Prints [{file, opens, unsupported, problems, hints, differences}].")
    boolean json;

    @Option(
            names = "--placement",
            description = "Prints instead where each step would run in a clustered run, and why.")
    boolean placement;

    private final Terminal terminal;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Plugins.installed().buildNothingNew();
        Variables variables = Homes.variables();
        if (placement) {
            return printPlacements(variables);
        }
        List<Path> files = KettleTree.files(paths);
        Project project = new Project(files);
        List<FileReport> reports = files.parallelStream()
                .map(file -> FileReport.of(file, variables, project.givenTo(file)))
                .toList();
        if (json) {
            printJson(reports);
        } else {
            new MigrationReport(reports).lines().forEach(terminal::print);
        }
        return reports.stream().allMatch(FileReport::runsAsItIs) ? Exit.OK : Exit.FAILED;
    }

    private int printPlacements(Variables variables) throws IOException {
        if (json) {
            throw new Refusal(Exit.USAGE, "--placement has no JSON form.");
        }
        int code = Exit.OK;
        for (Path file : KettleTree.files(paths)) {
            try {
                if (KettleFiles.read(file) instanceof Transformation transformation) {
                    terminal.print(file.toString());
                    Placement.of(transformation, RunVariables.of(transformation, variables, Map.of()))
                            .describe()
                            .forEach(line -> terminal.print("  " + line));
                }
            } catch (LadleException e) {
                terminal.printError(LadleException.describe(e));
                code = Exit.FAILED;
            }
        }
        return code;
    }

    private void printJson(List<FileReport> reports) throws IOException {
        try (JsonGenerator out = RowsJson.generator(terminal.out()).useDefaultPrettyPrinter()) {
            out.writeStartArray();
            for (FileReport report : reports) {
                out.writeStartObject();
                out.writeStringField("file", report.file().toString());
                out.writeBooleanField("opens", report.opens());
                writeList(out, "unsupported", report.unsupported());
                writeList(out, "problems", report.problems());
                writeList(out, "hints", report.hints());
                writeList(out, "differences", report.differences());
                out.writeEndObject();
            }
            out.writeEndArray();
        }
        terminal.print("");
    }

    private static void writeList(JsonGenerator out, String name, List<?> items) throws IOException {
        out.writeFieldName(name);
        out.writeArray(items.stream().map(Object::toString).toArray(String[]::new), 0, items.size());
    }
}
