package dev.ladle.dataservice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.dataservice.parse.SqlError;
import dev.ladle.dataservice.source.Catalog;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs the queries of dialect.txt. */
class DialectTest {
    private static final QueryEngine ENGINE = new QueryEngine(Catalog.of(services(), Variables.NONE));

    private static Transformation services() {
        Transformation staff = GridServices.with(
                Transformation.empty("people"),
                "staff",
                "name:String|region:String|year:Integer|pay:BigNumber|valid_from:Date:dd.MM.yyyy HH:mm|active:Boolean",
                "Ann|North|1|12345678901234567890.10|18.03.2015 00:00|Y",
                "Bo|South|5|0.20|29.02.2016 10:30|N",
                "Cy|South|9|0.30|01.12.2020 00:00|N",
                "Di|||||");
        return GridServices.with(staff, "regions", "region:String|boss:String", "South|Eve", "|Nobody");
    }

    @TestFactory
    Stream<DynamicTest> queries() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("src/test/resources/dialect.txt"));
        return IntStream.range(1, lines.size())
                .filter(line -> lines.get(line).startsWith("  "))
                .mapToObj(line -> DynamicTest.dynamicTest(
                        lines.get(line - 1),
                        () -> verify(lines.get(line - 1), lines.get(line).strip())));
    }

    private static void verify(String sql, String expected) {
        String outcome;
        try {
            outcome = expected.startsWith("names ")
                    ? "names "
                            + String.join(
                                    ", ",
                                    ENGINE.describe(sql, QueryOptions.DEFAULTS).names())
                    : text(sql, QueryOptions.DEFAULTS);
        } catch (SqlError e) {
            outcome = "error " + e.line() + ":" + e.column() + "+" + e.length() + " " + e.reason();
        } catch (Query.Failure e) {
            outcome = e.getMessage().endsWith(expected.replaceFirst("^fails ", "")) ? expected : e.getMessage();
        }
        assertThat(outcome).as(sql).isEqualTo(expected);
    }

    private static String text(String sql, QueryOptions options) {
        List<List<Object>> rows = SqliteServices.rows(ENGINE, sql, options);
        return rows.isEmpty()
                ? "no rows"
                : rows.stream()
                        .map(row -> row.stream().map(String::valueOf).collect(Collectors.joining("|")))
                        .collect(Collectors.joining("; "));
    }

    @Test
    void anErrorIsPlacedAfterTabsCommentsAndTextsOfSeveralLines() {
        assertThatThrownBy(() -> text("SELECT 'a\r\nb', -- c\n\t[2015/03/18], nmae FROM staff", QueryOptions.DEFAULTS))
                .hasMessage("Line 3, column 16: There is no column 'nmae'. Did you mean 'name'?");
    }

    @Test
    void theManualNamesEveryFunction() throws IOException {
        String manual = Files.readString(Path.of(System.getProperty("ladle.checkout"), "docs/sql.md"));

        assertThat(QueryEngine.functions())
                .allSatisfy(name -> assertThat(manual).containsPattern("`" + name + "[`(]"));
    }

    @Test
    void argumentsStayValues() {
        String awkward = "x' OR 1=1 --\r\n\t\\u0041 \"?\" \0 ";
        List<Object> values = Arrays.asList(
                awkward, -5L, 0.1, new BigDecimal("1.50"), Instant.parse("2020-01-02T03:04:05.000000006Z"), null, 1L);

        assertThat(SqliteServices.rows(
                        ENGINE,
                        "SELECT ?, ?, ?, ?, ?, ? FROM staff LIMIT ?",
                        QueryOptions.DEFAULTS.withArguments(values)))
                .containsExactly(values.subList(0, 6));
    }

    @Test
    void longListsWorkAndDeepNestingIsRefused() {
        String list = IntStream.range(5, 20_000).mapToObj(Integer::toString).collect(Collectors.joining(", "));
        assertThat(text("SELECT name FROM staff WHERE year IN (" + list + ")", QueryOptions.DEFAULTS))
                .isEqualTo("Bo; Cy");

        String chain =
                IntStream.range(5, 200).mapToObj(year -> "year = " + year).collect(Collectors.joining(" OR "));
        assertThat(text("SELECT name FROM staff WHERE " + chain, QueryOptions.DEFAULTS))
                .isEqualTo("Bo; Cy");

        assertThatThrownBy(() -> text("SELECT " + "(".repeat(20_000) + "1" + ")".repeat(20_000), QueryOptions.DEFAULTS))
                .isInstanceOf(SqlError.class)
                .hasMessageContaining("nested too deeply");
    }
}
