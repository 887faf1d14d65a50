package dev.ladle.jobs.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.JobVariables;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.entry.Attempts;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.logtable.Ledger;
import dev.ladle.engine.plugin.PluginContext;
import dev.ladle.engine.run.Halt;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.Stopped;
import dev.ladle.engine.run.Threads;
import dev.ladle.engine.variable.Variables;
import java.time.Duration;
import java.time.Instant;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One execution of one entry, with its retries: its context while it runs, and afterwards its record. */
public final class EntryRun implements EntryContext {
    private final JobRun job;
    private final JobEntry entry;
    private final Instant started = Instant.now();
    private final int number;
    private final UUID channel = Ledger.newChannel();
    private final Halt stopping = new Halt();
    private volatile Halt attempt = new Halt();
    private Remainder.Progress progress;
    private boolean aborted;
    private final Deque<AutoCloseable> owned = new ConcurrentLinkedDeque<>();
    private volatile @Nullable Running child;
    private volatile @Nullable End end;

    /** Without the result's rows and files, which a record must not keep alive. */
    public record End(Instant time, boolean success, long errors, Result.Lines lines) {}

    /** @param interrupted no hop may be followed from here */
    record Done(Result result, Remainder.Progress progress, boolean aborted, boolean interrupted) {}

    EntryRun(JobRun job, JobEntry entry, int number, Remainder.Progress progress) {
        this.job = job;
        this.entry = entry;
        this.number = number;
        this.progress = progress;
    }

    /** For the entries that run other flows, which the runner has to know more of. */
    public static EntryRun of(EntryContext context) {
        return (EntryRun) context;
    }

    /** How far an earlier try, or the run that is being resumed, had come. */
    public Remainder.Progress progress() {
        return progress;
    }

    public void reached(Remainder.Progress reached) {
        progress = reached;
    }

    public JobEntry entry() {
        return entry;
    }

    /** How many hops led to it from START. */
    public int number() {
        return number;
    }

    public Instant started() {
        return started;
    }

    /** Empty while it runs. */
    public Optional<End> end() {
        return Optional.ofNullable(end);
    }

    /** The last transformation or job that it called. */
    public Optional<Running> child() {
        return Optional.ofNullable(child);
    }

    Done run(EntrySettings settings, Attempts attempts, Result handed) {
        Result result;
        try {
            result = withRetries(settings, attempts, handed);
        } catch (LadleException e) {
            log().error(LadleException.describe(e));
            result = handed.failed();
        }
        end = new End(Instant.now(), result.success(), result.errors(), result.lines());
        Done done = new Done(
                result, progress, aborted, aborted || (stopping.reason() != Halt.Reason.NONE && !result.success()));
        progress = Remainder.Progress.NONE;
        return done;
    }

    private Result withRetries(EntrySettings settings, Attempts attempts, Result handed) {
        long retries = attempts.retries(this);
        Duration delay = attempts.delay(this);
        Optional<Duration> timeout = attempts.timeout(this);
        Result result = once(settings, handed, timeout);
        for (long retry = 1; retry <= retries && !result.success() && result.errors() > 0 && !job.isEnding(); retry++) {
            log().basic("Trying again in " + delay.toSeconds() + " seconds (retry " + retry + " of " + retries + ").");
            stopping.sleep(delay);
            if (job.isEnding()) {
                break;
            }
            // The rows that are done stay done, but a called job is tried as a whole.
            progress = new Remainder.Progress(progress.rowsDone(), progress.total(), Optional.empty());
            result = once(settings, handed, timeout);
        }
        return result;
    }

    private Result once(EntrySettings settings, Result handed, Optional<Duration> timeout) {
        Halt halt = beginAttempt();
        CompletableFuture<Void> over = new CompletableFuture<>();
        timeout.ifPresent(limit -> {
            var _ = over.orTimeout(limit.toMillis(), TimeUnit.MILLISECONDS)
                    .exceptionallyAsync(
                            _ -> {
                                halt(halt);
                                return null;
                            },
                            Threads::start);
        });
        AtomicReference<Result> returned = new AtomicReference<>(handed);
        Throwable thrown = halt.run(() -> {
            try (PluginContext _ = PluginContext.of(settings);
                    AutoCloseable _ = this::closeOwned) {
                checkpoint();
                returned.set(settings.run(this, handed));
            }
        });
        boolean timedOut = !over.complete(null);
        halt.forgetCancels();
        if (timedOut) {
            log().error("The entry was stopped at its time-out of "
                    + timeout.orElseThrow().toSeconds() + " seconds.");
        } else if (thrown != null && !isStopped()) {
            log().error(LadleException.describe(thrown));
        }
        Result result = returned.get();
        return thrown != null || timedOut || isStopped() ? result.failed() : result;
    }

    private synchronized Halt beginAttempt() {
        attempt = new Halt();
        attempt.raise(stopping.reason());
        return attempt;
    }

    private synchronized void halt(Halt which) {
        if (which == attempt && end == null) {
            which.raise(Halt.Reason.STOPPED);
            child().ifPresent(Running::stop);
        }
    }

    private void closeOwned() throws Exception {
        if (!owned.isEmpty()) {
            try (AutoCloseable _ = owned.removeFirst()) {
                closeOwned();
            }
        }
    }

    UUID channel() {
        return channel;
    }

    synchronized void stop() {
        stopping.raise(Halt.Reason.STOPPED);
        halt(attempt);
    }

    private boolean isStopped() {
        return attempt.reason() != Halt.Reason.NONE;
    }

    @Override
    public Document document() {
        return job.document();
    }

    @Override
    public Variables variables() {
        return job.variables().current();
    }

    @Override
    public String name() {
        return entry.name();
    }

    @Override
    public Log log() {
        return job.log().about(name());
    }

    @Override
    public String logText() {
        return job.logText();
    }

    @Override
    public JobVariables jobVariables() {
        return job.variables();
    }

    @Override
    public Caller caller() {
        return job.options().caller();
    }

    @Override
    public Map<String, String> givenParameters() {
        return job.options().parameters();
    }

    @Override
    public RunOptions childOptions() {
        return job.options().caller(job.callerOfChild(number)).forChild().ancestry(job.ancestryBelow(this));
    }

    @Override
    public void waitsFor(Running started) {
        child = started;
        if (isStopped()) {
            started.stop();
        }
    }

    @Override
    public <T extends AutoCloseable> T own(T resource) {
        owned.add(resource);
        return resource;
    }

    @Override
    public void onStop(Runnable cancel) {
        attempt.onHalt(cancel);
    }

    @Override
    public void checkpoint() {
        if (isStopped()) {
            throw new Stopped();
        }
    }

    @Override
    public void sleep(Duration duration) {
        attempt.sleep(duration);
        checkpoint();
    }

    @Override
    public void abortJob() {
        aborted = true;
        job.abortFrom(this);
    }
}
