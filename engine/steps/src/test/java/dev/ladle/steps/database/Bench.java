package dev.ladle.steps.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.database.ConnectionXml;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import dev.ladle.steps.EngineSetup;
import dev.ladle.steps.Flow;
import dev.ladle.steps.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An empty database, known to flows as "db", and short ways to write and run those flows. */
final class Bench {
    static final EngineSetup USUAL = EngineSetup.MATRIX.getFirst();

    private final String xml;
    final DatabaseConnection connection;

    /** The attributes are codes and values in turn. */
    Bench(String tags, String... attributes) {
        StringBuilder coded = new StringBuilder();
        List<String> all =
                new ArrayList<>(List.of("SUPPORTS_BOOLEAN_DATA_TYPE", "Y", "SUPPORTS_TIMESTAMP_DATA_TYPE", "Y"));
        all.addAll(List.of(attributes));
        for (int i = 0; i < all.size(); i += 2) {
            coded.append("<attribute><code>%s</code><attribute>%s</attribute></attribute>"
                    .formatted(all.get(i), all.get(i + 1)));
        }
        xml = "<connection><name>db</name>" + tags + "<attributes>" + coded + "</attributes></connection>";
        connection = ConnectionXml.read(Element.parse(xml));
    }

    Bench sql(String script) {
        connection.execute(Variables.NONE, script);
        return this;
    }

    Flow flow() {
        return new Flow().with(xml);
    }

    static String input(String sql) {
        return "<connection>db</connection><variables_active>Y</variables_active>"
                + Element.of("sql", sql).source();
    }

    /** Further settings come first, and so beat the usual ones. */
    static String output(String table, String settings) {
        return settings + "<connection>db</connection><table>" + table
                + "</table><commit>1000</commit><use_batch>Y</use_batch>";
    }

    /** The step "rows", and a Table output named "write" after it. */
    Flow writing(String table, String settings) {
        return flow().dummies("rows")
                .step("write", "TableOutput", output(table, settings))
                .hops("rows", "write");
    }

    /** The step "rows", and a step named "step" after it. */
    Flow step(String type, String settings) {
        return flow().dummies("rows")
                .step("step", type, settings + "<connection>db</connection>")
                .hops("rows", "step");
    }

    static String key(String column, String comparator, String field) {
        return "<key><field>%s</field><condition>%s</condition><name>%s</name></key>"
                .formatted(column, comparator, field);
    }

    /** What "step" makes of some rows. */
    static List<String> through(Flow flow, String... lines) {
        return outputOf("step", flow, USUAL, feeding(rows(lines), USUAL)).lines();
    }

    /** The rows that "step" sends down an error hop. */
    static List<String> rejected(Flow flow, Table rows) {
        return outputOf("bad", flow.dummies("bad").errorHop("step", "bad", ""), USUAL, feeding(rows, USUAL))
                .lines();
    }

    /** Rows with the ids from 1, and a name each. */
    static Table numbered(int count) {
        return Table.of(Stream.concat(
                        Stream.of("id:Integer | name:String"),
                        IntStream.rangeClosed(1, count).mapToObj(id -> id + " | n" + id))
                .toList());
    }

    static Table rows(String... lines) {
        return Table.of(List.of(lines));
    }

    static RunOptions feeding(Table rows, EngineSetup setup) {
        return RunOptions.defaults().replacing("rows", rows.source(setup.batchSize()));
    }

    /** Gives the run's error, or an empty text. */
    static String run(Flow flow, EngineSetup setup, RunOptions options) {
        return setup.run(flow.plan(), options)
                .failure()
                .map(RunResult.Failure::describe)
                .orElse("");
    }

    static String run(Flow flow, Table rows) {
        return run(flow, USUAL, feeding(rows, USUAL));
    }

    /** The output of a step, in a run that has to succeed. */
    static Table outputOf(String step, Flow flow, EngineSetup setup, RunOptions options) {
        Table seen = new Table();
        assertThat(run(flow, setup, options.tapping(step, Port.OUTPUT, seen))).isEmpty();
        return seen;
    }

    Table read(String sql, Variables variables) {
        return outputOf(
                "read",
                flow().step("read", "TableInput", input(sql)),
                USUAL,
                RunOptions.defaults().variables(variables));
    }

    List<String> lines(String sql) {
        return read(sql, Variables.NONE).lines();
    }

    long count(String table) {
        return Long.parseLong(lines("SELECT count(*) FROM " + table).getFirst());
    }
}
