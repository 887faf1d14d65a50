package dev.ladle.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.ladle.engine.Homes;
import dev.ladle.engine.check.Remark;
import dev.ladle.engine.export.RowsJson;
import dev.ladle.engine.plugin.Plugins;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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

    private final Terminal terminal;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Plugins.installed().buildNothingNew();
        Variables variables = Homes.variables();
        List<FileReport> reports = KettleTree.files(paths).parallelStream()
                .map(file -> FileReport.of(file, variables))
                .toList();
        if (json) {
            printJson(reports);
        } else {
            new MigrationReport(reports).lines().forEach(terminal::print);
        }
        return reports.stream().allMatch(FileReport::runsAsItIs) ? Exit.OK : Exit.FAILED;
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
                writeList(
                        out,
                        "differences",
                        report.differences().stream().map(Remark::toString).toList());
                out.writeEndObject();
            }
            out.writeEndArray();
        }
        terminal.print("");
    }

    private static void writeList(JsonGenerator out, String name, List<String> texts) throws IOException {
        out.writeFieldName(name);
        out.writeArray(texts.toArray(String[]::new), 0, texts.size());
    }
}
