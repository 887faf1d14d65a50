package dev.ladle.designer.run;

import dev.ladle.designer.run.EntryProgress.State;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.log.LogLine;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.RunResult.Status;
import dev.ladle.engine.slave.RemoteRun;
import dev.ladle.jobs.run.EntryRun;
import dev.ladle.jobs.run.JobRun;
import dev.ladle.jobs.run.ResumableJob;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One run of a job, with the jobs that it calls. */
final class JobExecution implements Watched {
    private final JobRun run;
    private final Supplier<JobRun.Outcome> outcome;
    private final Supplier<List<LogTail.Line>> log;

    /** An entry that has ended is looked at once, and stays the same instance. */
    private final Map<EntryRun, EntryProgress> ended = new HashMap<>();

    private Optional<Instant> began = Optional.empty();

    private JobExecution(JobRun run, Supplier<JobRun.Outcome> outcome, Supplier<List<LogTail.Line>> log) {
        this.run = run;
        this.outcome = outcome;
        this.log = log;
    }

    /** The place is that of {@link ResumableJob}. */
    static JobExecution start(Job job, String place, RunRequest request, boolean resume) {
        LogTail log = new LogTail();
        ResumableJob resumable = new ResumableJob(job, place);
        RunOptions options = request.options(log);
        ResumableJob.Started started = resume ? resumable.resume(options) : resumable.start(options);
        return new JobExecution(started.run(), started.outcome(), log::lines);
    }

    /** Of a job that another has called. */
    static JobExecution of(JobRun run) {
        return new JobExecution(run, run::await, run::logLines);
    }

    @Override
    public Progress watch(Consumer<Progress> listener) throws InterruptedException {
        Semaphore done = new Semaphore(0);
        var _ = run.whenDone().whenComplete((_, _) -> done.release());
        while (!done.tryAcquire(MILLISECONDS_BETWEEN_REPORTS, TimeUnit.MILLISECONDS)) {
            listener.accept(progress(Optional.empty()));
        }
        return progress(Optional.of(await()));
    }

    @Override
    public void stop() {
        run.stop();
    }

    @Override
    public Status await() {
        return outcome.get().status();
    }

    private Progress progress(Optional<Status> status) {
        Map<EntryRun, EntryProgress> before = new HashMap<>(ended);
        ended.clear();
        List<EntryProgress> entries = entriesOf(run, before);
        began = began.or(() -> entries.stream().findFirst().map(first -> first.started()));
        Instant last = entries.stream()
                .map(entry -> entry.started().plus(entry.elapsed()))
                .max(Comparator.naturalOrder())
                .orElse(Instant.EPOCH);
        Duration elapsed = Duration.between(began.orElse(last), last);
        List<LogTail.Line> lines = log.get();
        Optional<RunResult> result = status.map(end ->
                new RunResult(end, failure(end, entries, lines), List.of(), List.of(), Optional.empty(), elapsed));
        return new Progress(elapsed, List.of(), Map.of(), Map.of(), entries, lines, result);
    }

    private static Optional<RunResult.Failure> failure(
            Status status, List<EntryProgress> entries, List<LogTail.Line> lines) {
        if (status == Status.SUCCEEDED || status == Status.STOPPED) {
            return Optional.empty();
        }
        String message = EntryProgress.lastError(entries)
                .or(() -> lastError(lines, _ -> true))
                .orElse("The last entry to run came out false.");
        return Optional.of(new RunResult.Failure("", message, new LadleException(message)));
    }

    private List<EntryProgress> entriesOf(JobRun job, Map<EntryRun, EntryProgress> before) {
        List<EntryProgress> entries = new ArrayList<>();
        for (EntryRun entry : job.entryRuns()) {
            EntryProgress now = Optional.ofNullable(before.get(entry)).orElseGet(() -> look(job, entry, before));
            if (now.state() != State.RUNNING) {
                ended.put(entry, now);
            }
            entries.add(now);
        }
        return entries;
    }

    private EntryProgress look(JobRun job, EntryRun entry, Map<EntryRun, EntryProgress> before) {
        Optional<EntryRun.End> end = entry.end();
        List<EntryProgress> children =
                entry.child().orElse(null) instanceof JobRun called ? entriesOf(called, before) : List.of();
        Instant until = end.map(EntryRun.End::time).orElseGet(Instant::now);
        State state =
                end.map(over -> over.success() ? State.SUCCEEDED : State.FAILED).orElse(State.RUNNING);
        String error = state != State.FAILED
                ? ""
                : lastError(job.logLines(), line -> isFrom(entry, until, line))
                        .or(() -> stepError(entry))
                        .or(() -> EntryProgress.lastError(children))
                        .orElse("");
        return new EntryProgress(
                entry.entry(),
                entry.started(),
                entry::child,
                state,
                Duration.between(entry.started(), until),
                end.map(EntryRun.End::errors).orElse(0L),
                error,
                children);
    }

    private static boolean isFrom(EntryRun entry, Instant until, LogLine line) {
        return line.subject().equals(entry.name())
                && !line.time().isBefore(entry.started())
                && !line.time().isAfter(until);
    }

    private static Optional<String> stepError(EntryRun entry) {
        Optional<RunResult> called = switch (entry.child().orElse(null)) {
            case Run local when local.isDone() -> Optional.of(local.await());
            case RemoteRun remote
            when remote.isDone() -> Optional.of(remote.await().run());
            case null, default -> Optional.empty();
        };
        return called.flatMap(RunResult::failure).map(RunResult.Failure::describe);
    }

    private static Optional<String> lastError(List<LogTail.Line> lines, Predicate<LogLine> meant) {
        return lines.reversed().stream()
                .filter(LogTail.Line::error)
                .map(LogTail.Line::message)
                .filter(meant)
                .map(LogLine::text)
                .findFirst();
    }
}
