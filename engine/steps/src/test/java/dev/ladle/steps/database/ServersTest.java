package dev.ladle.steps.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.Flow;
import dev.ladle.steps.Table;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.assertj.core.util.Throwables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What only a database server shows. */
@Timeout(120)
class ServersTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "POSTGRESQL, SELECT pg_sleep(600), SELECT count(*) FROM pg_stat_activity WHERE state = 'active' AND query LIKE 'SELECT pg_sleep%'",
        "MARIADB, SELECT sleep(600), SELECT count(*) FROM information_schema.processlist WHERE info LIKE 'SELECT sleep%'"
    })
    void stopCancelsAQuery(Product product, String sleep, String sleepers) throws InterruptedException {
        Bench db = new Bench(product.create(folder));
        Run run =
                db.flow().step("read", "TableInput", Bench.input(sleep)).plan().start(RunOptions.defaults());
        awaitAnswer(db, sleepers, "1");
        run.stop();
        assertThat(run.await().status()).isEqualTo(RunResult.Status.STOPPED);
        awaitAnswer(db, sleepers, "0");
    }

    private static void awaitAnswer(Bench db, String sql, String answer) throws InterruptedException {
        while (!db.lines(sql).contains(answer)) {
            Thread.sleep(20);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB"})
    void stopEndsAConnectThatGetsNoAnswer(Product product) throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.ofLiteral("127.0.0.1"))) {
            Bench db = new Bench("<type>" + product + "</type><server>127.0.0.1</server><port>" + silent.getLocalPort()
                    + "</port><database>x</database>");
            Run run = db.flow()
                    .step("read", "TableInput", Bench.input("SELECT 1"))
                    .plan()
                    .start(RunOptions.defaults());
            try (Socket _ = silent.accept()) {
                run.stop();
                assertThat(run.await().status()).isEqualTo(RunResult.Status.STOPPED);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"POSTGRESQL, 'SELECT generate_series(1, 9000000000)'", "MARIADB, SELECT seq FROM seq_1_to_9000000000"})
    void streamsAResultLargerThanMemory(Product product, String sql) throws InterruptedException {
        CountDownLatch rows = new CountDownLatch(1);
        Run run = new Bench(product.create(folder))
                .flow()
                .step("read", "TableInput", Bench.input(sql))
                .plan()
                .start(RunOptions.defaults().tapping("read", Port.OUTPUT, _ -> rows.countDown()));
        rows.await();
        run.enough("read");
        assertThat(run.await().succeeded()).isTrue();
    }

    @Test
    void aTableThatCannotRollBackGetsNoRowTwice() {
        Bench db = new Bench(Product.MARIADB.create(folder))
                .sql("CREATE TABLE t (id INT UNIQUE, name TEXT) ENGINE=MyISAM");
        Flow flow = db.writing("t", "<ignore_errors>Y</ignore_errors>");
        assertThat(Bench.run(flow, Bench.rows("id:Integer | name:String", "<null> | a", "1 | b", "1 | c", "2 | d")))
                .isEmpty();
        assertThat(db.lines("SELECT name FROM t ORDER BY name")).containsExactly("a", "b", "d");
    }

    @Test
    void aStatementOfManyRowsDoesNotSlipANullPastMariaDb() {
        Bench db = new Bench(Product.MARIADB.create(folder), "SQL_CONNECT", "SET sql_mode = ''")
                .sql("CREATE TABLE t (id INT, name TEXT NOT NULL)");
        for (int count : new int[] {200, 20}) {
            Table rows = Bench.numbered(count);
            rows.rows().set(9, Arrays.asList(10L, null));
            assertThat(Bench.run(db.writing("t", ""), rows)).contains("Row 10");
        }
    }

    @Test
    void followsTheConnectionsRulesForNames() {
        String database = Product.POSTGRESQL.create(folder);
        Bench db = new Bench(database).sql("""
                CREATE SCHEMA sales; CREATE TABLE sales.t (id INT, "Name" TEXT); CREATE TABLE "UP" ("ID" INT, "NAME" TEXT)""");
        Table rows = Bench.rows("ID:Integer | Name:String", "1 | a");
        assertThat(Bench.run(new Bench(database, "PREFERRED_SCHEMA_NAME", "sales").writing("T", ""), rows))
                .isEmpty();
        assertThat(Bench.run(
                        new Bench(database, "QUOTE_ALL_FIELDS", "Y", "FORCE_IDENTIFIERS_TO_UPPERCASE", "Y")
                                .writing("up", ""),
                        rows))
                .isEmpty();
        assertThat(List.of(db.count("sales.t"), db.count("\"UP\""))).containsExactly(1L, 1L);
    }

    @Test
    void passesOptionsAndRunsTheConnectScript() {
        Bench db = new Bench(
                Product.POSTGRESQL.create(folder),
                "EXTRA_OPTION_POSTGRESQL.ApplicationName",
                "nightly",
                "SQL_CONNECT",
                "SET my.a = 'x;y'; SET my.b = 2");
        assertThat(db.lines(
                        "SELECT current_setting('application_name'), current_setting('my.a'), current_setting('my.b')"))
                .containsExactly("nightly | x;y | 2");
    }

    @Test
    void mapsPostgresTypesAsKettleDoes() {
        String sql =
                "SELECT 1::int8 a, 1::numeric b, 1::numeric(9, 2) c, 1::numeric(18) d, 1::numeric(20, 2) e, 1::float8 f, now()::date g, now() h, '{}'::json i";
        assertThat(new Bench(Product.POSTGRESQL.create(folder))
                        .read(sql, Variables.NONE)
                        .header())
                .containsExactly(
                        "a:Integer",
                        "b:BigNumber",
                        "c:Number",
                        "d:Integer",
                        "e:BigNumber",
                        "f:Number",
                        "g:Date",
                        "h:Timestamp",
                        "i:String");
    }

    @Test
    void aRefusedLoginDoesNotShowThePassword() {
        String port = new Bench(Product.MARIADB.create(folder)).connection.port();
        Bench db = new Bench(
                "<type>GENERIC</type>",
                "CUSTOM_DRIVER_CLASS",
                "com.mysql.jdbc.Driver",
                "CUSTOM_URL",
                "jdbc:mysql://127.0.0.1:" + port + "/ladle?user=nobody&amp;password=hunter2");
        assertThatThrownBy(() -> db.connection.test(Variables.NONE))
                .hasMessageContaining("Access denied")
                .satisfies(
                        failure -> assertThat(Throwables.getStackTrace(failure)).doesNotContain("hunter2"));
    }
}
