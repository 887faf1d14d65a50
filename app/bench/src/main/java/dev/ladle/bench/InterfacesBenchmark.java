package dev.ladle.bench;

import dev.ladle.bench.DesignerSession.Act;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.PutDataService;
import dev.ladle.engine.service.DataService;
import java.io.IOException;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One flow through each of Ladle's interfaces, on a small file and a large one. With {@code designer} as the first
 * argument, it only compares a run in the designer with {@code pan}. A further argument is the command to time, if it is not
 * this checkout's {@code ladle}.
 */
public final class InterfacesBenchmark {
    private static final double MOST_FOR_THE_DESIGNER = 1.10;
    private static final int ROUNDS = 3;
    private static final int WARM_RUNS = 2;
    private static final int SMALL = 100;
    private static final int LARGE = 2_000_000;
    private static final List<Integer> SIZES = List.of(SMALL, LARGE);

    /** The time that a user takes to look, and in which the window's work in the background ends. */
    private static final Duration GLANCE = Duration.ofMillis(400);

    /** The time that a user takes to find a file in a new window. */
    private static final Duration SEARCH = Duration.ofSeconds(3);

    private static final String OPEN = "designer: open";
    private static final String PAN = "pan";
    private static final String FIRST_RUN = "designer: run";
    private static final String LATER_RUN = "designer: run again";
    private static final String UNWATCHED_RUN = "the same JVM, unwatched";
    private static final String ALL_ROWS = "SELECT id, country, qty, price, ordered_at, product FROM orders";

    @SuppressWarnings("InlineFormatString") // Too long to read in its place.
    private static final String WRITE = """
            <step><name>Write</name><type>TextFileOutput</type><separator>,</separator><header>Y</header>
              <file><name>%s</name></file><GUI><xloc>368</xloc><yloc>32</yloc><draw>Y</draw></GUI></step>""";

    @SuppressWarnings("InlineFormatString") // Too long to read in its place.
    private static final String JOB = """
            <job><name>orders</name><entries>
              <entry><name>Start</name><type>SPECIAL</type><start>Y</start><nr>0</nr><draw>Y</draw></entry>
              <entry><name>Run</name><type>TRANS</type><specification_method>filename</specification_method>
                <filename>%s</filename><nr>0</nr><draw>Y</draw></entry></entries>
              <hops><hop><from>Start</from><to>Run</to><enabled>Y</enabled><unconditional>Y</unconditional></hop></hops>
            </job>""";

    private final String ladle;
    private final Scratch scratch;
    private final Map<String, Map<Integer, List<Timing<Object>>>> timings = new LinkedHashMap<>();

    private InterfacesBenchmark(String ladle, Scratch scratch) {
        this.ladle = ladle;
        this.scratch = scratch;
    }

    public static void main(String[] args) throws Exception {
        boolean met;
        try (Scratch scratch = Scratch.create()) {
            List<String> words = new ArrayList<>(List.of(args));
            boolean onlyDesigner = words.remove("designer");
            String ladle = words.isEmpty() ? System.getProperty("ladle.install") + "/ladle" : words.getFirst();
            InterfacesBenchmark benchmark = new InterfacesBenchmark(ladle, scratch);
            // The launcher builds what is stale.
            benchmark.command("--version");
            if (onlyDesigner) {
                benchmark.measureDesignerAndPan();
            } else {
                benchmark.measureAll();
            }
            met = benchmark.judge();
        }
        System.exit(met ? 0 : 1);
    }

    private void measureDesignerAndPan() throws Exception {
        generate(LARGE);
        for (int round = 0; round < ROUNDS; round++) {
            try (OtherJvm designer = startDesigner()) {
                act(OPEN, designer, Act.OPEN, LARGE);
                useRuns(designer, LARGE, 1);
            }
            usePan(LARGE);
        }
    }

    private void measureAll() throws Exception {
        for (int rows : SIZES) {
            generate(rows);
        }
        for (int round = 0; round < ROUNDS; round++) {
            useDesigner();
            for (int rows : SIZES) {
                useCommands(rows);
            }
        }
        for (int rows : SIZES) {
            useClients(rows);
        }
        printTable();
        System.out.println();
    }

    private boolean judge() {
        compare("A warm run with metrics and sniffing, beside one without", LATER_RUN, UNWATCHED_RUN);
        double ratio = compare("A first run in the designer, beside pan", FIRST_RUN, PAN);
        System.out.printf("The target for that is %.2f.%n", MOST_FOR_THE_DESIGNER);
        return ratio <= MOST_FOR_THE_DESIGNER;
    }

    private void generate(int rows) throws Exception {
        Transformation flow = Edit.all(
                        "",
                        List.of(
                                new AddHop("Filter", "Write"),
                                PutDataService.adding(DataService.of("orders", "Filter"))))
                .applyTo(Orders.filtered(Orders.csv(file(rows, "csv"), rows), WRITE.formatted(scratch.file("out"))));
        KettleFiles.save(flow, file(rows, "ktr"));
        Files.writeString(file(rows, "kjb"), JOB.formatted(file(rows, "ktr")));
    }

    private void useDesigner() throws Exception {
        try (OtherJvm designer = startDesigner()) {
            for (int rows : SIZES) {
                act(OPEN, designer, Act.OPEN, rows);
                act("designer: dialog", designer, Act.DIALOG, rows);
                designer.ask(order(Act.CLOSE_DIALOG, rows));
                act("designer: preview", designer, Act.PREVIEW, rows);
                useRuns(designer, rows, rows == LARGE ? WARM_RUNS : 1);
                designer.ask(order(Act.CLOSE, rows));
            }
        }
    }

    /** The start-up cache is the launcher's kind, which the first session makes as it ends. */
    private OtherJvm startDesigner() throws Exception {
        List<String> home = List.of("env", "LADLE_HOME=" + scratch.file("home"));
        List<String> cache =
                List.of("-XX:+AutoCreateSharedArchive", "-XX:SharedArchiveFile=" + scratch.file("designer.jsa"));
        OtherJvm designer = time("designer: start", SMALL, () -> new OtherJvm(home, cache, DesignerSession.class));
        Thread.sleep(SEARCH);
        return designer;
    }

    private void useRuns(OtherJvm designer, int rows, int warmRuns) throws Exception {
        act(FIRST_RUN, designer, Act.RUN, rows);
        for (int run = 0; run < warmRuns; run++) {
            act(LATER_RUN, designer, Act.RUN, rows);
            act(UNWATCHED_RUN, designer, Act.RUN_UNWATCHED, rows);
        }
    }

    private void act(String title, OtherJvm designer, Act act, int rows) throws Exception {
        time(title, rows, () -> designer.ask(order(act, rows)).getFirst());
        Thread.sleep(GLANCE);
    }

    private List<String> order(Act act, int rows) {
        return List.of(act.name(), file(rows, "ktr").toString());
    }

    private void usePan(int rows) throws Exception {
        time(PAN, rows, () -> command("pan", "-file=" + file(rows, "ktr")));
    }

    private void useCommands(int rows) throws Exception {
        String flow = file(rows, "ktr").toString();
        usePan(rows);
        time("kitchen", rows, () -> command("kitchen", "-file=" + file(rows, "kjb")));
        time("sql", rows, () -> command("sql", flow, "SELECT country, SUM(price) FROM orders GROUP BY country"));
    }

    /** Each client has a server of its own, so that its first query fills the cache. */
    private void useClients(int rows) throws Exception {
        Transformation flow = KettleFiles.readTransformation(file(rows, "ktr"));
        try (ServedFlow served = new ServedFlow(flow);
                Connection connection = DriverManager.getConnection(served.jdbcUrl());
                PreparedStatement query = connection.prepareStatement(ALL_ROWS)) {
            for (int round = 0; round < ROUNDS; round++) {
                time("JDBC: all rows", rows, () -> ServedFlow.checksum(query));
            }
        }
        try (ServedFlow served = new ServedFlow(flow);
                HttpClient client = HttpClient.newHttpClient()) {
            for (int round = 0; round < ROUNDS; round++) {
                time("HTTP: all rows as CSV", rows, () -> served.download(client, ALL_ROWS));
            }
        }
    }

    private Process command(String... words) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Stream.concat(Stream.of(ladle), Stream.of(words)).toList())
                .redirectOutput(scratch.file("log").toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        if (process.waitFor() != 0) {
            throw new IOException(words[0] + " failed: " + Files.readString(scratch.file("log")));
        }
        return process;
    }

    /** No run has to replace the output of the one before, which some file systems take long over. */
    @SuppressWarnings("unchecked") // The result is the work's own.
    private <T> T time(String title, int rows, Callable<T> work) throws Exception {
        Timing<Object> timing = Timing.once(work::call);
        timings.computeIfAbsent(title, _ -> new HashMap<>())
                .computeIfAbsent(rows, _ -> new ArrayList<>())
                .add(timing);
        Files.deleteIfExists(scratch.file("out"));
        return (T) timing.result();
    }

    private void printTable() {
        System.out.printf("%-24s %,12d rows %,12d rows%n", "ms: median (first)", SMALL, LARGE);
        timings.forEach((title, bySize) -> System.out.printf(
                "%-24s%s%n",
                title,
                SIZES.stream()
                        .map(bySize::get)
                        .filter(Objects::nonNull)
                        .map(Timing::over)
                        .map(timing -> String.format(Locale.ROOT, "%10.0f (%5.0f)", timing.median(), timing.first()))
                        .collect(Collectors.joining())));
    }

    private double compare(String title, String designer, String other) {
        double ratio = large(designer).median() / large(other).median();
        System.out.printf(
                "%s: %.0f ms and %.0f, or %.2f times as long. The window's threads worked for %.0f ms.%n",
                title, large(designer).median(), large(other).median(), ratio, (Double)
                        large(designer).result());
        return ratio;
    }

    private Timing<Object> large(String title) {
        return Timing.over(timings.getOrDefault(title, Map.of()).getOrDefault(LARGE, List.of()));
    }

    private Path file(int rows, String extension) {
        return scratch.file(rows + "." + extension);
    }
}
