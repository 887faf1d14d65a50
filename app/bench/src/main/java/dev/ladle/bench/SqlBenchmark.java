package dev.ladle.bench;

import dev.ladle.dataservice.Query;
import dev.ladle.dataservice.QueryEngine;
import dev.ladle.dataservice.QueryOptions;
import dev.ladle.dataservice.source.Catalog;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.PutDataService;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.Variables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Queries on a cached service of a million rows, beside SQLite and DuckDB with the same rows in memory. Planning counts. */
public final class SqlBenchmark {
    private static final int ROUNDS = 21;
    /** A cache lives in a server or a designer, whose code has been compiled. The first time is shown too. */
    private static final int WARMING_ROUNDS = 50;

    private static final int RIVAL_ROUNDS = 5;
    private static final double TARGET_RATIO = 5;
    private static final double AT_ONCE_MILLIS = 50;

    /** Prices are quarters, so that their sums are exact in any order. */
    private static final String ROWS = """
            WITH RECURSIVE n(i) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < 999),
            ids AS (SELECT a.i * 1000 + b.i AS id, (a.i * 1000 + b.i) * 2654435761 % 4294967291 AS h FROM n a, n b)
            SELECT id, 'Region ' || (h % 19), h % 997, 1 + h % 23, (h % 40009) * 0.25,
                CASE h % 5 WHEN 0 THEN 'open' WHEN 1 THEN 'returned' ELSE 'shipped' END FROM ids""";

    private static final String FLOW = """
            <transformation><info><name>bench</name></info>
              <connection><name>db</name><type>SQLITE</type><access>Native</access><database>${DB}</database></connection>
              <step><name>sales</name><type>TableInput</type><connection>db</connection><sql>SELECT * FROM sales</sql>
                <GUI><draw>Y</draw></GUI></step>
              <step><name>endless</name><type>RowGenerator</type><limit>900000000000000</limit>
                <fields><field><name>n</name><type>Integer</type><nullif>1</nullif></field></fields>
                <GUI><draw>Y</draw></GUI></step>
            </transformation>""";

    private record Case(String title, String sql) {}

    private static final List<Case> CASES = List.of(
            new Case("filter, group by text", """
                    SELECT region, COUNT(*), SUM(quantity), SUM(price) FROM sales
                    WHERE status = 'shipped' AND quantity > 5 GROUP BY region ORDER BY region"""),
            new Case("filter, group by number", """
                    SELECT product, SUM(quantity * price), MAX(price) FROM sales
                    WHERE price BETWEEN 100 AND 8000 GROUP BY product ORDER BY product"""),
            new Case("filter that keeps 1%", """
                    SELECT status, COUNT(*) FROM sales WHERE region = 'Region 7' AND quantity < 4 GROUP BY status ORDER BY 1"""),
            new Case("top ten", "SELECT id, price FROM sales ORDER BY price DESC, id LIMIT 10"),
            new Case("join", """
                    SELECT COUNT(*) FROM sales s JOIN (SELECT product, MAX(price) AS top FROM sales GROUP BY product) t
                    ON s.product = t.product AND s.price > t.top - 100"""));

    private SqlBenchmark() {}

    public static void main(String[] args) throws Exception {
        Path file = Files.createTempFile("ladle-bench", ".db");
        boolean met;
        try (Connection sqlite = filled("jdbc:sqlite::memory:");
                Connection duckDb = filled("jdbc:duckdb:")) {
            filled("jdbc:sqlite:" + file).close();
            Transformation flow = Transformation.parse(FLOW);
            for (String step : List.of("sales", "endless")) {
                flow = PutDataService.adding(DataService.of(step, step)).applyTo(flow);
            }
            QueryEngine ladle = new QueryEngine(Catalog.of(flow, Variables.NONE.with("DB", file.toString())));
            double filling = Timing.of(1, () -> rows(ladle, "SELECT COUNT(*) FROM sales"))
                    .first();
            System.out.printf("Loading the planner and filling the cache: %.0f ms%n%n", filling);
            met = compare(ladle, sqlite, duckDb);
            Timing<?> limit = Timing.of(ROUNDS, () -> rows(ladle, "SELECT * FROM endless LIMIT 10"));
            System.out.printf(
                    "%nLIMIT 10 on an endless source: %.1f ms, the first time %.1f ms%n",
                    limit.median(), limit.first());
            met &= limit.median() < AT_ONCE_MILLIS;
        } finally {
            Files.delete(file);
        }
        System.exit(met ? 0 : 1);
    }

    private static boolean compare(QueryEngine ladle, Connection sqlite, Connection duckDb) throws Exception {
        System.out.printf(
                "%-24s %7s %8s %8s %7s %7s %13s%n",
                "Median ms", "Ladle", "(first)", "planning", "SQLite", "DuckDB", "SQLite/Ladle");
        Map<Case, Double> first = new HashMap<>();
        for (Case query : CASES) {
            first.put(
                    query,
                    Timing.of(WARMING_ROUNDS, () -> rows(ladle, query.sql())).first());
        }
        boolean met = true;
        for (Case query : CASES) {
            Timing<List<String>> ours = Timing.of(ROUNDS, () -> rows(ladle, query.sql()));
            Timing<?> planning = Timing.of(ROUNDS, () -> ladle.describe(query.sql(), QueryOptions.DEFAULTS));
            Timing<List<String>> lite = Timing.of(RIVAL_ROUNDS, () -> rows(sqlite, query.sql()));
            Timing<List<String>> duck = Timing.of(RIVAL_ROUNDS, () -> rows(duckDb, query.sql()));
            requireSame(ours.result(), lite.result(), "SQLite");
            requireSame(ours.result(), duck.result(), "DuckDB");
            double ratio = lite.median() / ours.median();
            boolean missed = query.title().startsWith("filter") && ratio < TARGET_RATIO;
            met &= !missed;
            System.out.printf(
                    "%-24s %7.1f %8.1f %8.1f %7.1f %7.1f %12.1fx%s%n",
                    query.title(),
                    ours.median(),
                    first.get(query),
                    planning.median(),
                    lite.median(),
                    duck.median(),
                    ratio,
                    missed ? "  MISSED" : "");
        }
        return met;
    }

    private static void requireSame(List<String> ours, List<String> theirs, String rival) {
        int at = Arrays.mismatch(ours.toArray(), theirs.toArray());
        if (at >= 0) {
            throw new IllegalStateException("From value " + at + " on, Ladle gives "
                    + ours.stream().skip(at).limit(6).toList() + " and " + rival + " "
                    + theirs.stream().skip(at).limit(6).toList());
        }
    }

    private static Connection filled(String url) throws SQLException {
        Connection database = DriverManager.getConnection(url);
        try (Statement statement = database.createStatement()) {
            statement.execute(
                    "CREATE TABLE sales (id INTEGER, region TEXT, product INTEGER, quantity INTEGER, price DOUBLE, status TEXT)");
            statement.execute("INSERT INTO sales " + ROWS);
        }
        return database;
    }

    private static List<String> rows(QueryEngine engine, String sql) {
        List<String> values = new ArrayList<>();
        try (Query query = engine.execute(sql, QueryOptions.DEFAULTS)) {
            for (Batch batch : query) {
                for (int row = 0; row < batch.size(); row++) {
                    batch.row(row).forEach(value -> values.add(String.valueOf(value)));
                }
            }
        }
        return values;
    }

    private static List<String> rows(Connection database, String sql) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Statement statement = database.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            int width = result.getMetaData().getColumnCount();
            while (result.next()) {
                for (int column = 1; column <= width; column++) {
                    values.add(String.valueOf(result.getObject(column)));
                }
            }
        }
        return values;
    }
}
