package dev.ladle.steps.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.steps.EngineSetup;
import dev.ladle.steps.Flow;
import dev.ladle.steps.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The steps that change a table by key, on every database. */
@ParameterizedClass
@EnumSource(Product.class)
@Timeout(120)
class EveryDatabaseChangesTest {
    private static final String FIELDS = "id:Integer | name:String";
    private static final String BY_ID = Bench.key("id", "=", "id");
    private static final String VALUES =
            "<value><name>id</name><update>N</update></value><value><name>name</name></value>";
    private static final String FLAGS =
            "<operation_order_field>flag</operation_order_field><order_insert>I</order_insert>"
                    + "<order_update>U</order_update><order_delete>D</order_delete>";

    private final Product product;
    private Bench db;

    EveryDatabaseChangesTest(Product product) {
        this.product = product;
    }

    @BeforeEach
    void createDatabase(@TempDir Path folder) {
        db = new Bench(product.create(folder))
                .sql("CREATE TABLE t (id INT NOT NULL PRIMARY KEY, name VARCHAR(40) NOT NULL)");
    }

    private Flow changing(String type, String table, String inner, String settings) {
        return db.step(
                type, settings + "<commit>100</commit><lookup><table>" + table + "</table>" + inner + "</lookup>");
    }

    private List<String> stored() {
        return db.lines("SELECT * FROM t ORDER BY id");
    }

    private static List<String> lines(Map<Integer, String> rows) {
        return rows.entrySet().stream()
                .map(row -> row.getKey() + " | " + row.getValue())
                .toList();
    }

    @Test
    void insertUpdateEndsAsRowByRowWould() {
        Random random = new Random(6);
        Map<Integer, String> expected = new TreeMap<>();
        List<String> rows = new ArrayList<>(List.of(FIELDS));
        List<String> bad = new ArrayList<>();
        for (int row = 0; row < 400; row++) {
            int id = random.nextInt(150);
            if (row == 130 || row == 170) {
                bad.add(id + " | <null>");
                rows.add(bad.getLast());
            } else {
                expected.put(id, "n" + random.nextInt(3));
                rows.add(id + " | " + expected.get(id));
            }
        }
        assertThat(Bench.rejected(changing("InsertUpdate", "t", BY_ID + VALUES, ""), Table.of(rows)))
                .isEqualTo(bad);
        assertThat(stored()).isEqualTo(lines(expected));
    }

    @Test
    void keysThatOnlyTheDatabaseFindsEqualSeeEachOther() {
        db.sql("CREATE TABLE batched (id INT, name VARCHAR(9)); CREATE TABLE single (id INT, name VARCHAR(9))");
        Table rows = Bench.rows(FIELDS, "1 | e", "2 | E", "3 | é", "4 | <null>", "5 | <null>", "6 | x");
        String inner =
                Bench.key("name", "= ~NULL", "name") + "<value><name>id</name></value><value><name>name</name></value>";
        EngineSetup single = new EngineSetup(1, 1, false);
        assertThat(Bench.run(changing("InsertUpdate", "batched", inner, ""), rows))
                .isEmpty();
        assertThat(Bench.run(changing("InsertUpdate", "single", inner, ""), single, Bench.feeding(rows, single)))
                .isEmpty();
        assertThat(db.lines("SELECT * FROM batched ORDER BY id"))
                .isEqualTo(db.lines("SELECT * FROM single ORDER BY id"))
                .contains("5 | <null>")
                .doesNotContain("4 | <null>");
    }

    @Test
    void aUniqueValueIsFreeOnlyAfterTheRowThatFreesIt() {
        db.sql("CREATE UNIQUE INDEX names ON t (name); INSERT INTO t VALUES (1, 'a'), (2, 'b')");
        assertThat(Bench.rejected(
                        changing("InsertUpdate", "t", BY_ID + VALUES, ""),
                        Bench.rows(FIELDS, "2 | a", "1 | c", "3 | a")))
                .containsExactly("2 | a");
        assertThat(Bench.rejected(
                        changing("InsertUpdate", "t", BY_ID + VALUES, ""), Bench.rows(FIELDS, "2 | d", "4 | b")))
                .isEmpty();
        assertThat(stored()).containsExactly("1 | c", "2 | d", "3 | a", "4 | b");
    }

    @Test
    void anUpdateOfAMissingKeyFailsOrIsFlagged() {
        db.sql("INSERT INTO t VALUES (1, 'a')");
        String inner = BY_ID + "<value><name>name</name></value>";
        assertThat(Bench.run(changing("Update", "t", inner, ""), Bench.rows(FIELDS, "1 | b", "9 | c")))
                .contains("Row 2", "could not be found: [9]");
        assertThat(stored()).containsExactly("1 | a");
        assertThat(Bench.through(
                        changing(
                                "Update",
                                "t",
                                inner,
                                "<error_ignored>Y</error_ignored><ignore_flag_field>found</ignore_flag_field>"),
                        FIELDS,
                        "1 | b",
                        "9 | c",
                        "1 | a"))
                .containsExactly("1 | b | true", "9 | c | false", "1 | a | true");
        assertThat(stored()).containsExactly("1 | a");
    }

    @Test
    void deletesByAnyComparison() {
        db.sql("INSERT INTO t VALUES (1, 'ab'), (2, 'ac'), (3, 'b'), (4, 'c')");
        assertThat(Bench.through(
                        changing("Delete", "t", Bench.key("name", "LIKE", "p"), ""), "p:String", "a%", "c", "z"))
                .hasSize(3);
        assertThat(stored()).containsExactly("3 | b");
    }

    @Test
    void synchronizesInTheOrderOfTheRows() {
        for (String lookup : List.of("Y", "N")) {
            Random random = new Random(7);
            Map<Integer, String> expected = new TreeMap<>();
            List<String> rows = new ArrayList<>(List.of(FIELDS + " | flag:String | tab:String"));
            for (int row = 0; row < 200; row++) {
                int id = random.nextInt(30);
                String flag =
                        expected.containsKey(id) ? List.of("U", "D", "same").get(random.nextInt(3)) : "I";
                if (!flag.equals("same")) {
                    expected.compute(id, (_, _) -> flag.equals("D") ? null : "n" + rows.size());
                }
                rows.add(id + " | n" + rows.size() + " | " + flag + " | t");
            }
            db.sql("DELETE FROM t");
            String settings = FLAGS
                    + "<tablename_in_field>Y</tablename_in_field><tablename_field>tab</tablename_field><perform_lookup>"
                    + lookup + "</perform_lookup>";
            assertThat(Bench.run(changing("SynchronizeAfterMerge", "", BY_ID + VALUES, settings), Table.of(rows)))
                    .isEmpty();
            assertThat(stored()).isEqualTo(lines(expected));
        }
    }

    @Test
    void aCombinationGetsOneKeyHoweverKeysAreMade() {
        for (String method : List.of("tablemax", "autoinc")) {
            db.sql("CREATE TABLE " + method + " (tk " + product.generatedKey
                    + ", id INT, name VARCHAR(9), code BIGINT)");
            String settings = "<table>" + method
                    + "</table><replace>Y</replace><crc>Y</crc><crcfield>code</crcfield><fields>"
                    + "<key><name>id</name><lookup>id</lookup></key><key><name>name</name><lookup>name</lookup></key>"
                    + "<return><name>tk</name><creation_method>" + method + "</creation_method></return></fields>";
            for (int run = 0; run < 2; run++) {
                assertThat(Bench.through(
                                db.step("CombinationLookup", settings),
                                FIELDS,
                                "1 | a",
                                "1 | <null>",
                                "1 | a",
                                "1 | <null>",
                                "2 | a"))
                        .containsExactly("1", "2", "1", "2", "3");
            }
            assertThat(db.lines("SELECT code FROM " + method + " ORDER BY tk")).containsExactly("96", "9", "99");
        }
    }

    @Test
    void aNumberThatIsStoredAsTextIsUnchanged() {
        db.sql("INSERT INTO t VALUES (1, '2')");
        assertThat(Bench.run(
                        changing("InsertUpdate", "t", BY_ID + VALUES, ""),
                        Bench.rows("id:Integer | name:BigNumber", "1 | 2.00")))
                .isEmpty();
        assertThat(stored()).containsExactly("1 | 2");
    }

    @Test
    void aDimensionKeepsItsHistory() {
        String date = product == Product.MARIADB ? "DATETIME(3)" : "TIMESTAMP";
        db.sql("CREATE TABLE dim (tk INT, version INT, since " + date + ", upto " + date
                + ", id INT, city VARCHAR(9), name VARCHAR(9), latest BOOLEAN)");
        String settings = """
                <table>dim</table><fields><key><name>id</name><lookup>id</lookup></key>
                <date><name>at</name><from>since</from><to>upto</to></date>
                <field><name>city</name><lookup>city</lookup><update>Insert</update></field>
                <field><name>name</name><lookup>name</lookup><update>Punch through</update></field>%s
                <return><name>tk</name><version>version</version></return></fields>""";
        String updating = "<update>Y</update>"
                + settings.formatted("<field><lookup>latest</lookup><update>LastVersion</update></field>");
        assertThat(Bench.through(
                        db.step("DimensionLookup", updating),
                        "id:Integer | at:Date | city:String | name:String",
                        "7 | 2020-01-01 | Oslo | A",
                        "7 | 2020-02-01 | Oslo | A",
                        "7 | 2020-06-01 | Lima | A",
                        "7 | 2020-07-01 | Lima | B"))
                .map(line -> line.substring(line.length() - 1))
                .containsExactly("1", "1", "2", "2");
        assertThat(db.lines("SELECT tk, version, city, name, latest FROM dim ORDER BY tk"))
                .containsExactly(
                        "0 | 1 | <null> | <null> | <null>", "1 | 1 | Oslo | B | false", "2 | 2 | Lima | B | true");
        assertThat(Bench.through(
                        db.step("DimensionLookup", "<update>N</update>" + settings.formatted("")),
                        "id:Integer | at:Date",
                        "7 | 2020-05-31",
                        "7 | 2020-06-01",
                        "8 | 2020-06-01"))
                .map(line -> line.split(" \\| ", 3)[2])
                .containsExactly("1 | Oslo | B", "2 | Lima | B", "0 | <null> | <null>");
    }
}
