package dev.ladle.engine.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.variable.Variables;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlTextTest {
    private static SqlText expand(String sql, String value, Dialect dialect) {
        return SqlText.expand(sql, Variables.NONE.with("T", "orders").withQueryValues(Map.of("X", value)), dialect);
    }

    @Test
    void pastesOrdinaryVariablesAndBindsValuesFromAQuery() {
        SqlText text =
                expand("SELECT '?' FROM ${T} WHERE a = ? AND b LIKE '%${X}''s%' AND c = ${X} -- ${X}", "7", Dialect.H2);
        assertThat(text.sql())
                .isEqualToIgnoringWhitespace("SELECT '?' FROM orders WHERE a = ? AND b LIKE ? AND c = ? --");
        assertThat(text.bound()).isEqualTo(Map.of(2, "%7's%", 3, 7L));
        assertThat(text.parameterCount(Dialect.H2)).isEqualTo(1);
    }

    @Test
    void keepsTheTypeOfADateLiteral() {
        assertThat(expand("WHERE d > DATE '${X}'", "2024-01-31", Dialect.POSTGRESQL)
                        .sql())
                .isEqualToIgnoringWhitespace("WHERE d > CAST(? AS DATE)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT * FROM ${X}",
                "SELECT \"${X}\"",
                "SELECT a_${X}",
                "ORDER BY ${X}",
                "a IN (${X})",
                "a = $$${X}$$",
                "a = '${X}"
            })
    void refusesWhatCannotBeBound(String sql) {
        assertThatThrownBy(() -> expand(sql, "1,2", Dialect.POSTGRESQL)).hasMessageContaining("cannot be bound");
    }

    @Test
    void noValueChangesTheStatement() {
        Random random = new Random(2);
        String alphabet = "'\"\\;-/*?$#[]`{}% \n\0a1";
        for (int i = 0; i < 300; i++) {
            String value = random.ints(random.nextInt(8), 0, alphabet.length())
                    .mapToObj(at -> alphabet.substring(at, at + 1))
                    .collect(Collectors.joining());
            for (Dialect dialect : Dialect.values()) {
                assertThat(expand("a = '<${X}>' AND b = 1", value, dialect))
                        .isEqualTo(new SqlText("a =  ?  AND b = 1", Map.of(1, "<" + value + ">")));
            }
        }
    }

    @Test
    void cutsAScriptAtSemicolonsInItsCode() {
        assertThat(SqlText.statements("SET a = ';'; -- b;\n; DO $f$ x; $f$ ;; /* ; */", Dialect.POSTGRESQL))
                .containsExactly("SET a = ';'", "DO $f$ x; $f$");
    }
}
