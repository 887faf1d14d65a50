package dev.ladle.jobs.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.JobVariables;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.run.Halt;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.Stopped;
import dev.ladle.engine.variable.Variables;
import java.time.Duration;
import java.time.Instant;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One execution of one entry: its context while it runs, and afterwards its record. */
public final class EntryRun implements EntryContext {
    private final JobRun job;
    private final JobEntry entry;
    private final Instant started = Instant.now();
    private final Halt halt = new Halt();
    private final Deque<AutoCloseable> owned = new ConcurrentLinkedDeque<>();
    private volatile @Nullable Running child;
    private volatile @Nullable End end;

    /** Without the result's rows and files, which a record must not keep alive. */
    public record End(Instant time, boolean success, long errors, Result.Lines lines) {}

    EntryRun(JobRun job, JobEntry entry) {
        this.job = job;
        this.entry = entry;
    }

    public JobEntry entry() {
        return entry;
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

    Result run(EntrySettings settings, Result handed) {
        AtomicReference<Result> result = new AtomicReference<>(handed);
        Throwable thrown = halt.run(() -> {
            try (AutoCloseable _ = this::closeOwned) {
                checkpoint();
                result.set(settings.run(this, handed));
            }
        });
        halt.forgetCancels();
        if (thrown != null && !isStopped()) {
            log().error(LadleException.describe(thrown));
        }
        Result outcome = result.get();
        outcome = thrown != null || isStopped() ? outcome.failed() : outcome;
        // An entry that only carries earlier errors on still takes its success hop.
        if (outcome.errors() > handed.errors()) {
            outcome = outcome.failed();
        }
        end = new End(Instant.now(), outcome.success(), outcome.errors(), outcome.lines());
        return outcome;
    }

    private void closeOwned() throws Exception {
        if (!owned.isEmpty()) {
            try (AutoCloseable _ = owned.removeFirst()) {
                closeOwned();
            }
        }
    }

    void stop() {
        halt.raise(Halt.Reason.STOPPED);
        child().ifPresent(Running::stop);
    }

    private boolean isStopped() {
        return halt.reason() != Halt.Reason.NONE;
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
        return job.options().forChild().caller(caller().inside(job.variables()));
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
        halt.onHalt(cancel);
    }

    @Override
    public void checkpoint() {
        if (isStopped()) {
            throw new Stopped();
        }
    }

    @Override
    public void sleep(Duration duration) {
        halt.sleep(duration);
        checkpoint();
    }

    @Override
    public void abortJob() {
        job.abortFrom(this);
    }
}
