package dev.ladle.analysis.pivot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ladle.analysis.Tables;
import dev.ladle.analysis.rows.RowStore;
import dev.ladle.engine.cube.Level;
import dev.ladle.engine.cube.Measure;
import dev.ladle.engine.cube.Measure.Aggregation;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Asks SQLite for each cell and each total by itself, with a WHERE on the rows. */
class PivotAgainstSqliteTest {
    private static final Schema SCHEMA = Schema.of(
            Field.of("row1", ValueType.STRING),
            Field.of("it's \"odd\"", ValueType.STRING),
            Field.of("n", ValueType.INTEGER),
            Field.of("x", ValueType.NUMBER),
            Field.of("exact", ValueType.BIG_NUMBER),
            Field.of("day", ValueType.DATE));
    private static final List<Level> LEVELS = List.of(
            Level.of("row1"),
            Level.of("it's \"odd\""),
            Level.of("n"),
            Level.of("day", Level.Part.YEAR),
            Level.of("day", Level.Part.QUARTER));
    private static final List<String> TEXTS =
            List.of("", "a", "A", "a ", "O'Neil", "?", "--", "日本", "x\u0001y", "line\r\nbreak", "${a}", "[2015/03/18]");

    @Test
    void everyCellAndTotalEqualsSqlites() throws SQLException {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            List<List<Object>> rows = Stream.generate(() -> row(random))
                    .limit(seed < 2 ? seed : 40L * seed)
                    .toList();
            MemoryBudget budget = seed % 2 == 0 ? MemoryBudget.OF_THIS_JVM : new MemoryBudget(8_000);
            try (RowStore held = Tables.of(SCHEMA, rows, budget);
                    Connection sqlite = filled(rows)) {
                for (int round = 0; round < 3; round++) {
                    Pivoting pivoting = new Pivoting(held);
                    verify(pivoting, pivot(random, pivoting), sqlite);
                }
            }
            assertThat(seed % 2 == 0 ? 0 : budget.used()).isZero();
        }
    }

    private static void verify(Pivoting pivoting, Pivot pivot, Connection sqlite) throws SQLException {
        PivotTable table = pivoting.table(pivot);
        long inFinestCells = 0;
        for (Members row : table.rows()) {
            for (Members column : table.columns()) {
                List<Filter> filters = Stream.of(
                                pivot.filters(), row.filters(pivot.rows()), column.filters(pivot.columns()))
                        .flatMap(List::stream)
                        .toList();
                List<Number> expected = ask(sqlite, pivot.shownMeasures(), filters);
                long count = expected.getLast().longValue();
                inFinestCells += table.isTotal(row, column) ? 0 : count;
                for (int i = 0; i < pivot.shownMeasures().size(); i++) {
                    Number actual = table.value(row, column, i);
                    String place = pivot + " at " + row + column + i;
                    if (expected.get(i) == null || (count == 0 && row.depth() + column.depth() > 0)) {
                        assertThat(actual).as(place).isNull();
                    } else {
                        assertThat(actual).as(place).isNotNull();
                        assertThat(actual.doubleValue())
                                .as(place)
                                .isCloseTo(expected.get(i).doubleValue(), within(1e-9));
                    }
                }
            }
        }
        assertThat(inFinestCells)
                .as("no group is missing")
                .isEqualTo(ask(sqlite, List.of(), pivot.filters()).getLast().longValue());
        List<Filter> behind = pivot.narrowedTo(
                        table.rows().getFirst(), table.columns().getFirst())
                .filters();
        assertThat(pivoting.rows(behind, 10_000).size())
                .isEqualTo(ask(sqlite, List.of(), behind).getLast().intValue());
    }

    private static Pivot pivot(Random random, Pivoting pivoting) {
        List<Level> levels = new ArrayList<>(LEVELS);
        Collections.shuffle(levels, random);
        int rows = random.nextInt(3);
        List<Measure> measures = Stream.generate(() -> Measure.of(
                        pick(random, List.of(Aggregation.values())), pick(random, List.of("n", "x", "exact"))))
                .limit(random.nextInt(5))
                .toList();
        List<Filter> filters = Stream.generate(() -> pick(random, LEVELS))
                .limit(random.nextInt(3))
                .map(level -> new Filter(
                        level,
                        pivoting.members(level, "", 100).stream()
                                .filter(_ -> random.nextBoolean())
                                .toList(),
                        random.nextBoolean()))
                .toList();
        return new Pivot(
                levels.subList(0, rows),
                levels.subList(rows, rows + random.nextInt(rows == 2 ? 2 : 3)),
                measures,
                filters,
                random.nextBoolean());
    }

    private static List<Object> row(Random random) {
        List<Object> row = Arrays.asList(
                pick(random, TEXTS),
                pick(random, TEXTS.subList(0, 3)),
                random.nextLong(-2, 4),
                random.nextInt(-50, 400) / 4.0,
                BigDecimal.valueOf(random.nextInt(9) * 10L, 1).setScale(1 + random.nextInt(2)),
                LocalDate.of(2023, 1, 1)
                        .plusDays(random.nextInt(700))
                        .atStartOfDay(ZoneId.systemDefault())
                        .toInstant());
        row.replaceAll(value -> random.nextInt(7) == 0 ? null : value);
        return row;
    }

    private static Connection filled(List<List<Object>> rows) throws SQLException {
        Connection sqlite = DriverManager.getConnection("jdbc:sqlite::memory:");
        try (Statement statement = sqlite.createStatement()) {
            statement.execute("CREATE TABLE t (c0 TEXT, c1 TEXT, c2 INTEGER, c3 REAL, c4 REAL, c5 TEXT)");
        }
        try (PreparedStatement insert = sqlite.prepareStatement("INSERT INTO t VALUES (?, ?, ?, ?, ?, ?)")) {
            for (List<Object> row : rows) {
                for (int i = 0; i < row.size(); i++) {
                    insert.setObject(
                            i + 1,
                            row.get(i) instanceof Instant time
                                    ? LocalDate.ofInstant(time, ZoneId.systemDefault())
                                            .toString()
                                    : row.get(i));
                }
                insert.execute();
            }
        }
        return sqlite;
    }

    /** The measures, and then the number of rows. */
    private static List<Number> ask(Connection sqlite, List<Measure> measures, List<Filter> filters)
            throws SQLException {
        StringBuilder sql = new StringBuilder("SELECT ");
        for (Measure measure : measures) {
            String function = measure.aggregation() == Aggregation.DISTINCT_COUNT
                    ? "count(DISTINCT "
                    : measure.aggregation().code() + "(";
            sql.append(function)
                    .append(measure.countsRows() ? "*" : "c" + SCHEMA.indexOf(measure.field()))
                    .append("), ");
        }
        sql.append("count(*) FROM t WHERE 1");
        List<Object> arguments = new ArrayList<>();
        for (Filter filter : filters) {
            String key = switch (filter.level().part()) {
                case YEAR -> "CAST(strftime('%Y', c5) AS INTEGER)";
                case QUARTER -> "(strftime('%m', c5) + 2) / 3";
                default -> "c" + SCHEMA.indexOf(filter.level().field());
            };
            sql.append(filter.excluding() ? " AND NOT (0" : " AND (0")
                    .append((" OR " + key + " IS ?").repeat(filter.members().size()))
                    .append(')');
            arguments.addAll(filter.members());
        }
        try (PreparedStatement query = sqlite.prepareStatement(sql.toString())) {
            for (int i = 0; i < arguments.size(); i++) {
                query.setObject(i + 1, arguments.get(i));
            }
            ResultSet result = query.executeQuery();
            List<Number> values = new ArrayList<>();
            for (int i = 0; i <= measures.size(); i++) {
                values.add((Number) result.getObject(i + 1));
            }
            return values;
        }
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
