package dev.ladle.steps.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.Homes;
import dev.ladle.engine.check.Checks;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.EngineSetup;
import dev.ladle.steps.Flow;
import dev.ladle.steps.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class SqliteTest {
    private static final String COUNTING = "WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n %s) ";
    private static final EngineSetup SMALL_BATCHES = new EngineSetup(50, 2, true);

    @TempDir
    Path folder;

    private Bench db;

    @BeforeEach
    void createTables() {
        db = new Bench(Product.SQLITE.create(folder))
                .sql(
                        "CREATE TABLE t (id INTEGER PRIMARY KEY, name TEXT); CREATE TABLE u (id INTEGER PRIMARY KEY, name TEXT)");
    }

    private void fill(int rows) {
        db.sql("INSERT INTO t " + COUNTING.formatted("WHERE id < " + rows) + "SELECT id, 'n' FROM n");
    }

    @Test
    void aFlowRewritesTheTableThatItReadsAndWritesAnother() {
        fill(30_000);
        Flow flow = db.flow()
                .step(
                        "read",
                        "TableInput",
                        Bench.input("SELECT id + 1000000 AS id, name FROM t") + "<distribute>N</distribute>")
                .step("first", "TableOutput", Bench.output("t", "<truncate>Y</truncate><commit>7000</commit>"))
                .step("second", "TableOutput", Bench.output("u", "<commit>9000</commit>"))
                .hops("read", "first")
                .hops("read", "second");
        assertThat(Bench.run(flow, SMALL_BATCHES, RunOptions.defaults())).isEmpty();
        assertThat(db.lines("SELECT count(*), min(id) FROM t NATURAL JOIN u")).containsExactly("30000 | 1000001");
        assertThat(db.lines("PRAGMA journal_mode")).containsExactly("delete");
    }

    @Test
    void aReaderGivesWayToAWriterOutsideItsRun() {
        fill(30_000);
        AtomicBoolean first = new AtomicBoolean(true);
        RunOptions options = RunOptions.defaults().tapping("read", Port.OUTPUT, _ -> {
            if (first.getAndSet(false)) {
                db.sql("DELETE FROM t");
            }
        });
        Flow flow = db.flow().step("read", "TableInput", Bench.input("SELECT * FROM t"));
        assertThat(Bench.outputOf("read", flow, SMALL_BATCHES, options).rows()).hasSize(30_000);
        assertThat(db.count("t")).isZero();
    }

    @Test
    void anotherWritersCommitsLeaveAnAllOrNothingWriterAlone() {
        db.sql("INSERT INTO t VALUES (400, 'taken')");
        Flow flow = db.writing("t", "<commit>0</commit>")
                .step("second", "TableOutput", Bench.output("u", "<commit>1</commit>"))
                .hops("write", "second");
        assertThat(Bench.run(flow, SMALL_BATCHES, Bench.feeding(Bench.numbered(500), SMALL_BATCHES)))
                .contains("Row 400");
        assertThat(db.count("t")).isEqualTo(1);
    }

    @Test
    void goesOnAfterAnErrorThatEndsTheStatement() {
        Flow flow = db.writing("t", "").dummies("bad").errorHop("write", "bad", "");
        assertThat(Bench.run(flow, Bench.rows("id:String", "1", "one", "2"))).isEmpty();
        assertThat(db.lines("SELECT id FROM t")).containsExactly("1", "2");
    }

    @Test
    void theFirstRowDoesNotDecideAColumnsType() {
        Table rows = db.read("SELECT 3 AS n, NULL AS s UNION ALL SELECT 2.5, 'text'", Variables.NONE);
        assertThat(rows.header()).containsExactly("n:Number", "s:String");
        assertThat(rows.lines()).containsExactly("3.0 | <null>", "2.5 | text");
    }

    @Test
    void aLateValueThatDoesNotFitIsAnError() {
        String sql = COUNTING.formatted("WHERE id < 2000") + "SELECT iif(id = 2000, 0.5, id) AS amount FROM n";
        assertThat(Bench.run(
                        db.flow().step("read", "TableInput", Bench.input(sql)), Bench.USUAL, RunOptions.defaults()))
                .contains("'amount' is read as Integer but holds '0.5'");
    }

    @Test
    void readsDatesAndFlagsStoredAsText() {
        db.sql(
                "CREATE TABLE d (day DATE, ok BOOLEAN); INSERT INTO d VALUES ('2024-01-31', 1), ('2024-01-31 10:00:00+02:00', 'N'), (86400000, '')");
        assertThat(db.lines("SELECT * FROM d"))
                .containsExactly("2024-01-31T00:00 | true", "2024-01-31T08:00 | false", "1970-01-02T00:00 | <null>");
    }

    @Test
    void readsAndWritesAFileInUtf16() {
        Bench wide = new Bench(
                        "<type>SQLITE</type><database>" + folder.resolve("wide.db") + "</database>",
                        "SQL_CONNECT",
                        "PRAGMA encoding = 'UTF-16'")
                .sql("CREATE TABLE t (id INTEGER, name TEXT)");
        Table rows = Bench.numbered(1500);
        assertThat(Bench.run(wide.writing("t", ""), rows)).isEmpty();
        assertThat(wide.lines("SELECT * FROM t")).isEqualTo(rows.lines());
    }

    @Test
    void rowsOfASlowQueryArriveAndStopEndsIt() throws InterruptedException {
        CountDownLatch rows = new CountDownLatch(1);
        Flow flow = db.flow()
                .step("read", "TableInput", Bench.input(COUNTING.formatted("") + "SELECT id FROM n WHERE id < 1100"));
        Run run = flow.plan().start(RunOptions.defaults().tapping("read", Port.OUTPUT, _ -> rows.countDown()));
        rows.await();
        run.stop();
        assertThat(run.await().status()).isEqualTo(RunResult.Status.STOPPED);
    }

    @Test
    void aPreviewAndATestChangeNothing() {
        fill(3);
        Flow flow = db.flow().step("read", "TableInput", Bench.input("DELETE FROM t RETURNING id"));
        assertThat(Bench.outputOf(
                                "read", flow, Bench.USUAL, RunOptions.defaults().previewOf("read"))
                        .rows())
                .hasSize(3);
        assertThat(db.count("t")).isEqualTo(3);
        Path missing = folder.resolve("new.db");
        assertThat(new Bench("<type>SQLITE</type><database>" + missing + "</database>").connection.test(Variables.NONE))
                .contains("does not exist yet");
        assertThat(missing).doesNotExist();
    }

    @Test
    void writesTextAsText() {
        RunOptions options = Bench.feeding(
                        Bench.rows("id:String | name:String", "1 | <empty>", "2 | <null>", "3 | é"), Bench.USUAL)
                .variables(Variables.NONE.with("KETTLE_EMPTY_STRING_DIFFERS_FROM_NULL", "Y"));
        assertThat(Bench.run(db.writing("t", ""), Bench.USUAL, options)).isEmpty();
        assertThat(db.lines("SELECT id, quote(name) FROM t")).containsExactly("1 | ''", "2 | NULL", "3 | 'é'");
    }

    @Test
    void findsADriverThatIsAddedToTheDriversFolder() throws IOException {
        DatabaseConnection custom = new Bench(
                        "<type>GENERIC</type>", "CUSTOM_DRIVER_CLASS", "Custom", "CUSTOM_URL", "jdbc:custom")
                .connection;
        assertThatThrownBy(() -> custom.test(Variables.NONE))
                .hasMessageContaining("The JDBC driver Custom is not installed");
        Path source = Files.writeString(folder.resolve("Custom.java"), """
                public class Custom extends org.h2.Driver {
                    public java.sql.Connection connect(String url, java.util.Properties p) throws java.sql.SQLException {
                        return super.connect("jdbc:h2:mem:", p);
                    }
                }""");
        Path jar = Files.createDirectories(Homes.ladle().resolve("drivers")).resolve("custom.jar");
        ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, source.toString());
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", jar.toString(), "-C", folder.toString(), "Custom.class");
        try {
            assertThat(custom.test(Variables.NONE)).startsWith("Connected to H2");
        } finally {
            Files.delete(jar);
        }
    }

    @Test
    void checksReportAConnectionThatLadleLacks() {
        Flow flow = new Bench("<type>PALO</type>").flow().step("read", "TableInput", Bench.input("SELECT 1"));
        assertThat(Checks.of(flow.transformation(), Variables.NONE).unsupported())
                .containsExactly("TableInput: connection type PALO");
    }

    @Test
    void connectsByJndiName() throws IOException {
        fill(2);
        Files.writeString(
                folder.resolve("jdbc.properties"),
                "Shop/driver=org.sqlite.JDBC\nShop/url=jdbc:sqlite:"
                        + folder.resolve("test.db").toUri());
        Bench named = new Bench("<type>GENERIC</type><access>JNDI</access><database>Shop</database>");
        assertThat(named.read("SELECT id FROM t", Variables.NONE.with("KETTLE_JNDI_ROOT", folder.toString()))
                        .lines())
                .containsExactly("1", "2");
    }
}
