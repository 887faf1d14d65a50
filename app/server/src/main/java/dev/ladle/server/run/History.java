package dev.ladle.server.run;

import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogLine;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.remote.FlowKind;
import dev.ladle.engine.remote.LogPart;
import dev.ladle.engine.remote.RemoteResult;
import dev.ladle.engine.remote.RunState;
import dev.ladle.engine.remote.RunStatus;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.xml.Element;
import dev.ladle.repository.store.StoreFile;
import dev.ladle.repository.store.Transaction;
import dev.ladle.server.Limits;
import dev.ladle.server.account.User;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The runs that were started, in the server's store. Writers queue here, since in SQLite they would sleep and try again. */
final class History {
    private static final int MOST_LINES = 1000;
    private static final int LONGEST_LINE = 4000;
    private static final String SUMMARY =
            "SELECT id, kind, name, source, owner, schedule, state, outcome, error, started, ended FROM run";
    private static final String VISIBLE = " WHERE (? OR owner = ? COLLATE BINARY)";

    private final StoreFile store;
    private final Limits limits;

    History(StoreFile store, Limits limits) {
        this.store = store;
        this.limits = limits;
    }

    /** Takes the place of an earlier start under that id, and of the oldest runs beyond the limit. */
    synchronized void begin(RunSummary run) {
        store.writing(transaction -> {
            transaction.change("DELETE FROM run WHERE id = ?", run.id());
            transaction.change(
                    "INSERT INTO run VALUES (?, ?, ?, ?, ?, ?, ?, ?, '', ?, NULL, 0, ?)",
                    run.id(),
                    run.kind().name(),
                    run.name(),
                    run.source(),
                    run.owner(),
                    run.schedule(),
                    run.state().name(),
                    run.outcome().name(),
                    run.since().toEpochMilli(),
                    status(run, List.of(), Optional.empty()));
            return transaction.change(
                    "DELETE FROM run WHERE rowid IN (SELECT rowid FROM run ORDER BY started DESC LIMIT -1 OFFSET ?)"
                            + " AND ended IS NOT NULL",
                    limits.keptRuns());
        });
    }

    synchronized void addLog(String id, List<LogTail.Line> lines) {
        store.writing(transaction -> addLog(transaction, id, lines));
    }

    synchronized void end(RunSummary run, Ending ending, List<LogTail.Line> lines) {
        store.writing(transaction -> {
            addLog(transaction, run.id(), lines);
            return end(transaction, run, ending);
        });
    }

    /** Ends the runs that a killed server left, at the time of their last sign of life. Returns how many. */
    int markInterrupted() {
        return store.writing(transaction -> {
            List<RunSummary> left = transaction.rows(SUMMARY + " WHERE ended IS NULL", History::summary);
            for (RunSummary run : left) {
                long last = transaction
                        .number("SELECT max(time) FROM log_line WHERE run = ?", run.id())
                        .orElse(0L);
                Instant time = Instant.ofEpochMilli(Math.max(last, run.since().toEpochMilli()));
                end(transaction, run, Ending.failed("", time).interrupted());
            }
            return left.size();
        });
    }

    /** The newest first. */
    List<RunSummary> list(User user, int most) {
        return store.reading(transaction -> transaction.rows(
                SUMMARY + VISIBLE + " ORDER BY started DESC LIMIT ?",
                History::summary,
                user.isAdmin(),
                user.name(),
                most));
    }

    Optional<RunSummary> latest(User user, FlowKind kind, String name) {
        return store.reading(transaction -> transaction
                .rows(
                        SUMMARY + VISIBLE + " AND kind = ? AND name = ? ORDER BY started DESC LIMIT 1",
                        History::summary,
                        user.isAdmin(),
                        user.name(),
                        kind.name(),
                        name)
                .stream()
                .findFirst());
    }

    Optional<PastRun> find(String id) {
        return store.reading(transaction -> {
            List<RunSummary> found = transaction.rows(SUMMARY + " WHERE id = ?", History::summary, id);
            List<LogTail.Line> lines = transaction.rows(
                    "SELECT number, time, level, subject, text FROM log_line WHERE run = ? ORDER BY number",
                    History::line,
                    id);
            return transaction
                    .rows(
                            "SELECT status, result_rows FROM run WHERE id = ?",
                            row -> new PastRun(
                                    found.getFirst(),
                                    RunStatus.read(Element.parse(row.getString(1))),
                                    row.getLong(2),
                                    lines),
                            id)
                    .stream()
                    .findFirst();
        });
    }

    synchronized void remove(String id) {
        store.writing(transaction -> transaction.change("DELETE FROM run WHERE id = ?", id));
    }

    private int addLog(Transaction transaction, String id, List<LogTail.Line> lines) throws SQLException {
        if (lines.isEmpty()) {
            return 0;
        }
        long first = lines.getLast().number() + 1 - Math.min(MOST_LINES, limits.keptLogLines());
        for (LogTail.Line line : lines) {
            LogLine message = line.message();
            if (line.number() >= first) {
                transaction.change(
                        "INSERT INTO log_line VALUES (?, ?, ?, ?, ?, ?)",
                        id,
                        line.number(),
                        message.time().toEpochMilli(),
                        message.level().name(),
                        message.subject(),
                        cut(message.text()));
            }
        }
        return transaction.change("DELETE FROM log_line WHERE run = ? AND number < ?", id, first);
    }

    private static int end(Transaction transaction, RunSummary run, Ending ending) throws SQLException {
        RunSummary ended = run.after(ending);
        return transaction.change(
                "UPDATE run SET state = ?, outcome = ?, error = ?, ended = ?, result_rows = ?, status = ? WHERE id = ?",
                ended.state().name(),
                ended.outcome().name(),
                cut(ended.error()),
                ending.time().toEpochMilli(),
                ending.result().result().rows().size(),
                status(ended, ending.steps(), Optional.of(ending.result().withoutRows())),
                run.id());
    }

    private static String cut(String text) {
        return text.length() <= LONGEST_LINE ? text : text.substring(0, LONGEST_LINE) + "...";
    }

    private static String status(RunSummary run, List<StepMetrics> steps, Optional<RemoteResult> result) {
        return run.status(steps, LogPart.NONE, result).toXml().source();
    }

    private static RunSummary summary(ResultSet row) throws SQLException {
        long ended = row.getLong("ended");
        return new RunSummary(
                row.getString("id"),
                FlowKind.valueOf(row.getString("kind")),
                row.getString("name"),
                row.getString("source"),
                row.getString("owner"),
                row.getString("schedule"),
                RunState.valueOf(row.getString("state")),
                Outcome.valueOf(row.getString("outcome")),
                row.getString("error"),
                Instant.ofEpochMilli(row.getLong("started")),
                ended == 0 ? Optional.empty() : Optional.of(Instant.ofEpochMilli(ended)));
    }

    private static LogTail.Line line(ResultSet row) throws SQLException {
        return new LogTail.Line(
                row.getLong(1),
                new LogLine(
                        Instant.ofEpochMilli(row.getLong(2)),
                        LogLevel.valueOf(row.getString(3)),
                        row.getString(4),
                        row.getString(5)));
    }
}
