package dev.ladle.steps.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.steps.EngineSetup;
import dev.ladle.steps.Flow;
import dev.ladle.steps.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** COPY and arrays, which only PostgreSQL is sent. */
@Timeout(120)
class PostgresTest {
    private static final String FIELDS = "id:Integer | s:String | n:Number | big:BigNumber | flag:Boolean"
            + " | on_day:Date:dd/MM/yyyy | at:Timestamp | zoned:Date | bytes:Binary";
    private static final String COLUMNS = " (id INT PRIMARY KEY, s VARCHAR(12), n FLOAT8, big NUMERIC, flag BOOLEAN,"
            + " on_day DATE, at TIMESTAMP, zoned TIMESTAMPTZ, bytes BYTEA)";
    private static final List<String> NAMES = List.of("id", "s", "n", "big", "flag", "on_day", "at", "zoned", "bytes");
    private static final EngineSetup ONE_BY_ONE = new EngineSetup(1, 1, false);

    private Bench db;

    @BeforeEach
    void createDatabase(@TempDir Path folder) {
        db = new Bench(Product.POSTGRESQL.create(folder))
                .sql("CREATE TABLE many" + COLUMNS + "; CREATE TABLE single" + COLUMNS);
    }

    private static Table rows(int seed, int firstId) {
        Random random = new Random(seed);
        List<List<String>> choices = List.of(
                List.of("NULL", "\\N", "a<tab>\"{é},", "<lf>\\.<cr><lf>"),
                List.of("0.1", "-1.0E300", "NaN"),
                List.of("1.50", "-12345678901234567890123"),
                List.of("true", "false"),
                List.of("2020-02-01", "1969-12-31"),
                List.of("2020-03-29 01:30:00.123456", "1900-01-01"),
                List.of("2020-10-25 00:30:00.5"),
                List.of("00ff5c", "27"));
        List<String> lines = new ArrayList<>(List.of(FIELDS));
        for (int id = firstId; id < firstId + 60; id++) {
            StringBuilder line = new StringBuilder().append(id);
            for (List<String> some : choices) {
                line.append(" | ").append(random.nextInt(5) == 0 ? "<null>" : some.get(random.nextInt(some.size())));
            }
            lines.add(line.toString());
        }
        return Table.of(lines);
    }

    private static String each(String template) {
        return String.join("", NAMES.stream().map(template::formatted).toList());
    }

    private Flow upsert(String table) {
        return db.step(
                "InsertUpdate",
                "<commit>0</commit><lookup><table>" + table + "</table>" + Bench.key("id", "=", "id")
                        + each("<value><name>%s</name></value>") + "</lookup>");
    }

    private Flow load(String settings) {
        return db.step(
                "PGBulkLoader",
                settings + "<table>many</table>" + each("<mapping><stream_name>%s</stream_name></mapping>"));
    }

    private void assertSameAsOneByOne(Table rows) {
        assertThat(Bench.run(upsert("single"), ONE_BY_ONE, Bench.feeding(rows, ONE_BY_ONE)))
                .isEmpty();
        assertThat(db.lines("SELECT CAST(many AS text) FROM many ORDER BY id"))
                .isEqualTo(db.lines("SELECT CAST(single AS text) FROM single ORDER BY id"));
    }

    @Test
    void arraysWriteWhatSingleStatementsDo() {
        for (Table rows : List.of(rows(1, 0), rows(2, 30))) {
            assertThat(Bench.run(upsert("many"), rows)).isEmpty();
            assertSameAsOneByOne(rows);
        }
        assertThat(db.lines("SELECT count(DISTINCT CAST(cmin AS text)) FROM many WHERE id >= 30"))
                .as("statements that wrote the second batch")
                .containsExactly("2");
    }

    @Test
    void aBadRowAmongArraysFailsAlone() {
        assertThat(Bench.run(upsert("many"), rows(1, 0))).isEmpty();
        db.sql("ALTER TABLE many ADD CHECK (id NOT IN (40, 70)) NOT VALID");
        assertThat(Bench.rejected(upsert("many"), rows(2, 30)))
                .map(line -> line.substring(0, 2))
                .containsExactly("40", "70");
        assertThat(db.count("many")).isEqualTo(89);
    }

    @Test
    void copyWritesWhatSingleStatementsDo() {
        db.sql("INSERT INTO many (id) VALUES (999)");
        assertThat(Bench.run(load("<load_action>TRUNCATE</load_action>"), rows(3, 0)))
                .isEmpty();
        assertSameAsOneByOne(rows(3, 0));
    }

    @Test
    void aFailedCopyNamesItsRowAndLeavesTheTable() {
        db.sql("INSERT INTO many (id) VALUES (999); ALTER TABLE many ADD CHECK (id <> 6)");
        assertThat(Bench.run(load("<load_action>TRUNCATE</load_action>"), rows(3, 0)))
                .contains("Row 7", "check constraint");
        assertThat(db.lines("SELECT id FROM many")).containsExactly("999");
        assertThat(Bench.rejected(load(""), rows(3, 0))).hasSize(1);
        assertThat(db.count("many")).isEqualTo(60);
    }

    @Test
    void copyCutsDatesAndGoesToAnotherDatabase(@TempDir Path folder) {
        Bench other = new Bench(Product.POSTGRESQL.create(folder));
        Flow flow = other.step("PGBulkLoader", "<dbname_override>" + db.connection.database() + """
                </dbname_override><table>many</table><mapping><stream_name>id</stream_name></mapping>
                <mapping><stream_name>s</stream_name><field_name>t</field_name><date_mask>DATE</date_mask></mapping>""");
        assertThat(Bench.run(flow, Bench.rows("id:Integer | t:Timestamp", "1 | 2020-02-01 12:00:00")))
                .isEmpty();
        assertThat(db.lines("SELECT s FROM many")).containsExactly("2020-02-01");
    }
}
