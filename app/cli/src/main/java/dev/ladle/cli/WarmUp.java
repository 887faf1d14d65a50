package dev.ladle.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The training run for the JVM's start-up cache: it runs each example through the usual commands, writing to a scratch folder. */
public final class WarmUp {
    private WarmUp() {}

    public static void main(String[] args) throws IOException {
        Path examples = Path.of(System.getProperty("ladle.install"), "examples");
        Path scratch = Files.createTempDirectory("ladle-warm-up");
        System.setProperty("java.io.tmpdir", scratch.toString());
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        Terminal terminal = new Terminal(nowhere, Terminal.ofProcess().err(), false);
        Main.execute(List.of("check", examples.toString(), "--json"), terminal);
        for (Path example : KettleTree.files(List.of(examples))) {
            Main.execute(List.of("pan", "-file=" + example), terminal);
            Main.execute(
                    List.of(
                            "run",
                            example.toString(),
                            "--capture",
                            scratch.resolve("rows.json").toString()),
                    terminal);
        }
        try (Stream<Path> written = Files.walk(scratch)) {
            for (Path file : written.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
