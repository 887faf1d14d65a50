package dev.ladle.dataservice;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Another seed or count can be tried with {@code -Dseed=N -Dqueries=N}. */
class RandomQueriesTest {
    private static final long SEED = Long.getLong("seed", 3);
    private static final int QUERIES = Integer.getInteger("queries", 2000);

    private record Trial(RandomQueries.Generated query, List<String> expected, String setup, QueryEngine engine) {}

    @Test
    void answersAgreeWithSqliteWithCacheAndPushdownOnOrOffInAnyOrder(@TempDir Path folder) throws SQLException {
        Random random = new Random(SEED);
        RandomQueries queries = new RandomQueries(random);
        try (SqliteServices services = new SqliteServices(folder)) {
            for (String table : RandomQueries.TABLES) {
                String rows = Stream.generate(queries::row)
                        .limit(4 + random.nextInt(20))
                        .collect(Collectors.joining(", "));
                services.execute(
                        "CREATE TABLE " + table + " (" + RandomQueries.COLUMNS + ")",
                        "INSERT INTO " + table + " VALUES " + rows);
            }
            QueryEngine plain = services.engine(false, false);
            QueryEngine optimized = services.engine(true, true);
            List<Trial> trials = new ArrayList<>();
            for (int i = 0; i < QUERIES; i++) {
                RandomQueries.Generated query = queries.next();
                List<String> expected = comparable(services.rows(query.sql()), query.ordered());
                trials.add(new Trial(query, expected, "plain", plain));
                trials.add(new Trial(query, expected, "with cache and pushdown", optimized));
            }
            Collections.shuffle(trials, random);

            List<String> faults = trials.parallelStream()
                    .flatMap(trial -> fault(trial).stream())
                    .sorted(Comparator.comparingInt(String::length))
                    .toList();

            assertThat(faults.size())
                    .as(() -> faults.stream().limit(24).collect(Collectors.joining("\n")))
                    .isZero();
        }
    }

    private static Optional<String> fault(Trial trial) {
        // A complete result in the cache would answer all later queries, and nothing more would be pushed down.
        if (trial.query().sql().hashCode() % 8 == 0) {
            trial.engine().catalog().services().forEach(trial.engine().reader()::clear);
        }
        String asked = trial.query().sql() + "\n  " + trial.setup();
        try {
            List<String> actual = comparable(
                    SqliteServices.rows(trial.engine(), trial.query().sql(), QueryOptions.DEFAULTS),
                    trial.query().ordered());
            return actual.equals(trial.expected())
                    ? Optional.empty()
                    : Optional.of(asked + " gives " + actual + "\n  SQLite gives " + trial.expected());
        } catch (RuntimeException e) {
            return Optional.of(asked + " fails: " + e);
        }
    }

    private static List<String> comparable(List<List<Object>> rows, boolean ordered) {
        Stream<String> lines = rows.stream()
                .map(row -> row.stream()
                        .map(value -> value instanceof Double number
                                ? Double.toString(number + 0.0)
                                : value instanceof String text ? "'" + text + "'" : String.valueOf(value))
                        .collect(Collectors.joining("|")));
        return (ordered ? lines : lines.sorted()).toList();
    }
}
