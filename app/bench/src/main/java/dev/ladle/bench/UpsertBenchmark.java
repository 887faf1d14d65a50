package dev.ladle.bench;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;

/**
 * Insert / update of 200,000 rows into PostgreSQL, beside a plain JDBC loop in one transaction. Half of the keys are in
 * the table, with other values. It needs the server that tools/servers starts. The short runs are repeated, since the
 * first is mostly spent loading and compiling.
 */
public final class UpsertBenchmark {
    private static final int ROWS = 200_000;
    private static final int BATCH_ROWS = 4096;
    private static final int ROUNDS = 3;
    private static final double TARGET = 5;
    private static final Instant START = Instant.parse("2026-01-01T00:00:00Z");
    private static final Schema FIELDS = Schema.of(
            Field.of("id", ValueType.INTEGER),
            Field.of("name", ValueType.STRING),
            Field.of("price", ValueType.NUMBER),
            Field.of("seen", ValueType.DATE));
    private static final String FLOW = """
            <transformation><info><name>bench</name></info>
            <connection><name>db</name><type>POSTGRESQL</type><server>127.0.0.1</server><port>%s</port>
              <database>postgres</database><username>postgres</username></connection>
            <order><hop><from>Rows</from><to>Write</to><enabled>Y</enabled></hop>%s</order>
            <step><name>Rows</name><type>Dummy</type></step><step><name>Bad</name><type>Dummy</type></step>
            <step><name>Write</name><type>InsertUpdate</type><connection>db</connection><commit>100</commit>
              <lookup><table>ladle_upsert_bench</table><key><field>id</field><condition>=</condition><name>id</name></key>
              <value><name>id</name><update>N</update></value><value><name>name</name></value>
              <value><name>price</name></value><value><name>seen</name></value></lookup></step>
            <step_error_handling>%s</step_error_handling></transformation>""";
    private static final String HOP = "<hop><from>Write</from><to>Bad</to><enabled>Y</enabled></hop>";
    private static final String HANDLING =
            "<error><source_step>Write</source_step><target_step>Bad</target_step><is_enabled>Y</is_enabled></error>";

    private UpsertBenchmark() {}

    public static void main(String[] args) throws Exception {
        String port = PostgreSql.port();
        boolean met;
        try (Connection server =
                DriverManager.getConnection("jdbc:postgresql://127.0.0.1:" + port + "/postgres", "postgres", "")) {
            List<Timing<String>> rounds = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                rounds.add(measure(server, () -> run(FLOW.formatted(port, "", ""))));
            }
            Timing<String> cold = rounds.getFirst();
            rounds.sort(Comparator.comparingDouble(Timing::first));
            Timing<String> step = rounds.get(ROUNDS / 2);
            Timing<String> handling = measure(server, () -> run(FLOW.formatted(port, HOP, HANDLING)));
            Timing<String> loop = measure(server, () -> loop(server));
            System.out.printf("Row by row: %.0f ms%n", loop.first());
            report("Insert / update, the median", step, loop);
            report("The first time", cold, loop);
            report("With an error hop, which commits each 100 rows apart", handling, loop);
            met = loop.first() >= TARGET * step.first()
                    && step.result().equals(loop.result())
                    && handling.result().equals(loop.result());
        }
        System.exit(met ? 0 : 1);
    }

    private static void report(String way, Timing<String> timing, Timing<String> loop) {
        System.out.printf(
                "%s: %.0f ms, %.1f times as fast, %s table%n",
                way,
                timing.first(),
                loop.first() / timing.first(),
                timing.result().equals(loop.result()) ? "the same" : "ANOTHER");
    }

    /** The result is a digest of the table. */
    private static Timing<String> measure(Connection server, Callable<Integer> work) throws Exception {
        try (Statement sql = server.createStatement()) {
            sql.execute("""
                    DROP TABLE IF EXISTS ladle_upsert_bench;
                    CREATE TABLE ladle_upsert_bench (id BIGINT PRIMARY KEY, name VARCHAR(40), price FLOAT8, seen TIMESTAMP);
                    INSERT INTO ladle_upsert_bench SELECT id, 'old', 0, '2020-01-01' FROM generate_series(0, %d, 2) AS id;
                    ANALYZE ladle_upsert_bench""".formatted(ROWS - 1));
            double millis = Timing.of(1, work).first();
            String digest;
            try (ResultSet all = sql.executeQuery(
                    "SELECT md5(string_agg(CAST(t AS text), '' ORDER BY id)) FROM ladle_upsert_bench t")) {
                digest = all.next() ? all.getString(1) : "";
            }
            sql.execute("DROP TABLE ladle_upsert_bench");
            return new Timing<>(millis, millis, digest);
        }
    }

    /** Each id once, in no order. */
    private static List<Object> row(int number) {
        return List.of(number * 7919L % ROWS, "Item " + number, number % 997 + 0.25, START.plusSeconds(number));
    }

    private static int run(String flow) {
        Operator rows = Operator.inOrder((_, out) -> {
            BatchBuilder batch = new BatchBuilder(FIELDS, BATCH_ROWS);
            for (int number = 0; number < ROWS; number++) {
                if (batch.addRow(row(number)).size() == BATCH_ROWS) {
                    out.emit(batch.build());
                }
            }
            out.emit(batch.build());
        });
        Plan.of(Transformation.parse(flow))
                .start(RunOptions.defaults().replacing("Rows", rows))
                .await()
                .failure()
                .ifPresent(failure -> {
                    throw new IllegalStateException(failure.describe());
                });
        return ROWS;
    }

    private static int loop(Connection server) throws SQLException {
        server.setAutoCommit(false);
        try (PreparedStatement select =
                        server.prepareStatement("SELECT name, price, seen FROM ladle_upsert_bench WHERE id = ?");
                PreparedStatement insert = server.prepareStatement(
                        "INSERT INTO ladle_upsert_bench (name, price, seen, id) VALUES (?, ?, ?, ?)");
                PreparedStatement update = server.prepareStatement(
                        "UPDATE ladle_upsert_bench SET name = ?, price = ?, seen = ? WHERE id = ?")) {
            for (int number = 0; number < ROWS; number++) {
                List<Object> row = row(number);
                select.setLong(1, (Long) row.getFirst());
                PreparedStatement write;
                try (ResultSet found = select.executeQuery()) {
                    write = found.next() ? update : insert;
                }
                write.setString(1, (String) row.get(1));
                write.setDouble(2, (Double) row.get(2));
                write.setTimestamp(3, Timestamp.from((Instant) row.get(3)));
                write.setLong(4, (Long) row.getFirst());
                write.executeUpdate();
            }
        }
        server.commit();
        server.setAutoCommit(true);
        return ROWS;
    }
}
