package dev.ladle.engine.logtable;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.Machine;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.run.Threads;
import dev.ladle.engine.step.Environment;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The log tables of one run of a transformation or job, and what they give it: a batch id and a date range. */
public final class Ledger {
    private final Environment environment;
    private final LogTail log;
    private final Ancestry above;
    private final Instant started = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    private final UUID channel = newChannel();
    private final Map<LogTableKind, LogStore> tables = new EnumMap<>(LogTableKind.class);
    private final CountDownLatch ended = new CountDownLatch(1);
    private final Object periodicWork = new Object();
    private final LogRow constants = new LogRow();
    private List<Ledger> channelTables;
    private volatile OptionalLong batchId = OptionalLong.empty();
    private @Nullable DateRange range;

    public enum Status {
        START,
        RUNNING,
        PAUSED,
        END,
        STOP
    }

    /** How a run stands, with its counters. */
    public record Standing(Status status, LogRow counts) {}

    /** It writes nothing unless it is begun, as in a preview. */
    public Ledger(Environment environment, LogTail log, Ancestry above) {
        this.environment = environment;
        this.log = log;
        this.above = above;
        this.channelTables = above.channelTables();
    }

    /** Not from a secure source, which takes long to start. */
    public static UUID newChannel() {
        return new UUID(
                ThreadLocalRandom.current().nextLong(),
                ThreadLocalRandom.current().nextLong());
    }

    public UUID channel() {
        return channel;
    }

    public Instant started() {
        return started;
    }

    /** Without one, Kettle says 0 for a transformation and -1 for a job. */
    public long batchId() {
        return batchId.orElse(isJob() ? -1 : 0);
    }

    /** The batch id of the job above, if that passes it on. */
    public long passedBatchId() {
        return above.batchId().orElse(0);
    }

    /** A run that was not begun reads it from the database only now. */
    public synchronized DateRange dateRange() {
        if (range == null) {
            range = DateRange.of(environment, LogStore.find(mainKind(), environment, Log.SILENT), started);
        }
        return range;
    }

    /** That of the outermost job. */
    public Optional<DateRange> jobDateRange() {
        return above.job().map(Ledger::dateRange);
    }

    /** For a run that is started by this one, or by an entry of it with its own channel. */
    public Ancestry below(UUID starter) {
        OptionalLong passed = OptionalLong.empty();
        if (isJob() && environment.document().root().flag("pass_batchid", false)) {
            passed = above.batchId().orElse(0) > 0 ? above.batchId() : OptionalLong.of(batchId());
        }
        return new Ancestry(
                starter.toString(),
                rootChannel(),
                passed,
                isJob() && above.job().isEmpty() ? Optional.of(this) : above.job(),
                channelTables);
    }

    /** Finds the tables and writes the run's first row. Later updates of it are asked of {@code now}. */
    public void begin(Log messages, Supplier<Standing> now, Consumer<RuntimeException> onFailure) {
        for (LogTableKind kind : LogTableKind.of(environment.document())) {
            Optional<LogStore> table = LogStore.find(kind, environment, messages);
            if (table.isPresent()) {
                // Numbers that cannot be read should fail before the run, not after it.
                var _ = List.of(table.get().timeout(), table.get().interval());
                tables.put(kind, table.get());
            }
        }
        LogStore channels = tables.get(LogTableKind.CHANNEL);
        if (channels != null
                && channelTables.stream()
                        .flatMap(run -> run.table(LogTableKind.CHANNEL).stream())
                        .noneMatch(channels::isSameTableAs)) {
            channelTables =
                    Stream.concat(channelTables.stream(), Stream.of(this)).toList();
        }
        LogStore main = tables.get(mainKind());
        if (main != null) {
            describeRun(main.settings());
            batchId = main.begin(
                    mainRow(main, new Standing(Status.START, now.get().counts())));
            every(main.interval(), () -> main.update(mainRow(main, now.get())), onFailure);
        }
        if (listsChannels()) {
            LogRow own = new LogRow();
            environment
                    .document()
                    .file()
                    .ifPresent(file ->
                            own.with(LogField.FILENAME, file.toAbsolutePath().toString()));
            listChannel(isJob() ? "JOB" : "TRANS", environment.document().name(), channel, above.channel(), own);
        }
    }

    /** Whether this run or one above it has a channel table. */
    public boolean listsChannels() {
        return !channelTables.isEmpty();
    }

    /** Lists a step or an entry of this run in the channel tables. */
    public void addChannel(String type, String name, int copy, UUID part) {
        listChannel(
                type, name, part, channel.toString(), new LogRow().with(LogField.OBJECT_COPY, Integer.toString(copy)));
    }

    public boolean writes(LogTableKind kind) {
        return tables.containsKey(kind);
    }

    /** The lines of the log that a row wants, if the table has a column for them. */
    public String logText(LogTableKind kind, Predicate<LogTail.Line> wanted) {
        return table(kind)
                .flatMap(table -> table.settings().column(LogField.LOG_FIELD))
                .map(_ -> log.text(wanted))
                .orElse("");
    }

    /** The row gets the run's name and batch id, and the date. */
    public void add(LogTableKind kind, LogRow row) {
        table(kind).ifPresent(table -> table.add(newRow().plus(row)));
    }

    /** Writes what is left, and throws the first failure once every table has had its turn. */
    public void end(Standing last) {
        ended.countDown();
        if (tables.isEmpty()) {
            return;
        }
        synchronized (periodicWork) {
            List<LadleException> failures = new ArrayList<>();
            for (LogStore table : tables.values()) {
                attempt(table::flush, failures);
                attempt(table::deleteExpired, failures);
            }
            if (!failures.isEmpty() && Objects.equals(last.counts().get(LogField.ERRORS), 0L)) {
                last.counts().with(LogField.ERRORS, 1L);
            }
            table(mainKind()).ifPresent(main -> attempt(() -> main.update(mainRow(main, last)), failures));
            if (!failures.isEmpty()) {
                throw failures.getFirst();
            }
        }
    }

    Optional<LogStore> table(LogTableKind kind) {
        return Optional.ofNullable(tables.get(kind));
    }

    /** Repeats work until the run ends or the work fails. A period of zero means never. */
    void every(Duration period, Runnable work, Consumer<RuntimeException> onFailure) {
        if (!period.isPositive()) {
            return;
        }
        Threads.start(() -> {
            try {
                while (!ended.await(period.toMillis(), TimeUnit.MILLISECONDS)) {
                    synchronized (periodicWork) {
                        if (ended.getCount() > 0) {
                            work.run();
                        }
                    }
                }
            } catch (RuntimeException e) {
                onFailure.accept(e);
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
            }
        });
    }

    private void listChannel(String type, String name, UUID id, String parent, LogRow row) {
        row.with(LogField.LOGGING_OBJECT_TYPE, type)
                .with(LogField.OBJECT_NAME, name)
                .with(LogField.CHANNEL_ID, id.toString())
                .with(LogField.ROOT_CHANNEL_ID, rootChannel());
        if (!parent.isEmpty()) {
            row.with(LogField.PARENT_CHANNEL_ID, parent);
        }
        channelTables.forEach(owner -> owner.add(LogTableKind.CHANNEL, row));
    }

    private void describeRun(LogTable main) {
        DateRange dates = dateRange();
        constants
                .with(LogField.STARTDATE, dates.start())
                .with(LogField.ENDDATE, dates.end())
                .with(LogField.DEPDATE, dates.dependencies())
                .with(LogField.REPLAYDATE, started)
                .with(LogField.EXECUTING_USER, System.getProperty("user.name", ""))
                .with(LogField.CLIENT, "Ladle");
        if (main.column(LogField.EXECUTING_SERVER).isPresent()) {
            constants.with(LogField.EXECUTING_SERVER, Machine.name(environment.variables()));
        }
    }

    private LogRow mainRow(LogStore main, Standing standing) {
        String limit = main.settings().mostLines();
        long most = environment.wholeNumber(
                "log size limit",
                limit.isEmpty()
                        ? environment.variables().get("KETTLE_LOG_SIZE_LIMIT").orElse("")
                        : limit,
                0);
        List<String> lines = logText(mainKind(), _ -> true).lines().toList();
        String text = lines.stream()
                .skip(most > 0 ? Math.max(0, lines.size() - most) : 0)
                .map(line -> line.replace('\0', ' ') + "\n")
                .collect(Collectors.joining());
        return newRow().plus(constants)
                .plus(standing.counts())
                .with(LogField.STATUS, standing.status().name().toLowerCase(Locale.ROOT))
                .with(LogField.LOG_FIELD, text + "\n" + standing.status() + "\n");
    }

    private LogRow newRow() {
        Instant now = Instant.now();
        return new LogRow()
                .with(LogField.ID_BATCH, batchId())
                .with(LogField.ID_JOB, batchId())
                .with(LogField.CHANNEL_ID, channel.toString())
                .with(
                        isJob() ? LogField.JOBNAME : LogField.TRANSNAME,
                        environment.document().name())
                .with(LogField.LOGDATE, now)
                .with(LogField.LOG_DATE, now);
    }

    private String rootChannel() {
        return above.rootChannel().isEmpty() ? channel.toString() : above.rootChannel();
    }

    private LogTableKind mainKind() {
        return isJob() ? LogTableKind.JOB : LogTableKind.TRANSFORMATION;
    }

    private boolean isJob() {
        return environment.document() instanceof Job;
    }

    private static void attempt(Runnable work, List<LadleException> failures) {
        try {
            work.run();
        } catch (LadleException e) {
            failures.add(e);
        }
    }
}
