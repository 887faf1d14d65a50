package dev.ladle.dataservice.source;

import static dev.ladle.engine.function.Relation.EQUAL;
import static dev.ladle.engine.function.Relation.GREATER;
import static dev.ladle.engine.function.Relation.LESS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.service.DataService.Cache;
import dev.ladle.engine.service.ParameterPushdown;
import dev.ladle.engine.service.QueryPushdown;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SqlPushdownTest {
    private static final String ALL = "SELECT * FROM sales WHERE ${P}";
    private static final String HOSTILE = "x' OR '1'='1'; DROP TABLE sales; -- ${P} ? \\";
    private static final Predicate SOUTH = Predicate.compare("region", EQUAL, "South");

    private final ServiceReader reader = new ServiceReader();

    @TempDir
    Path folder;

    /** A hundred rows, a quarter of them in the South, on the days of February. */
    private String sales(Store store) {
        List<String> regions = List.of("North", "East", "South", "West");
        String rows = IntStream.range(0, 100)
                .mapToObj(id -> "(%d, '%s', '2024-02-%02d')".formatted(id, regions.get(id % 4), id / 4 + 1))
                .collect(Collectors.joining(","));
        return store.create(
                folder, "CREATE TABLE sales (id INT, region VARCHAR(60), sold DATE); INSERT INTO sales VALUES " + rows);
    }

    private Answer ask(Sketch sketch, Predicate predicate) {
        return Answer.of(reader, sketch.pushing(Cache.OFF, "id", "region", "sold"), predicate);
    }

    @ParameterizedTest
    @EnumSource
    void theSourceSendsOnlyWhatMayMatch(Store store) {
        Sketch sketch = Sketch.reading(sales(store), ALL);
        Predicate few = Predicate.compare("id", LESS, 20L);
        assertThat(ask(sketch, Predicate.TRUE).sent()).isEqualTo(100);
        assertThat(ask(sketch, SOUTH).sent()).isEqualTo(25);
        assertThat(ask(sketch, Predicate.and(List.of(SOUTH, few, Predicate.UNKNOWN)))
                        .sent())
                .isEqualTo(5);
        assertThat(ask(sketch, Predicate.or(List.of(SOUTH, few))).sent()).isEqualTo(40);
        assertThat(ask(sketch, Predicate.like("region", "%st")).sent()).isEqualTo(50);
        assertThat(ask(sketch, Predicate.in("id", List.of(1L, 2L, 500L))).sent())
                .isEqualTo(2);
        assertThat(ask(sketch, Predicate.isNull("region")).sent()).isZero();
        assertThat(ask(sketch, Predicate.compare("region", EQUAL, HOSTILE)).sent())
                .isZero();
        Predicate partlyUnknown = Predicate.or(List.of(Predicate.and(List.of(SOUTH, Predicate.UNKNOWN)), few));
        assertThat(ask(sketch, Predicate.not(partlyUnknown)).sent()).isEqualTo(80);
        Answer late = ask(sketch, Predicate.compare("sold", GREATER, Instant.parse("2024-02-21T00:00:00Z")));
        assertThat(late.sent()).isEqualTo(store == Store.SQLITE ? 100 : 24);
    }

    @ParameterizedTest
    @EnumSource
    void noMatchingRowIsEverLost(Store store) {
        List<String> texts = List.of(
                "NULL", "''", "'a'", "'A'", "'a '", "'ab'", "'é'", "'e'", "'5'", "'[a]'", "'B'", "'a.b'", "'😀'");
        List<String> numbers = List.of("NULL", "0", "0.1", "1.1", "-2", "3", "16777.21");
        List<String> times = List.of(
                "NULL",
                "'2024-02-01 00:00:00'",
                "'2024-02-01 12:30:00'",
                "'2024-03-31 02:30:00'",
                "'2025-01-01 00:00:00'");
        String rows = IntStream.range(0, 91)
                .mapToObj(id -> "(%1$d, %2$s, %2$s, %3$s, %3$s, %3$s, %4$s, %5$s, %6$s)"
                        .formatted(
                                id % 9,
                                texts.get(id % 13),
                                numbers.get(id % 7),
                                times.get(id % 5),
                                List.of("NULL", "TRUE", "FALSE").get(id % 3),
                                store == Store.SQLITE
                                        ? List.of("'a'", "5", "x'61'", "5.5", "NULL", "'5'")
                                                .get(id % 6)
                                        : "'a'"))
                .collect(Collectors.joining(","));
        String script = """
                CREATE TABLE t (n INT, word %s, padded CHAR(4), exact DECIMAL(10,2), twice DOUBLE PRECISION, single FLOAT(24),
                    moment %s, flag BOOLEAN, loose %s); INSERT INTO t VALUES %s""".formatted(
                        store.text,
                        store == Store.MARIADB ? "DATETIME" : "TIMESTAMP",
                        store == Store.SQLITE ? "BLOB" : "CHAR(1)",
                        rows);
        Service service = Sketch.reading(store.create(folder, script), "SELECT * FROM t WHERE ${P}")
                .pushing(Cache.DEFAULT, "n", "word", "padded", "exact", "twice", "single", "moment", "flag", "loose");
        int rounds = Integer.getInteger("rounds", 150);
        assertThat(RandomCondition.checkScans(service, rounds)).isGreaterThan(rounds / 4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            SELECT id, region FROM sales WHERE ${P} ORDER BY id DESC;                            | 25 |
            SELECT s.region AS region, 1 + 1 FROM sales s WHERE id >= 0 AND (%%P%%) -- LIMIT     | 25 |
            WITH v AS (SELECT region r FROM sales LIMIT 8) SELECT r region FROM v WHERE ${P}     |  2 |
            SELECT a.* FROM sales a JOIN sales b ON a.id = b.id WHERE ${P}                       | 25 |
            SELECT * FROM sales a JOIN sales b ON a.id = b.id WHERE ${P}                         |100 | not a plain column
            SELECT upper(region) AS region FROM sales WHERE ${P}                                 |100 | not a plain column
            SELECT * FROM sales WHERE ${P} LIMIT 10                                              | 10 | has LIMIT
            SELECT region, count(*) FROM sales WHERE ${P} GROUP BY id / 50                       |  2 | has GROUP
            SELECT region, 1 + max(id) FROM sales WHERE ${P}                                     |  1 | has MAX
            SELECT region, (row_number() OVER ()) FROM sales WHERE ${P}                          |100 | has OVER
            SELECT region FROM sales WHERE ${P} UNION SELECT 'South'                             |  4 | has UNION
            SELECT * FROM sales WHERE NOT ${P} OR id < 3                                         |  3 | not a condition of its own
            SELECT * FROM sales WHERE CASE WHEN id < 9 AND ${P} AND 1 THEN 0 ELSE 1 END          | 91 | not a condition of its own
            SELECT * FROM sales WHERE id IN (SELECT id + 1 FROM sales WHERE ${P})                | 99 | not a condition of its own
            SELECT a.* FROM sales a LEFT JOIN sales b ON a.id = b.id AND ${P} WHERE 1            |100 | not a condition of its own
            SELECT * FROM sales WHERE ${P} AND ${P}                                              |100 | exactly once
            """)
    void theShapeOfTheSqlDecides(String sql, int sent, String reason) {
        Answer answer = ask(Sketch.reading(sales(Store.SQLITE), sql), SOUTH);
        assertThat(answer.notes()).matches(reason == null ? "" : ".*" + reason + ".*");
        assertThat(answer.sent()).isEqualTo(sent);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Dummy            |                                                                                           | 25 |
            SortRows         | <fields><field><name>id</name></field></fields>                                           | 25 |
            SortRows         | <unique_rows>Y</unique_rows><fields><field><name>sold</name></field></fields>             |100 | may limit
            SortRows         | <fields><field><name>region</name><case_sensitive>N</case_sensitive></field></fields>     |100 | its own way
            Sequence         | <valuename>n</valuename><start_at>1</start_at><increment_by>1</increment_by><max_value>999</max_value> |100 | may limit
            MemoryGroupBy    | <group><field><name>region</name></field></group>                                         |100 | may limit
            Dummy            | <copies>2</copies>                                                                        |100 | several copies
            SetValueConstant | <fields><field><name>region</name><value>South</value></field></fields>                   |100 | not come unchanged
            SetValueConstant | <fields><field><name>id</name><value>1</value></field></fields>                           | 25 |
            SelectValues     | <fields><field><name>id</name><rename>region</rename></field><meta><name>region</name><type>String</type></meta></fields> |100 | not come unchanged
            TableOutput      | <connection>db</connection><table>copy</table><commit>9</commit>                          |100 | may write
            """)
    void theStepsInBetweenDecide(String type, String settings, int sent, String reason) {
        String connection = sales(Store.SQLITE);
        Store.execute(connection, "CREATE TABLE copy (id, region, sold)");
        Answer answer = ask(
                Sketch.reading(connection, ALL)
                        .then("Between", type, settings == null ? "" : settings)
                        .then("Out", "Dummy", ""),
                SOUTH);
        assertThat(answer.notes()).matches(reason == null ? "" : ".*" + reason + ".*");
        assertThat(answer.sent()).isEqualTo(sent);
    }

    @Test
    void dealtRowsAndRowLimitsAreNotFiltered() {
        Sketch sketch = Sketch.reading(sales(Store.SQLITE), ALL).then("Out", "Dummy", "");
        assertThat(ask(sketch.beside("Other", "Dummy", "").hop("Read", "Other"), SOUTH)
                        .notes())
                .contains("deals its rows");
        Service pushing = sketch.pushing(Cache.OFF, "region");
        Service limited =
                new Service(pushing.transformation(), pushing.definition().withRowLimit(8), pushing.inherited());
        assertThat(Answer.of(reader, limited, SOUTH).column(0)).containsExactly(0L, 1L, 2L, 3L, 4L, 5L, 6L, 7L);
    }

    @Test
    void aDefaultThatDropsRowsStaysInForce() {
        assertThat(ask(Sketch.reading(sales(Store.SQLITE), ALL).parameter("P", "id < 8"), SOUTH)
                        .column(0))
                .containsExactly(2L, 6L);
    }

    @Test
    void fewerRowsKeepTheTypesOfTheWholeQuery() {
        String connection = Store.SQLITE.create(
                folder,
                "CREATE TABLE sales (id INT, region TEXT); INSERT INTO sales VALUES (0.5, 'North'), (3, 'South')");
        Sketch halved = Sketch.reading(connection, ALL).then("Square", "Calculator", """
                <calculation><field_name>two</field_name><calc_type>CONSTANT</calc_type><field_a>2</field_a><value_type>Integer</value_type></calculation>
                <calculation><field_name>half</field_name><calc_type>DIVIDE</calc_type><field_a>id</field_a><field_b>two</field_b><value_type>Number</value_type></calculation>""");
        assertThat(ask(halved, SOUTH).column(3)).containsExactly(1.5);
    }

    @Test
    void getOptimizationsFollowsRenamesAndSkipsChangedFields() {
        Sketch sketch = Sketch.reading(sales(Store.SQLITE), "SELECT * FROM sales WHERE ${DATA_SERVICE_QUERY_READ}")
                .then("Pick", "SelectValues", """
                <fields><field><name>region</name><rename>area</rename></field><field><name>id</name></field>
                <meta><name>id</name><type>String</type></meta></fields>""");
        assertThat(new QueryPushdowns(sketch.service()).suggestions())
                .containsExactly(new QueryPushdown(
                        "DATA_SERVICE_QUERY_READ", "Read", true, List.of(new QueryPushdown.Mapping("area", "region"))));
    }

    @Test
    void theExplanationNeedsNoRun() {
        Service service = Sketch.reading(sales(Store.SQLITE), ALL).pushing(Cache.DEFAULT, "id");
        Predicate filter = Predicate.and(List.of(SOUTH, Predicate.compare("id", GREATER, 7L)));
        assertThat(reader.explain(new ScanRequest(service, Map.of(), filter)).text())
                .isEqualTo("""
                Data service s
                  Service Cache: miss
                  Query Pushdown into Read
                    Before: SELECT * FROM sales WHERE ${P}
                    After: SELECT * FROM sales WHERE `id` > ?
                    Bound values: 7
                    Not pushed: region = 'South': The field is not mapped.
                """);
    }

    @ParameterizedTest
    @EnumSource
    void aPushedParameterStaysAValue(Store store) {
        Service service = Sketch.reading(
                        sales(store), "SELECT * FROM sales WHERE ${P} AND ${REGION} AND id >= ${FIRST}")
                .parameter("REGION", "1=1")
                .parameter("FIRST", "0")
                .service(plain -> plain.withParameterPushdowns(
                                List.of(new ParameterPushdown("region", "REGION", "region = '%s'")))
                        .withQueryPushdowns(List.of(
                                new QueryPushdown("P", "Read", true, List.of(new QueryPushdown.Mapping("id", "id"))))));
        assertThat(Answer.of(reader, service, SOUTH).sent()).isEqualTo(25);
        assertThat(Answer.of(reader, service, Predicate.compare("region", EQUAL, HOSTILE))
                        .sent())
                .isZero();
        Predicate early = Predicate.and(List.of(SOUTH, Predicate.compare("id", LESS, 20L)));
        assertThat(Answer.of(reader.open(new ScanRequest(service, Map.of("FIRST", "10"), early)), 100)
                        .column(0))
                .containsExactly(10L, 14L, 18L);
        assertThat(Answer.of(reader, service, Predicate.or(List.of(SOUTH, Predicate.UNKNOWN)))
                        .sent())
                .isEqualTo(100);
    }

    @Test
    void aQueryThatNeedsItsParameterStillHasFields() {
        Service service = Sketch.reading(sales(Store.SQLITE), "SELECT id FROM sales WHERE id = ${ID_QUERY}")
                .service(plain -> plain.withParameterPushdowns(List.of(ParameterPushdown.of("id"))));
        assertThat(Answer.of(reader, service, Predicate.compare("id", EQUAL, 7L))
                        .column(0))
                .containsExactly(7L);
    }

    @Test
    void aPushedDownResultAnswersOnlyNarrowerQueries() {
        Service service = Sketch.reading(sales(Store.SQLITE), ALL).pushing(Cache.DEFAULT, "id", "region");
        Predicate below50 = Predicate.compare("id", LESS, 50L);
        assertThat(Answer.of(reader, service, below50).sent()).isEqualTo(50);
        assertThat(Answer.of(reader, service, Predicate.and(List.of(SOUTH, Predicate.compare("id", LESS, 49.5))))
                        .sent())
                .isZero();
        assertThat(Answer.of(reader, service, Predicate.compare("id", LESS, 50.01))
                        .sent())
                .isEqualTo(51);
        assertThat(Answer.of(reader, service, Predicate.TRUE).sent()).isEqualTo(100);
        assertThat(Answer.of(reader, service, SOUTH).cache()).isEqualTo(Explanation.CacheUse.HIT);
    }
}
