package dev.ladle.steps.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.database.Catalog;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.database.TableDefinition;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.EngineSetup;
import dev.ladle.steps.Flow;
import dev.ladle.steps.Table;
import dev.ladle.steps.input.TableInput;
import dev.ladle.steps.output.TableOutput;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What the database steps do in the same way on every database. */
@ParameterizedClass
@EnumSource(Product.class)
@Timeout(120)
class EveryDatabaseTest {
    private static final String TRUNCATE = "<truncate>Y</truncate>";

    private final Product product;
    private Bench db;

    EveryDatabaseTest(Product product) {
        this.product = product;
    }

    @BeforeEach
    void createDatabase(@TempDir Path folder) {
        db = new Bench(product.create(folder)).sql("CREATE TABLE t (id INT NOT NULL PRIMARY KEY, name VARCHAR(40))");
    }

    @Test
    void describesItself() {
        assertThat(db.connection.test(Variables.NONE)).startsWith("Connected to ");
        assertThat(db.connection.tables(Variables.NONE, "").toString()).isEqualToIgnoringCase("[t]");
        assertThat(db.connection.columns(Variables.NONE, "", "t").toString()).isEqualToIgnoringCase("[id, name]");
        Environment environment = Environment.of(db.flow().transformation(), Variables.NONE);
        assertThat(new TableInput("db", "SELECT * FROM t WHERE id = ?", false, "", "", false)
                        .discover(environment)
                        .fields())
                .extracting(Field::type)
                .containsExactly(ValueType.INTEGER, ValueType.STRING);
    }

    @Test
    void valuesSurviveATableMadeForThem() {
        Table rows = Bench.rows(
                "i:Integer | order:Number | big:BigNumber | a \"b\":String | ok:Boolean | day:Date | at:Timestamp | raw:Binary",
                "9007199254740993 | 0.1 | 12.25 | Zürich 東京 ' | Y | 1969-12-31 | 2020-01-31 10:11:12.345 | ff00",
                "0 | 0 | 0 | x | N | 2020-02-29 01:02:03 | 1970-01-01 | fe",
                "<null> | <null> | <null> | <null> | <null> | <null> | <null> | <null>");
        Transformation flow = db.writing("typed", "").transformation();
        Environment environment = Environment.of(flow, Variables.NONE);
        TableOutput output =
                Binding.read(TableOutput.class, flow.requireStep("write").element());
        DatabaseConnection connection = Connections.of(environment).require(output.connection());
        for (Schema fields : List.of(rows.schema().select(new int[] {0, 1}), rows.schema())) {
            String script;
            try (Database database = Database.forLooking(connection, Variables.NONE)) {
                script = TableDefinition.changes(database, output.neededTable(environment, fields));
            }
            // Only now, since the look holds a lock on the table.
            connection.execute(Variables.NONE, script);
        }
        assertThat(Bench.run(db.writing("typed", ""), rows)).isEmpty();
        assertThat(db.lines("SELECT * FROM typed"))
                .map(line -> line.replace("0.0 |", "0 |"))
                .containsExactlyInAnyOrderElementsOf(rows.lines().stream()
                        .map(line -> line.replace("0.0 |", "0 |"))
                        .toList());
        try (Database database = Database.forLooking(connection, Variables.NONE)) {
            assertThat(TableDefinition.changes(database, output.neededTable(environment, rows.schema())))
                    .isEmpty();
            Catalog catalog = new Catalog(database);
            Catalog.Table table = new Catalog.Table(
                    "",
                    database.tables("").stream()
                            .filter("typed"::equalsIgnoreCase)
                            .findFirst()
                            .orElseThrow());
            assertThat(catalog.schemas()).doesNotContainNull();
            assertThat(catalog.columns(table)).hasSize(rows.schema().size());
            assertThat(catalog.firstRows(table, 2).size()).isEqualTo(2);
            assertThat(catalog.count(table)).isEqualTo(rows.lines().size());
        }
    }

    @Test
    void rowsComeBackAsTheyWereWritten() {
        Table rows = Bench.numbered(300);
        for (EngineSetup setup : EngineSetup.MATRIX) {
            assertThat(Bench.outputOf(
                                    "write",
                                    db.writing("t", TRUNCATE + "<commit>170</commit>"),
                                    setup,
                                    Bench.feeding(rows, setup))
                            .lines())
                    .isEqualTo(rows.lines());
            Flow reading = db.flow().step("read", "TableInput", Bench.input("SELECT * FROM t ORDER BY id"));
            assertThat(Bench.outputOf("read", reading, setup, RunOptions.defaults())
                            .lines())
                    .isEqualTo(rows.lines());
        }
    }

    @Test
    void onlyTheRowsAtFaultGoDownTheErrorHop() {
        Table rows = Bench.rows(
                "id:Integer | name:String", "1 | a", "1 | again", "2 | b", "<null> | none", "3 | c", "2 | again");
        for (EngineSetup setup : EngineSetup.MATRIX) {
            Flow flow = db.writing("t", TRUNCATE + "<commit>4</commit>")
                    .dummies("bad")
                    .errorHop("write", "bad", "<codes_valuename>code</codes_valuename>");
            assertThat(Bench.outputOf("bad", flow, setup, Bench.feeding(rows, setup))
                            .lines())
                    .containsExactly("1 | again | TOP001", "<null> | none | TOP001", "2 | again | TOP001");
            assertThat(db.lines("SELECT * FROM t ORDER BY id")).containsExactly("1 | a", "2 | b", "3 | c");
        }
    }

    @Test
    void aFailureNamesItsRowAndKeepsWhatWasCommitted() {
        for (EngineSetup setup : List.of(Bench.USUAL, new EngineSetup(7, 1, true))) {
            db.sql("DELETE FROM t; INSERT INTO t VALUES (257, 'taken')");
            assertThat(Bench.run(
                            db.writing("t", "<commit>100</commit>"), setup, Bench.feeding(Bench.numbered(500), setup)))
                    .contains("Row 257: Cannot insert into");
            assertThat(db.count("t")).isEqualTo(201);
        }
    }

    @Test
    void ignoredRowsGoOn() {
        db.sql("INSERT INTO t VALUES (2, 'taken')");
        Flow flow = db.writing("t", "<ignore_errors>Y</ignore_errors>");
        assertThat(Bench.outputOf("write", flow, Bench.USUAL, Bench.feeding(Bench.numbered(3), Bench.USUAL))
                        .rows())
                .hasSize(3);
        assertThat(db.lines("SELECT name FROM t ORDER BY id")).containsExactly("n1", "taken", "n3");
    }

    @Test
    void aTransactionalRunWritesAllOrNothing() {
        db.sql(
                "CREATE TABLE u (id INT PRIMARY KEY, name VARCHAR(40)); INSERT INTO u VALUES (50, 'taken'); INSERT INTO t VALUES (0, 'old')");
        Flow flow = db.writing("t", TRUNCATE + "<commit>1</commit>")
                .step("second", "TableOutput", Bench.output("u", "<commit>1</commit>"))
                .hops("write", "second")
                .info("<unique_connections>Y</unique_connections>");
        assertThat(Bench.run(flow, Bench.numbered(60))).contains("Row 50");
        assertThat(List.of(db.lines("SELECT name FROM t"), db.lines("SELECT name FROM u")))
                .containsExactly(List.of("old"), List.of("taken"));
        assertThat(Bench.run(flow, Bench.numbered(40))).isEmpty();
        assertThat(List.of(db.count("t"), db.count("u"))).containsExactly(40L, 41L);
    }

    @Test
    void aQueryOnASharedConnectionDoesNotSeeTheRowsWrittenFromIt() {
        Bench.run(db.writing("t", ""), Bench.numbered(300));
        Flow flow = db.flow()
                .step("read", "TableInput", Bench.input("SELECT id + 1000 AS id, name FROM t"))
                .step("write", "TableOutput", Bench.output("t", ""))
                .hops("read", "write")
                .info("<unique_connections>Y</unique_connections>");
        assertThat(Bench.run(flow, new EngineSetup(3, 1, true), RunOptions.defaults()))
                .isEmpty();
        assertThat(db.count("t")).isEqualTo(600);
    }

    @Test
    void copiesEmptyTheTableOnce() {
        db.sql("INSERT INTO t VALUES (1, 'old')");
        assertThat(Bench.run(db.writing("t", TRUNCATE + "<copies>3</copies><commit>10</commit>"), Bench.numbered(100)))
                .isEmpty();
        assertThat(db.count("t")).isEqualTo(100);
    }

    @Test
    void returnsGeneratedKeys() {
        db.sql("CREATE TABLE k (label VARCHAR(9), id " + product.generatedKey + ")");
        Flow flow = db.writing("k", """
                <return_keys>Y</return_keys><return_field>key</return_field><specify_fields>Y</specify_fields>
                <fields><field><column_name>label</column_name><stream_name>name</stream_name></field></fields>""");
        assertThat(Bench.outputOf("write", flow, Bench.USUAL, Bench.feeding(Bench.numbered(2), Bench.USUAL))
                        .lines())
                .containsExactly("1 | n1 | 1", "2 | n2 | 2");
    }

    @Test
    void aTableNameFromARowIsOnlyAName() {
        String odd = "x\"`]; DELETE FROM t --";
        String quoted;
        try (Database database = Database.open(db.connection, Variables.NONE)) {
            quoted = database.dialect().quote(odd);
        }
        db.sql("CREATE TABLE " + quoted + " (id INT)");
        Flow flow = db.writing("", "<tablename_in_field>Y</tablename_in_field><tablename_field>to</tablename_field>");
        assertThat(Bench.run(flow, Bench.rows("id:Integer | to:String", "1 | t", "2 | " + odd, "3 | t")))
                .isEmpty();
        assertThat(List.of(db.count("t"), db.count(quoted))).containsExactly(2L, 1L);
        assertThat(Bench.run(flow, Bench.rows("id:Integer | to:String", "4 | t", "5 | <null>")))
                .contains("Row 2, field 'to'");
    }

    @Test
    void partitionsByMonthOrDay() {
        for (String table : List.of("p_202401", "p_202402", "p_20240131")) {
            db.sql("CREATE TABLE " + table + " (sold TIMESTAMP)");
        }
        String by =
                "<partitioning_enabled>Y</partitioning_enabled><partitioning_field>sold</partitioning_field><partitioning_monthly>Y</partitioning_monthly>";
        assertThat(Bench.run(db.writing("p", by), Bench.rows("sold:Date", "2024-01-31", "2024-02-01", "2024-01-02")))
                .isEmpty();
        assertThat(Bench.run(
                        db.writing("p", by + "<partitioning_daily>Y</partitioning_daily>"),
                        Bench.rows("sold:Date", "2024-01-31")))
                .isEmpty();
        assertThat(List.of(db.count("p_202401"), db.count("p_202402"), db.count("p_20240131")))
                .containsExactly(2L, 1L, 1L);
    }

    @Test
    void aMissingTableFailsTheStepEvenWithAnErrorHop() {
        assertThat(Bench.run(db.writing("nowhere", "").dummies("bad").errorHop("write", "bad", ""), Bench.numbered(2)))
                .containsIgnoringCase("nowhere");
    }

    @Test
    void runsAQueryForEachRowWithALimit() {
        Bench.run(db.writing("t", ""), Bench.numbered(9));
        Flow flow = db.flow()
                .dummies("rows")
                .step(
                        "read",
                        "TableInput",
                        Bench.input("SELECT name FROM t WHERE id > ? ORDER BY id")
                                + "<lookup>rows</lookup><execute_each_row>Y</execute_each_row><limit>2</limit>")
                .hops("rows", "read");
        for (EngineSetup setup : EngineSetup.MATRIX) {
            assertThat(Bench.outputOf(
                                    "read",
                                    flow,
                                    setup,
                                    Bench.feeding(Bench.rows("least:Integer", "9", "1", "8"), setup))
                            .lines())
                    .containsExactly("n2", "n3", "n9");
        }
    }

    @Test
    void valuesFromAQueryStayValues() {
        db.sql("INSERT INTO t VALUES (1, 'it''s'), (2, 'other')");
        Variables values = Variables.NONE.withQueryValues(
                Map.of("PART", "t's", "ID", "2", "HALF", "1.5", "ODD", "x' OR 'a' = 'a"));
        assertThat(db.read("SELECT id FROM t WHERE name LIKE '%${PART}%'", values)
                        .lines())
                .containsExactly("1");
        assertThat(db.read(
                                "SELECT id FROM t WHERE id = ${ID} AND id = '${ID}'"
                                        .replace(product == Product.DERBY ? "'" : "~", ""),
                                values)
                        .lines())
                .containsExactly("2");
        assertThat(db.read("SELECT id FROM t WHERE id * 1.0 > ${HALF}", values).lines())
                .containsExactly("2");
        assertThat(db.read("SELECT id FROM t WHERE name = '${ODD}'", values).lines())
                .isEmpty();
    }

    @Test
    void drawsFromASequence() {
        Flow flow = db.flow()
                .dummies("rows")
                .step(
                        "number",
                        "Sequence",
                        "<valuename>n</valuename><use_database>Y</use_database><connection>db</connection><seqname>s</seqname>")
                .hops("rows", "number");
        if (product == Product.SQLITE) {
            assertThat(Bench.run(flow, Bench.numbered(1))).contains("SQLite has no sequences");
            return;
        }
        db.sql("CREATE SEQUENCE s START WITH 10 INCREMENT BY 5");
        RunOptions options = Bench.feeding(Bench.numbered(2), Bench.USUAL);
        assertThat(Bench.outputOf("number", flow, Bench.USUAL, options.previewOf("number"))
                        .lines())
                .containsExactly("1 | n1 | 1", "2 | n2 | 2");
        assertThat(Bench.outputOf("number", flow, Bench.USUAL, options).lines())
                .containsExactly("1 | n1 | 10", "2 | n2 | 15");
    }
}
