package dev.ladle.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The training run for the JVM's start-up cache: it runs each example through the usual commands, writing to a scratch
 * folder. With an argument it runs queries too.
 */
public final class WarmUp {
    private static final String QUERY = """
            SELECT UPPER(a.region), COUNT(*), SUM(b.n * 1.5) FROM sales a
            JOIN (SELECT region, COUNT(DISTINCT region) AS n FROM sales GROUP BY region) b ON a.region = b.region
            WHERE a.region LIKE '%' AND a.region NOT IN ('', 'x') AND EXISTS (SELECT 1 FROM sales c WHERE c.region = a.region)
            GROUP BY 1 ORDER BY 2 DESC LIMIT 3""";

    private WarmUp() {}

    public static void main(String[] args) throws IOException {
        Path examples = Path.of(System.getProperty("ladle.install"), "examples");
        Path scratch = Files.createTempDirectory("ladle-warm-up");
        System.setProperty("java.io.tmpdir", scratch.toString());
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        Terminal terminal = new Terminal(nowhere, Terminal.ofProcess().err(), false);
        Main.execute(List.of("check", examples.toString(), "--json"), terminal);
        for (Path example : KettleTree.files(List.of(examples))) {
            Main.execute(
                    List.of(example.toString().endsWith(".kjb") ? "kitchen" : "pan", "-file=" + example), terminal);
            Main.execute(
                    List.of(
                            "run",
                            example.toString(),
                            "--capture",
                            scratch.resolve("rows.json").toString()),
                    terminal);
        }
        for (String format : args.length == 0 ? List.<String>of() : List.of("table", "csv", "json")) {
            Main.execute(
                    List.of("sql", examples.resolve("sales-service.ktr").toString(), QUERY, "--format", format),
                    terminal);
        }
        try (Stream<Path> written = Files.walk(scratch)) {
            for (Path file : written.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
        Main.exit(0);
    }
}
