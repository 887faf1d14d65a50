package dev.ladle.cli;

import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "reference",
        description = "Writes the help on every step and job entry, with those of plugins, as one web page.",
        footer = "%nExample:%n  ladle reference -o reference.html")
final class ReferenceCommand implements Callable<Integer> {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The .html file to write.")
    Path output = Path.of("");

    @Override
    public Integer call() throws IOException {
        Files.writeString(
                output,
                Reference.html(
                        StepTypes.installed().all().stream()
                                .map(StepType::helpPage)
                                .toList(),
                        EntryType.installed().stream().map(EntryType::helpPage).toList()));
        return Exit.OK;
    }
}
