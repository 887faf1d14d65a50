package dev.ladle.bench;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * The peer's file workloads in two warm JVMs, one bound to one core and one to two, which take turns. The argument is a
 * pattern for the workloads. It needs taskset.
 */
public final class CoresBenchmark {
    private static final double TARGET = 1.6;
    private static final int WARM_UP_ROUNDS = 2;
    private static final int ROUNDS = 3;
    private static final int ROWS = 1_000_000;
    private static final int DOCUMENT_ROWS = 200_000;
    private static final List<String> WORKLOADS = List.of(
            "csv-copy",
            "csv-copy-lazy",
            "filter-calc",
            "sort",
            "group-memory",
            "group-sorted",
            "lookup",
            "merge-join",
            "strings",
            "javascript",
            "json-in",
            "xml-in",
            "excel-out",
            "chain");

    private CoresBenchmark() {}

    /** Runs a file with parameters, and answers with milliseconds: of all threads, of the busiest, and of the collector. */
    public static final class Worker {
        private Worker() {}

        public static void main(String[] args) {
            OtherJvm.serve(Worker::run);
        }

        private static List<Double> run(List<String> words) throws IOException {
            Map<String, String> parameters = Map.of("OUT", words.get(1), "IN", words.get(2), "IN2", words.getLast());
            ThreadTimes threads = new ThreadTimes();
            long collected = collectorMillis();
            Plan.of(KettleFiles.readTransformation(Path.of(words.getFirst())))
                    .start(RunOptions.defaults().variables(Homes.variables()).parameters(parameters))
                    .await()
                    .failure()
                    .ifPresent(failure -> {
                        throw new LadleException(failure.describe());
                    });
            var nanos = threads.nanos(_ -> true).summaryStatistics();
            return List.of(nanos.getSum() / 1e6, nanos.getMax() / 1e6, (double) (collectorMillis() - collected));
        }

        private static long collectorMillis() {
            return ManagementFactory.getGarbageCollectorMXBeans().stream()
                    .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                    .sum();
        }
    }

    public static void main(String[] args) throws Exception {
        Path workloads = Path.of(System.getProperty("ladle.install"), "../shared/peer/workloads");
        Pattern wanted = Pattern.compile(args.length > 0 ? args[0] : "");
        boolean met = true;
        try (Scratch scratch = Scratch.create();
                Scratch outputs = Scratch.create();
                OtherJvm one = new OtherJvm(List.of("taskset", "-c", "0"), List.of(), Worker.class);
                OtherJvm two = new OtherJvm(List.of("taskset", "-c", "0,1"), List.of(), Worker.class)) {
            System.out.println("                 one core, ms          two cores, ms");
            System.out.println("workload         time  threads    time  threads  busiest  collector   gain");
            for (String name : WORKLOADS.stream().filter(wanted.asPredicate()).toList()) {
                List<String> order = Stream.concat(
                                Stream.of(workloads.resolve(name + ".ktr"), outputs.file("out")),
                                inputs(name, scratch).stream())
                        .map(Path::toString)
                        .toList();
                met &= compare(name, order, List.of(one, two), outputs);
            }
        }
        System.exit(met ? 0 : 1);
    }

    private static boolean compare(String name, List<String> order, List<OtherJvm> jvms, Scratch outputs)
            throws Exception {
        List<List<Timing<List<Double>>>> rounds = List.of(new ArrayList<>(), new ArrayList<>());
        for (int turn = 0; turn < 2 * (WARM_UP_ROUNDS + ROUNDS); turn++) {
            OtherJvm jvm = jvms.get(turn % 2);
            rounds.get(turn % 2).add(Timing.once(() -> jvm.ask(order)));
            PathUtils.cleanDirectory(outputs.folder());
        }
        Timing<List<Double>> one = warm(rounds.getFirst());
        Timing<List<Double>> two = warm(rounds.getLast());
        double gain = one.median() / two.median();
        System.out.printf(
                "%-14s %6.0f %8.0f %7.0f %8.0f %8.0f %10.0f %6.2f%s%n",
                name,
                one.median(),
                one.result().getFirst(),
                two.median(),
                two.result().get(0),
                two.result().get(1),
                two.result().get(2),
                gain,
                gain < TARGET ? "  missed" : "");
        return gain >= TARGET;
    }

    private static Timing<List<Double>> warm(List<Timing<List<Double>>> rounds) {
        return Timing.over(rounds.subList(WARM_UP_ROUNDS, rounds.size()));
    }

    private static List<Path> inputs(String workload, Scratch scratch) throws IOException {
        Path own = scratch.file(workload);
        return switch (workload) {
            case "json-in" -> List.of(Orders.json(own, DOCUMENT_ROWS));
            case "xml-in" -> List.of(Orders.xml(own, DOCUMENT_ROWS));
            case "excel-out" -> List.of(Orders.csv(own, DOCUMENT_ROWS));
            case "lookup" -> List.of(orders(scratch), Orders.customers(own));
            case "merge-join" -> List.of(orders(scratch), Orders.payments(own, ROWS));
            default -> List.of(orders(scratch));
        };
    }

    private static Path orders(Scratch scratch) throws IOException {
        Path file = scratch.file("orders.csv");
        return Files.exists(file) ? file : Orders.csv(file, ROWS);
    }
}
