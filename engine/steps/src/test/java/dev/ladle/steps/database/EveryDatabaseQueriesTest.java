package dev.ladle.steps.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.steps.EngineSetup;
import dev.ladle.steps.Flow;
import dev.ladle.steps.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The steps that look rows up and run SQL, on every database. */
@ParameterizedClass
@EnumSource(Product.class)
@Timeout(120)
class EveryDatabaseQueriesTest {
    private static final String ITEM = "<value><name>item</name><default>none</default><type>String</type></value>";
    private static final String LOAD_ALL = "<cache>Y</cache><cache_load_all>Y</cache_load_all>";

    private final Product product;
    private Bench db;

    EveryDatabaseQueriesTest(Product product) {
        this.product = product;
    }

    @BeforeEach
    void createDatabase(@TempDir Path folder) {
        db = new Bench(product.create(folder)).sql("""
                CREATE TABLE stock (id INT NOT NULL PRIMARY KEY, item VARCHAR(20), qty INT);
                INSERT INTO stock VALUES (1, 'washer', NULL), (2, 'bolt', 10), (3, 'nut', 20), (4, 'pin', 20)""");
    }

    private Flow lookup(String settings, String inner) {
        return db.step("DBLookup", settings + "<lookup><table>stock</table>" + inner + ITEM + "</lookup>");
    }

    @Test
    void aNullPassesNoComparisonWithAllDataLoaded() {
        Flow flow = lookup(LOAD_ALL, Bench.key("qty", "&lt;=", "n") + "<orderby>id</orderby>");
        assertThat(Bench.through(flow, "n:Integer", "10", "5")).containsExactly("10 | bolt", "5 | none");
    }

    @Test
    void everyCacheFindsTheSameRows() {
        List<String> items = List.of("none", "washer", "bolt", "nut", "pin", "none");
        List<String> lines = new ArrayList<>(List.of("n:String"));
        IntStream.range(0, 100).forEach(row -> lines.add("" + row % 6));
        for (String cache : List.of("", "<cache>Y</cache>", "<cache>Y</cache><cache_size>2</cache_size>", LOAD_ALL)) {
            for (EngineSetup setup : List.of(Bench.USUAL, new EngineSetup(7, 1, false))) {
                assertThat(Bench.outputOf(
                                        "step",
                                        lookup(cache, Bench.key("id", "=", "n")),
                                        setup,
                                        Bench.feeding(Table.of(lines), setup))
                                .lines())
                        .isEqualTo(IntStream.range(0, 100)
                                .mapToObj(row -> row % 6 + " | " + items.get(row % 6))
                                .toList());
            }
        }
    }

    @Test
    void missesBadKeysAndSeveralMatchesGoDownTheErrorHop() {
        Flow flow = lookup("", Bench.key("qty", "=", "n") + "<fail_on_multiple>Y</fail_on_multiple>");
        assertThat(Bench.rejected(flow, Bench.rows("n:String", "10", "20", "x", "30")))
                .containsExactly("20", "x", "30");
    }

    @Test
    void aJoinKeepsTheOrderOfRowsWithAndWithoutMatches() {
        Flow flow = db.step(
                "DBJoin",
                "<sql>SELECT item, qty + 1 AS more FROM stock WHERE qty = ? ORDER BY id</sql><outer_join>Y</outer_join>"
                        + "<parameter><field><name>n</name></field></parameter>");
        assertThat(Bench.through(flow, "n:Integer", "5", "20", "6", "10"))
                .containsExactly(
                        "5 | <null> | <null>",
                        "20 | nut | 21",
                        "20 | pin | 21",
                        "6 | <null> | <null>",
                        "10 | bolt | 11");
    }

    @Test
    void aDynamicQueryThatFailsSpoilsNoOther() {
        String settings =
                "<sql>SELECT item FROM stock</sql><sql_fieldname>q</sql_fieldname><query_only_on_change>Y</query_only_on_change>";
        String good = "SELECT item FROM stock WHERE id = 2";
        String[] rows = {"q:String", good, good, "SELECT item FROM nowhere", good, "SELECT id, item FROM stock"};
        assertThat(Bench.rejected(db.step("DynamicSQLRow", settings), Bench.rows(rows)))
                .containsExactly(rows[3], rows[5]);
        assertThat(Bench.through(
                        db.step("DynamicSQLRow", settings).dummies("bad").errorHop("step", "bad", ""), rows))
                .containsExactly(good + " | bolt", good + " | bolt", good + " | bolt");
    }

    @Test
    void tablesAndColumnsExistOrNot() {
        String result = "<tablenamefield>t</tablenamefield><resultfieldname>there</resultfieldname>";
        assertThat(Bench.through(
                        db.step("TableExists", result), "t:String", "nowhere", "stock", "stock; DROP TABLE stock"))
                .containsExactly("nowhere | false", "stock | true", "stock; DROP TABLE stock | false");
        assertThat(Bench.through(
                        db.step(
                                "ColumnExists",
                                result
                                        + "<istablenameInfield>Y</istablenameInfield><columnnamefield>c</columnnamefield>"),
                        "t:String | c:String",
                        "nowhere | id",
                        "stock | qty",
                        "stock | price"))
                .containsExactly("nowhere | id | false", "stock | qty | true", "stock | price | false");
    }

    @Test
    void aValueStaysTextWhetherPastedQuotedOrBound() {
        String each = "<execute_each_row>Y</execute_each_row><update_field>n</update_field>"
                + "<arguments><argument><name>item</name></argument><argument><name>id</name></argument></arguments>";
        String update = "<sql>UPDATE stock SET item = ? WHERE id = ?</sql>";
        for (String way : List.of(
                update.replace("item = ?", "item = '?'"),
                update + "<quoteString>Y</quoteString>",
                update + "<set_params>Y</set_params>")) {
            db.sql("UPDATE stock SET item = 'x'");
            assertThat(Bench.through(
                            db.step("ExecSQL", each + way), "id:Integer | item:String", "1 | it's ?; --", "9 | y"))
                    .containsExactly("1 | it's ?; -- | 1", "9 | y | 0");
            assertThat(db.lines("SELECT item FROM stock WHERE id < 3 ORDER BY id"))
                    .containsExactly("it's ?; --", "x");
        }
    }

    @Test
    void aScriptRunsOnceAndCounts() {
        Flow flow = db.step(
                "ExecSQL",
                "<sql>DELETE FROM stock WHERE id > 1; SELECT * FROM stock</sql><delete_field>d</delete_field><read_field>r</read_field>");
        assertThat(Bench.through(flow, "id:Integer", "1", "2")).containsExactly("3 | 1");
    }

    @Test
    void onlyTheRowWhoseScriptFailsIsRejected(@TempDir Path folder) throws IOException {
        for (int commit : new int[] {0, 1, 10}) {
            Path good = Files.writeString(folder.resolve("good.sql"), "UPDATE stock SET qty = qty + 1;");
            Path bad = Files.writeString(folder.resolve("bad.sql"), "DELETE FROM nowhere");
            Flow flow = db.step(
                    "ExecSQLRow",
                    "<sql_field>f</sql_field><sqlFromfile>Y</sqlFromfile><sendOneStatement>N</sendOneStatement><commit>"
                            + commit + "</commit>");
            assertThat(Bench.rejected(flow, Bench.rows("f:String", "" + good, "" + bad, bad + "x", "" + good)))
                    .containsExactly("" + bad, bad + "x");
        }
        assertThat(db.lines("SELECT qty FROM stock WHERE id = 2")).containsExactly("16");
    }
}
