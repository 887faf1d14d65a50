package dev.ladle.steps.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ladle.engine.database.Database;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.Flow;
import dev.ladle.steps.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The steps that list, compare and script tables and call procedures, on every database. */
@ParameterizedClass
@EnumSource(Product.class)
@Timeout(120)
class EveryDatabaseToolsTest {
    private static final String COMPARISON =
            "a:String | b:String | keys:String | skip:String | key:String | was:String | is:String";

    private final Product product;
    private Bench db;

    EveryDatabaseToolsTest(Product product) {
        this.product = product;
    }

    @BeforeEach
    void createDatabase(@TempDir Path folder) {
        db = new Bench(product.create(folder))
                .sql("CREATE TABLE stock (code VARCHAR(9) NOT NULL PRIMARY KEY, qty INT, note VARCHAR(20))");
    }

    @Test
    void listsTablesAndViews() {
        db.sql("CREATE VIEW few AS SELECT code FROM stock");
        Flow flow = db.step("GetTableNames", """
                <includeTable>Y</includeTable><includeView>Y</includeView><includeSynonym>Y</includeSynonym>
                <includeProcedure>Y</includeProcedure><dynamicSchema>Y</dynamicSchema><schenameNameField>s</schenameNameField>
                <tablenamefieldname>name</tablenamefieldname><objecttypefieldname>type</objecttypefieldname>
                <issystemobjectfieldname>system</issystemobjectfieldname>""");
        assertThat(Bench.through(flow, "s:String", "<null>"))
                .map(line -> line.toLowerCase(Locale.ROOT))
                .containsExactly("<null> | stock | table | false", "<null> | few | view | false");
    }

    @Test
    void theCreationSqlMakesTheTableAgain() {
        Flow flow = db.flow().step("step", "GetTableNames", """
                <connection>db</connection><includeTable>Y</includeTable><addSchemaInOutput>Y</addSchemaInOutput>
                <tablenamefieldname>name</tablenamefieldname><sqlcreationfieldname>sql</sqlcreationfieldname>""");
        List<Object> row = Bench.outputOf("step", flow, Bench.USUAL, RunOptions.defaults())
                .rows()
                .getFirst();
        db.sql("DROP TABLE " + row.getFirst()).sql((String) row.getLast());
        assertThat(Bench.run(db.writing("stock", ""), Bench.rows("code:String | qty:Integer", "a | 1", "a | 2")))
                .contains("Row 2");
    }

    private Flow comparing() {
        return db.flow().dummies("rows").step("step", "TableCompare", """
                <reference_connection>db</reference_connection><reference_table_field>a</reference_table_field>
                <compare_connection>db</compare_connection><compare_table_field>b</compare_table_field>
                <key_fields_field>keys</key_fields_field><exclude_fields_field>skip</exclude_fields_field>
                <nr_errors_field>all</nr_errors_field><nr_records_reference_field>na</nr_records_reference_field>
                <nr_records_compare_field>nb</nr_records_compare_field><nr_errors_left_join_field>l</nr_errors_left_join_field>
                <nr_errors_inner_join_field>i</nr_errors_inner_join_field><nr_errors_right_join_field>r</nr_errors_right_join_field>
                <key_description_field>key</key_description_field><value_reference_field>was</value_reference_field>
                <value_compare_field>is</value_compare_field>""").hops("rows", "step");
    }

    @Test
    void comparesTablesWhateverTheirOrderAndNumberTypes() {
        db.sql("""
                CREATE TABLE other (note VARCHAR(20), qty DECIMAL(9, 2), code VARCHAR(9));
                INSERT INTO stock VALUES ('a', 1, 'x'), ('B', 2, 'x'), ('c', 3, 'x'), ('d', 4, NULL);
                INSERT INTO other VALUES ('y', 1, 'a'), ('x', 3.25, 'c'), (NULL, 4, 'd'), ('x', 5, 'e'), ('x', 6, 'f')""");
        String unset = " | <null> | <null> | <null>";
        assertThat(Bench.through(
                        comparing(),
                        COMPARISON,
                        "stock | other | code | <null>" + unset,
                        "stock | other | code | note, qty" + unset,
                        "stock | other | nokey | <null>" + unset))
                .map(line -> line.split(" \\| ", 8)[7])
                .containsExactly("5 | 4 | 5 | 1 | 2 | 2", "3 | 4 | 5 | 1 | 0 | 2", "2 | <null> | <null>" + unset);
        assertThat(Bench.rejected(comparing(), Bench.rows(COMPARISON, "stock | other | code | qty" + unset)))
                .map(line -> line.split(" \\| ", 5)[4].replace("CODE", "code"))
                .containsExactly(
                        "code = 'B' | <null> | <null>",
                        "code = 'a' | 'x' | 'y'",
                        "code = 'e' | <null> | <null>",
                        "code = 'f' | <null> | <null>");
    }

    @Test
    void aScriptBringsBackTheValues(@TempDir Path folder) throws IOException {
        Table rows = Bench.rows(
                "id:Integer:#,##0 | order:String | ratio:Number | big:BigNumber",
                "1234567 | it's \\<lf>é'); -- | -0.5 | 12345678901234567890.5",
                "2 | <null> | <null> | <null>");
        Flow flow = db.step(
                "SQLFileOutput",
                "<table>copy</table><create>Y</create><truncate>Y</truncate><encoding>UTF-8</encoding><file><name>"
                        + folder.resolve("copy") + "</name><extention>sql</extention></file>");
        assertThat(Bench.run(flow, rows)).isEmpty();
        db.sql(Files.readString(folder.resolve("copy.sql")));
        assertThat(db.lines("SELECT id FROM copy WHERE ratio = -0.5 AND big > 1234567890123456789"))
                .containsExactly("1234567");
        assertThat(db.read("SELECT * FROM copy ORDER BY id", Variables.NONE).rows())
                .map(row -> row.get(1))
                .containsExactly(null, "it's \\\né'); --");
    }

    private Flow calling(String name, String settings, String... arguments) {
        StringBuilder tags = new StringBuilder();
        for (String argument : arguments) {
            tags.append("<arg><name>%s</name><direction>%s</direction><type>Integer</type></arg>"
                    .formatted((Object[]) argument.split(" ", 2)));
        }
        return db.step("DBProc", settings + "<procedure>" + name + "</procedure><lookup>" + tags + "</lookup>");
    }

    @Test
    void callsAFunction() {
        String result = "<result><name>r</name><type>Integer</type></result>";
        switch (product) {
            case SQLITE -> {
                assertThat(Bench.run(calling("half", result), Bench.numbered(1)))
                        .contains("SQLite has no stored procedures");
                return;
            }
            case H2 -> db.sql("CREATE ALIAS opposite FOR 'java.lang.Math.negateExact(long)'");
            case DERBY ->
                db.sql("CREATE FUNCTION opposite(n BIGINT) RETURNS BIGINT LANGUAGE JAVA PARAMETER STYLE JAVA"
                        + " RETURNS NULL ON NULL INPUT EXTERNAL NAME 'java.lang.Math.negateExact'");
            case POSTGRESQL, MARIADB -> db.sql("CREATE FUNCTION opposite(n BIGINT) RETURNS BIGINT RETURN -n");
        }
        assertThat(Bench.through(calling("opposite", result, "n IN"), "n:Integer", "4", "<null>"))
                .containsExactly("4 | -4", "<null> | <null>");
    }

    @Test
    void aProcedureWritesAndGivesValuesBack() {
        assumeTrue(product == Product.POSTGRESQL || product == Product.MARIADB, "Its procedures are written in Java.");
        String head = "CREATE PROCEDURE keep(INOUT n BIGINT, OUT twice BIGINT) ";
        String insert = "BEGIN INSERT INTO stock (code) VALUES (n); ";
        String creation = product == Product.POSTGRESQL
                ? head + "LANGUAGE plpgsql AS $$" + insert + "twice := 2 * n; n := n + 1; END$$"
                : head + insert + "SET twice = 2 * n; SET n = n + 1; END";
        try (Database database = Database.open(db.connection, Variables.NONE)) {
            database.run(session -> session.connection().createStatement().execute(creation));
        }
        String[] arguments = {"n INOUT", "twice OUT"};
        String atTheEnd = "<auto_commit>N</auto_commit>";
        assertThat(Bench.through(calling("keep", "", arguments), "n:Integer", "1", "5"))
                .containsExactly("2 | 2", "6 | 10");
        assertThat(Bench.run(calling("keep", atTheEnd, arguments), Bench.rows("n:Integer", "2", "5", "3")))
                .contains("Row 2");
        assertThat(db.count("stock")).isEqualTo(2);
        assertThat(Bench.run(calling("keep", "", arguments), Bench.rows("n:Integer", "2", "5", "3")))
                .contains("Row 2");
        assertThat(db.count("stock")).isEqualTo(3);
        assertThat(Bench.rejected(calling("keep", atTheEnd, arguments), Bench.rows("n:Integer", "7", "5", "8")))
                .containsExactly("5");
        assertThat(db.count("stock")).isEqualTo(5);
    }
}
