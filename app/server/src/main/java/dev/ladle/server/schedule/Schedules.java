package dev.ladle.server.schedule;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.remote.ExecutionConfiguration;
import dev.ladle.engine.remote.FlowKind;
import dev.ladle.engine.xml.Element;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.store.StoreFile;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The schedules in a server's store. A running server finds there what another process changes. */
public record Schedules(StoreFile store) {
    private static final int MOST_PER_OWNER = 1000;

    /**
     * A schedule and how it is doing.
     *
     * @param lastRun the id of the run that it last started, or empty
     * @param problem why its last firing started no run, or empty
     */
    public record Stored(
            Schedule schedule, Optional<Instant> next, Optional<Instant> last, String lastRun, String problem) {}

    /** By job. */
    public List<Stored> all() {
        return select("ORDER BY job, id");
    }

    public Optional<Stored> find(String id) {
        return select("WHERE id = ?", id).stream().findFirst();
    }

    /** Adds it, or changes the one with its id. */
    public void save(Schedule schedule) {
        Optional<Instant> next = schedule.enabled() ? schedule.timing().after(Instant.now()) : Optional.empty();
        String configuration = ExecutionConfiguration.of(schedule.values(), Map.of(), schedule.level())
                .toXml(FlowKind.JOB)
                .source();
        store.writing(transaction -> {
            if (transaction
                            .number(
                                    "SELECT count(*) FROM schedule WHERE owner = ? AND id <> ?",
                                    schedule.owner(),
                                    schedule.id())
                            .orElse(0L)
                    >= MOST_PER_OWNER) {
                throw new LadleException("An account may have at most " + MOST_PER_OWNER + " schedules.");
            }
            return transaction.change(
                    """
                    INSERT INTO schedule (id, owner, job, cron, zone, configuration, enabled, next_time)
                    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, nullif(?8, 0))
                    ON CONFLICT (id) DO UPDATE SET job = ?3, cron = ?4, zone = ?5, configuration = ?6, enabled = ?7,
                      next_time = iif(cron = ?4 AND zone = ?5 AND enabled = ?7, next_time, nullif(?8, 0))""",
                    schedule.id(),
                    schedule.owner(),
                    schedule.job().toString(),
                    schedule.timing().cron(),
                    schedule.timing().zone().getId(),
                    configuration,
                    schedule.enabled(),
                    millis(next));
        });
    }

    /** Tells whether there was one. */
    public boolean remove(String id) {
        return store.writing(transaction -> transaction.change("DELETE FROM schedule WHERE id = ?", id)) > 0;
    }

    /** Keeps schedules with their jobs when those, or folders above them, are moved. The spelling is the repository's. */
    public void follow(ItemPath from, ItemPath to, UnaryOperator<ItemPath> spelling) {
        store.writing(transaction -> {
            int moved = 0;
            for (String job : transaction.rows("SELECT DISTINCT job FROM schedule", row -> row.getString(1))) {
                ItemPath path = ItemPath.of(ItemKind.JOB, job);
                if (spelling.apply(path).isWithin(spelling.apply(from))) {
                    ItemPath target = path.isWithin(from)
                            ? path.afterMove(from, to)
                            : spelling.apply(path).afterMove(spelling.apply(from), to);
                    moved += transaction.change("UPDATE schedule SET job = ? WHERE job = ?", target.toString(), job);
                }
            }
            return moved;
        });
    }

    List<Stored> due(Instant now) {
        return select("WHERE next_time <= ? ORDER BY next_time", now.toEpochMilli());
    }

    /** Moves it on before it fires, so that a kill never makes it fire twice. False if it has changed meanwhile. */
    boolean claim(Stored due, Instant now) {
        long next = millis(due.schedule().timing().after(now));
        return store.writing(transaction -> transaction.change(
                        "UPDATE schedule SET next_time = nullif(?, 0), last_time = next_time, last_problem = '' WHERE id = ? AND next_time = ?",
                        next,
                        due.schedule().id(),
                        millis(due.next())))
                > 0;
    }

    void note(String id, String lastRun, String problem) {
        store.writing(transaction -> transaction.change(
                "UPDATE schedule SET last_run = ?, last_problem = ? WHERE id = ?", lastRun, problem, id));
    }

    private List<Stored> select(String clauses, Object... values) {
        return store.reading(
                transaction -> transaction.rows("SELECT * FROM schedule " + clauses, Schedules::stored, values));
    }

    private static Stored stored(ResultSet row) throws SQLException {
        ExecutionConfiguration configuration =
                ExecutionConfiguration.read(Element.parse(row.getString("configuration")));
        Schedule schedule = new Schedule(
                row.getString("id"),
                row.getString("owner"),
                ItemPath.of(ItemKind.JOB, row.getString("job")),
                new Timing(row.getString("cron"), ZoneId.of(row.getString("zone"))),
                configuration.parameters(),
                configuration.logLevel(),
                row.getBoolean("enabled"));
        return new Stored(
                schedule,
                time(row.getLong("next_time")),
                time(row.getLong("last_time")),
                row.getString("last_run"),
                row.getString("last_problem"));
    }

    private static long millis(Optional<Instant> time) {
        return time.map(Instant::toEpochMilli).orElse(0L);
    }

    private static Optional<Instant> time(long millis) {
        return millis == 0 ? Optional.empty() : Optional.of(Instant.ofEpochMilli(millis));
    }
}
