package dev.ladle.bench;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * Whole runs of {@code ladle run} with and without {@code --cluster}, and from those, where a cluster starts to pay.
 * Arguments: the master, and the number of rows. It exits with 1 if an output differs from the local one.
 */
public final class ClusterBenchmark {
    private static final int FEW_ROWS = 1000;

    // The machines and rates that docs/clusters.md assumes.
    private static final double LOCAL_CORES = 8;
    private static final double CLUSTER_CORES = 64;
    private static final double START_SECONDS = 30;
    private static final double DRIVER_SECONDS_A_GB = 1;

    @SuppressWarnings("InlineFormatString") // Too long to read in its place.
    private static final String FLOW = """
            <transformation><info><name>bench</name>
            <parameters><parameter><name>OUT</name></parameter></parameters></info><order>%s</order>
            <step><name>0</name><type>CsvInput</type><filename>%s</filename><separator>,</separator><header>Y</header>
              <lazy_conversion>N</lazy_conversion><fields>
              <field><name>id</name><type>Integer</type></field><field><name>customer</name><type>Integer</type></field>
              <field><name>day</name><type>Date</type><format>yyyy-MM-dd HH:mm:ss</format></field>
              <field><name>city</name><type>String</type></field><field><name>product</name><type>String</type></field>
              <field><name>quantity</name><type>Integer</type></field><field><name>price</name><type>Number</type></field>
              <field><name>status</name><type>String</type></field><field><name>note</name><type>String</type></field>
            </fields></step>%s</transformation>""";

    private static final String WRITE = """
            <type>TextFileOutput</type><separator>,</separator><header>Y</header>
            <file><name>${OUT}</name><extention>csv</extention></file>""";
    private static final Workload FILTER = new Workload("filter and calculate", List.of("""
            <type>FilterRows</type><compare><condition><leftvalue>status</leftvalue><function>=</function>
            <value><type>String</type><text>shipped</text></value></condition></compare>""", """
            <type>Calculator</type><calculation><field_name>amount</field_name><calc_type>MULTIPLY</calc_type>
            <field_a>price</field_a><field_b>quantity</field_b><value_type>Number</value_type></calculation>"""));
    private static final Workload SORT = new Workload("sort", List.of("""
            <type>SortRows</type><fields><field><name>city</name><ascending>Y</ascending></field>
            <field><name>price</name><ascending>N</ascending></field></fields>"""));
    private static final Workload GROUP = new Workload("group in memory", List.of("""
            <type>MemoryGroupBy</type><group><field><name>customer</name></field></group><fields>
            <field><aggregate>orders</aggregate><subject>id</subject><type>COUNT_ALL</type></field>
            <field><aggregate>total</aggregate><subject>price</subject><type>SUM</type></field></fields>"""));

    /** The steps between reading the orders and writing a file. */
    private record Workload(String name, List<String> steps) {
        String reading(Path orders) {
            StringBuilder hops = new StringBuilder();
            StringBuilder rest = new StringBuilder();
            for (int step = 1; step <= steps.size() + 1; step++) {
                hops.append("<hop><from>" + (step - 1) + "</from><to>" + step + "</to><enabled>Y</enabled></hop>");
                rest.append("<step><name>" + step + "</name>" + (step > steps.size() ? WRITE : steps.get(step - 1))
                        + "</step>");
            }
            return FLOW.formatted(hops, orders, rest);
        }
    }

    private record Seconds(double wall, double processor) {}

    private record Cost(Seconds local, Seconds clustered, long outputBytes) {}

    private final Path folder;
    private final String master;

    private ClusterBenchmark(Path folder, String master) {
        this.folder = folder;
        this.master = master;
    }

    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory("ladle-bench");
        try {
            new ClusterBenchmark(folder, args.length > 0 ? args[0] : "local[2]")
                    .print(args.length > 1 ? Integer.parseInt(args[1]) : 2_000_000);
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private void print(int rows) throws IOException, InterruptedException {
        Path few = orders("few.csv", FEW_ROWS);
        Path many = orders("many.csv", rows);
        double gigabytes = Files.size(many) / 1e9;
        // The first runs build Ladle and its plugin.
        var _ = cost(FILTER, few);
        Cost start = cost(FILTER, few);
        System.out.printf(Locale.ROOT, "%,d rows in %.0f MB%n%n", rows, gigabytes * 1000);
        System.out.printf(
                "| Workload | Local | `%s` | Processor time after start-up, clustered to local |%n|---|---|---|---|%n",
                master);
        System.out.printf(
                Locale.ROOT,
                "| %s, %,d rows | %.1f | %.1f | |%n",
                FILTER.name,
                FEW_ROWS,
                start.local.wall,
                start.clustered.wall);
        StringBuilder onPaper = new StringBuilder(
                "\n| Work | Core-seconds a GB | Saved a GB | The driver's share a GB | Pays from |\n|---|---|---|---|---|\n");
        for (Workload workload : List.of(FILTER, SORT, GROUP)) {
            Cost cost = cost(workload, many);
            double work = cost.local.processor - start.local.processor;
            double factor = (cost.clustered.processor - start.clustered.processor) / work;
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.1f | %.1f | %.1f to 1 |%n",
                    workload.name,
                    cost.local.wall,
                    cost.clustered.wall,
                    factor);
            onPaper.append(breakEven(workload, work / gigabytes, factor, cost.outputBytes / 1e9 / gigabytes));
        }
        System.out.print(onPaper);
    }

    /** The driver scans the input, and fetches and writes the output. */
    private static String breakEven(Workload workload, double coreSeconds, double factor, double outputShare) {
        double saved = coreSeconds * (1 / LOCAL_CORES - factor / CLUSTER_CORES);
        double driver = DRIVER_SECONDS_A_GB * (1 + outputShare);
        return String.format(
                Locale.ROOT,
                "| %s | %.0f | %.1f s | %.1f s | %s |%n",
                workload.name,
                coreSeconds,
                saved,
                driver,
                saved > driver ? Math.round(START_SECONDS / (saved - driver)) + " GB" : "never");
    }

    private Cost cost(Workload workload, Path orders) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("flow.ktr"), workload.reading(orders));
        Seconds local = run("-p", "OUT=local");
        Seconds clustered = run("-p", "OUT=clustered", "--cluster", master);
        if (Files.mismatch(folder.resolve("local.csv"), folder.resolve("clustered.csv")) >= 0) {
            throw new IllegalStateException("The outputs of '" + workload.name + "' differ.");
        }
        return new Cost(local, clustered, Files.size(folder.resolve("local.csv")));
    }

    /** Java cannot ask for the processor time of a process that has ended, so the shell measures. */
    private Seconds run(String... options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                "bash",
                "-c",
                "TIMEFORMAT='%R %U %S'; time \"$0\" run flow.ktr \"$@\" >log 2>&1",
                System.getProperty("ladle.install") + "/ladle"));
        command.addAll(List.of(options));
        Process process = new ProcessBuilder(command).directory(folder.toFile()).start();
        String times = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(Files.readString(folder.resolve("log")));
        }
        double[] seconds = Stream.of(times.strip().replace(',', '.').split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new Seconds(seconds[0], seconds[1] + seconds[2]);
    }

    private Path orders(String name, int rows) throws IOException {
        Random random = new Random(1);
        Path file = folder.resolve(name);
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            out.write("id,customer,day,city,product,quantity,price,status,note\n");
            for (int id = 0; id < rows; id++) {
                out.write(id + "," + random.nextInt(100_000) + ",2026-03-" + (10 + random.nextInt(19)) + " 12:"
                        + (10 + random.nextInt(50)) + ":00,City " + random.nextInt(500) + ",Product "
                        + random.nextInt(2000) + ","
                        + random.nextInt(20) + "," + random.nextInt(1000) + ".25,"
                        + (random.nextBoolean() ? "shipped" : "open")
                        + ",Leave it at the back door\n");
            }
        }
        return file;
    }
}
