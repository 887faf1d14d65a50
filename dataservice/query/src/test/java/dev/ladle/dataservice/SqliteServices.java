package dev.ladle.dataservice;

import dev.ladle.dataservice.source.Catalog;
import dev.ladle.engine.database.ConnectionXml;
import dev.ladle.engine.document.Templates;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.PutDataService;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.QueryPushdown;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A SQLite file, and a transformation that has a data service for each of its tables. */
final class SqliteServices implements AutoCloseable {
    final Connection database;

    private final Path file;

    SqliteServices(Path folder, String... script) throws SQLException {
        file = folder.resolve("services.db");
        database = DriverManager.getConnection("jdbc:sqlite:" + file);
        execute("PRAGMA case_sensitive_like = ON", "PRAGMA synchronous = OFF");
        execute(script);
    }

    void execute(String... script) throws SQLException {
        try (Statement statement = database.createStatement()) {
            for (String sql : script) {
                statement.execute(sql);
            }
        }
    }

    QueryEngine engine(boolean cached, boolean pushed) throws SQLException {
        return new QueryEngine(Catalog.of(transformation(cached, pushed), Variables.NONE));
    }

    Transformation transformation(boolean cached, boolean pushed) throws SQLException {
        Element connection = ConnectionXml.create(ConnectionXml.initial("db")).withText("database", file.toString());
        Transformation flow = Transformation.empty("services");
        flow = flow.withRoot(flow.root().plus(connection, Templates.sectionsAfter("connection")));
        for (String table : firstColumn("SELECT name FROM sqlite_master WHERE type = 'table'")) {
            flow = withStep(
                    flow,
                    table,
                    "TableInput",
                    step -> step.withText("connection", "db")
                            .withText("sql", "SELECT * FROM " + table + (pushed ? " WHERE ${" + table + "}" : ""))
                            .withText("variables_active", "Y"));
            List<QueryPushdown.Mapping> mappings =
                    firstColumn("SELECT name FROM pragma_table_info('" + table + "')").stream()
                            .map(column -> new QueryPushdown.Mapping(column, column))
                            .toList();
            flow = PutDataService.adding(DataService.of(table, table)
                            .withCache(cached ? DataService.Cache.DEFAULT : DataService.Cache.OFF)
                            .withQueryPushdowns(
                                    pushed ? List.of(new QueryPushdown(table, table, true, mappings)) : List.of()))
                    .applyTo(flow);
        }
        return flow;
    }

    static Transformation withStep(Transformation flow, String name, String type, UnaryOperator<Element> settings) {
        return flow.withRoot(
                flow.root().plus(settings.apply(Templates.step(name, type, 0, 0)), Templates.sectionsAfter("step")));
    }

    /** SQLite's own answer. */
    List<List<Object>> rows(String sql) throws SQLException {
        try (Statement statement = database.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            List<List<Object>> rows = new ArrayList<>();
            while (result.next()) {
                List<Object> row = new ArrayList<>();
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(result.getObject(column));
                }
                rows.add(row);
            }
            return rows;
        }
    }

    static List<List<Object>> rows(QueryEngine engine, String sql, QueryOptions options) {
        try (Query query = engine.execute(sql, options)) {
            List<List<Object>> rows = new ArrayList<>();
            query.forEach(batch ->
                    IntStream.range(0, batch.size()).mapToObj(batch::row).forEach(rows::add));
            return rows;
        }
    }

    private List<String> firstColumn(String sql) throws SQLException {
        return rows(sql).stream().map(row -> (String) row.getFirst()).toList();
    }

    @Override
    public void close() throws SQLException {
        database.close();
    }
}
