package dev.ladle.steps.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.TableDefinition;
import dev.ladle.engine.step.NeedsTable;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WideningTest {
    private static final String TABLE =
            "CREATE TABLE t (label VARCHAR(3) DEFAULT 'a,' NOT NULL, n SMALLINT, price DECIMAL(6, 1), part INT, seen DATE, kept VARCHAR(1))";
    private static final Field[] LARGER = {
        field("label", ValueType.STRING, 8, -1),
        field("n", ValueType.INTEGER, 12, 0),
        field("price", ValueType.BIG_NUMBER, 5, 3),
        field("part", ValueType.NUMBER, -1, -1),
        field("seen", ValueType.TIMESTAMP, -1, -1)
    };

    @TempDir
    Path folder;

    private Bench bench;

    @ParameterizedTest
    @EnumSource(names = {"H2", "POSTGRESQL", "MARIADB"})
    void smallColumnsGrowAndKeepTheirValuesAndRules(Product product) {
        create(product).sql("INSERT INTO t VALUES ('old', 1, 99999.5, 2000000000, NULL, 'k')");
        bench.sql(changes(LARGER));
        bench.sql(
                "INSERT INTO t VALUES ('eightish', 123456789012, 1.125, 0.25, '2020-01-02 03:04:05', NULL); INSERT INTO t (n) VALUES (3)");

        assertThat(changes(LARGER)).isEmpty();
        for (String row : List.of(
                "label = 'old' AND price = 99999.5 AND part = 2000000000 AND kept = 'k'",
                "label = 'eightish' AND n = 123456789012 AND price = 1.125 AND part = 0.25 AND seen > '2020-01-02 03:00:00'",
                "label = 'a,' AND n = 3")) {
            assertThat(bench.count("t WHERE " + row)).as(row).isOne();
        }
        assertThatThrownBy(() -> bench.sql("INSERT INTO t (label) VALUES (NULL)"))
                .isInstanceOf(LadleException.class);
    }

    @ParameterizedTest
    @EnumSource
    void columnsThatAreLargeEnoughStay(Product product) {
        create(product);
        assertThat(changes(
                        field("label", ValueType.STRING, 3, -1),
                        field("n", ValueType.INTEGER, -1, 0),
                        field("price", ValueType.NUMBER, -1, -1),
                        field("part", ValueType.NUMBER, 9, 0),
                        field("seen", ValueType.DATE, -1, -1),
                        field("kept", ValueType.STRING, -1, -1)))
                .isEmpty();
    }

    @Test
    void sqliteNeedsNoWiderColumns() {
        create(Product.SQLITE);
        assertThat(changes(LARGER)).isEmpty();
    }

    @Test
    void whatDerbyCannotChangeIsSaidInAComment() {
        create(Product.DERBY);
        String script = changes(LARGER);
        assertThat(script).contains("SET DATA TYPE VARCHAR(8);", "-- The column N is SMALLINT and needs to be BIGINT");
        bench.sql(script + "INSERT INTO t (label) VALUES ('eightish')");
        assertThat(bench.lines("SELECT label FROM t")).containsExactly("eightish");
    }

    @Test
    void aColumnOfNumbersBecomesTextOnlyIfTheUserUncommentsIt() {
        create(Product.H2);
        assertThat(changes(field("part", ValueType.STRING, 5, -1)).lines())
                .allMatch(line -> line.startsWith("-- "))
                .anyMatch(line -> line.endsWith("SET DATA TYPE VARCHAR;"));
    }

    private Bench create(Product product) {
        bench = new Bench(product.create(folder));
        return bench.sql(TABLE);
    }

    private String changes(Field... fields) {
        try (Database database = Database.forLooking(bench.connection, Variables.NONE)) {
            return TableDefinition.changes(database, new NeedsTable.Table("db", "", "t", new Schema(List.of(fields))));
        }
    }

    private static Field field(String name, ValueType type, int length, int precision) {
        return Field.of(name, type).withSize(length, precision);
    }
}
