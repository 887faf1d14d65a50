package dev.ladle.bench;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.PutDataService;
import dev.ladle.engine.service.DataService;
import java.lang.management.ManagementFactory;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/**
 * A million cached rows through Ladle's driver, beside PostgreSQL's driver on the table that they came from; then many
 * clients at once, for the seconds given as the argument. The server runs in this JVM, on loopback.
 */
public final class JdbcBenchmark {
    private static final int ROUNDS = 7;
    private static final double TARGET_RATIO = 2;
    private static final int CLIENTS = 100;
    private static final int HEAP_SAMPLES = 6;
    private static final long FLAT_MEGABYTES = 32;

    private static final String TABLE = "ladle_bench_sales";
    private static final String ALL = "SELECT * FROM " + TABLE;

    private static final String FILL = "CREATE UNLOGGED TABLE " + TABLE + " " + """
            AS SELECT id, 'Region ' || (h % 19) AS region, h % 997 AS product, CAST(h % 40009 * 0.25 AS FLOAT8) AS price,
                TIMESTAMP '2020-01-01' + h % 100000000 * INTERVAL '1 second' AS sold, 'Customer number ' || h AS customer
            FROM (SELECT i AS id, i * 2654435761 % 4294967291 AS h FROM generate_series(CAST(1 AS BIGINT), 1000000) i) ids""";

    private JdbcBenchmark() {}

    public static void main(String[] args) throws Exception {
        String port = PostgreSql.port();
        Duration load = Duration.ofSeconds(args.length > 0 ? Long.parseLong(args[0]) : 60);
        String postgresql = "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=postgres";

        boolean met;
        execute(postgresql, "DROP TABLE IF EXISTS " + TABLE + ";" + FILL);
        try (ServedFlow served = new ServedFlow(flow(port))) {
            met = streamsFaster(served.jdbcUrl(), postgresql);
            met &= bearsLoad(served.jdbcUrl(), load);
        } finally {
            execute(postgresql, "DROP TABLE " + TABLE);
        }
        System.exit(met ? 0 : 1);
    }

    private static Transformation flow(String postgresqlPort) {
        return PutDataService.adding(DataService.of(TABLE, "read"))
                .applyTo(Transformation.parse("""
            <transformation><info><name>sales</name></info>
              <connection><name>db</name><type>POSTGRESQL</type><access>Native</access><server>127.0.0.1</server>
                <port>%s</port><database>postgres</database><username>postgres</username></connection>
              <step><name>read</name><type>TableInput</type><connection>db</connection><sql>%s</sql>
                <GUI><draw>Y</draw></GUI></step>
            </transformation>""".formatted(postgresqlPort, ALL)));
    }

    private static boolean streamsFaster(String ladle, String postgresql) throws Exception {
        Timing<Long> ours = reading("Ladle; the first run fills the cache", ladle, 0);
        List<Timing<Long>> rivals = List.of(
                reading("PostgreSQL, all at once", postgresql, 0),
                reading("PostgreSQL, 10,000 at a time", postgresql, 10_000),
                reading("PostgreSQL, 10,000 at a time, binary", postgresql + "&prepareThreshold=-1", 10_000));
        if (rivals.stream().anyMatch(rival -> !rival.result().equals(ours.result()))) {
            throw new IllegalStateException("The two servers gave different rows.");
        }
        double ratio = rivals.stream().mapToDouble(Timing::median).min().orElseThrow() / ours.median();
        System.out.printf("%.1f times as fast as PostgreSQL's best; the target is %.0f%n%n", ratio, TARGET_RATIO);
        return ratio >= TARGET_RATIO;
    }

    private static Timing<Long> reading(String title, String url, int fetchSize) throws Exception {
        try (Connection connection = DriverManager.getConnection(url);
                PreparedStatement query = connection.prepareStatement(ALL)) {
            connection.setAutoCommit(false);
            query.setFetchSize(fetchSize);
            Timing<Long> timing = Timing.of(ROUNDS, () -> ServedFlow.checksum(query));
            System.out.printf("%-40s %6.0f ms (the first run %.0f)%n", title, timing.median(), timing.first());
            return timing;
        }
    }

    /** The heap is measured after each part of the time, when the clients are between queries. */
    private static boolean bearsLoad(String url, Duration time) throws Exception {
        long queries = 0;
        List<Long> megabytes = new ArrayList<>();
        long started = System.nanoTime();
        try (ExecutorService threads = Executors.newFixedThreadPool(CLIENTS)) {
            for (int part = 1; part <= HEAP_SAMPLES; part++) {
                long until = started + time.toNanos() * part / HEAP_SAMPLES;
                List<Callable<Integer>> clients = IntStream.range(0, CLIENTS)
                        .<Callable<Integer>>mapToObj(client -> () -> querying(url, client, until))
                        .toList();
                for (Future<Integer> client : threads.invokeAll(clients)) {
                    queries += client.get();
                }
                ManagementFactory.getMemoryMXBean().gc();
                megabytes.add(
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
            }
        }
        System.out.printf(
                "%d clients: %d queries in %.0f s, with no error. Live heap in MB: %s%n",
                CLIENTS, queries, (System.nanoTime() - started) / 1e9, megabytes);
        return megabytes.getLast() - megabytes.getFirst() <= FLAT_MEGABYTES;
    }

    /** Asks for ranges of rows and checks each answer. Returns how many. */
    private static int querying(String url, int client, long until) throws SQLException {
        int count = 0;
        try (Connection connection = DriverManager.getConnection(url);
                PreparedStatement query = connection.prepareStatement(ALL + " WHERE id > ? AND id <= ?")) {
            do {
                long from = (client * 7919L + count * 104_729L) % 999_000;
                query.setLong(1, from);
                query.setLong(2, from + 1000);
                long sum = 0;
                try (ResultSet rows = query.executeQuery()) {
                    while (rows.next()) {
                        sum += rows.getLong(1) - from;
                    }
                }
                if (sum != 1000 * 1001 / 2) {
                    throw new IllegalStateException("The rows after " + from + " are wrong.");
                }
                count++;
            } while (System.nanoTime() < until);
        }
        return count;
    }

    private static void execute(String url, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
