package dev.ladle.jobs.scripting;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.files.FileOperations;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Makes the words that start a program. No argument is ever part of a line that a shell reads. */
final class Commands {
    private static final boolean WINDOWS = File.separatorChar == '\\';

    private Commands() {}

    static List<String> ofFile(String name, Environment environment) {
        return List.of(FileOperations.local(FileOperations.existing(environment.locate(environment.expand(name))))
                .toString());
    }

    /** The script lies in a file that only the user can read, until the entry ends. */
    static List<String> ofScript(String written, EntryContext context) throws IOException {
        if (context.variables().expandToParts(written).stream().anyMatch(Variables.Part::fromQuery)) {
            throw new LadleException(
                    "The script uses a variable whose value came from a query. Pass it as an argument.");
        }
        String script = context.expand(written).replaceAll("\\r\\n?|\\n", System.lineSeparator());
        Path file = Files.createTempFile("ladle-", WINDOWS ? ".bat" : ".sh");
        context.<AutoCloseable>own(() -> Files.deleteIfExists(file));
        Files.writeString(file, script);
        return Stream.concat(interpreter(script), Stream.of(file.toString())).toList();
    }

    static List<String> with(List<String> program, List<String> arguments) {
        // Windows hands the arguments of a batch file to its shell, and no quoting keeps these characters plain.
        if (WINDOWS
                && program.getFirst().matches("(?i).*\\.(bat|cmd)")
                && arguments.stream().anyMatch(argument -> argument.matches("(?s).*[\"%&|<>^\\r\\n].*"))) {
            throw new LadleException("An argument of a batch file cannot hold a line break or any of \" % & | < > ^");
        }
        return Stream.concat(program.stream(), arguments.stream()).toList();
    }

    /** It is named, and not left to the system, because the temporary folder may forbid running files. */
    private static Stream<String> interpreter(String script) {
        if (WINDOWS) {
            return Stream.empty();
        }
        return script.startsWith("#!")
                ? Stream.of(script.lines()
                        .findFirst()
                        .orElseThrow()
                        .substring(2)
                        .strip()
                        .split("\\s+", 2))
                : Stream.of("/bin/sh");
    }
}
