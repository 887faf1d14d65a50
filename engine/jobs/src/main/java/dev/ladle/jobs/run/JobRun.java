package dev.ladle.jobs.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.JobVariables;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.check.JobChecks;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult.Status;
import dev.ladle.engine.run.Threads;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.jobs.general.Special;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** One run of a job. Only {@link #await()} blocks, so the rest may be called from a UI thread. */
public final class JobRun implements Running {
    private static final int MOST_ENTRY_RUNS_KEPT = 1000;
    private static final int LOG_LINES_KEPT = 5000;

    private final Job job;
    private final JobGraph graph;
    private final RunOptions options;
    private final LogTail tail = new LogTail(LOG_LINES_KEPT);
    private final Log log;
    private final JobVariables variables;
    private final CompletableFuture<Outcome> outcome = new CompletableFuture<>();
    private final Deque<EntryRun> history = new ArrayDeque<>();
    private final Set<EntryRun> running = new HashSet<>();
    private volatile boolean stopped;
    private volatile boolean aborted;

    public record Outcome(Status status, Result result) {}

    private JobRun(Job job, RunOptions options) {
        this.job = job;
        this.graph = new JobGraph(job);
        this.options = options.logging(options.logLevel(), tail.andThen(options.logSink()));
        this.log = new Log(job.name(), options.logLevel(), this.options.logSink());
        this.variables = new JobVariables(
                RunVariables.of(job, options.variables(), options.parameters()),
                options.caller().job());
    }

    /** Returns at once. */
    public static JobRun start(Job job, RunOptions options) {
        JobRun run = new JobRun(job, options);
        var _ = run.outcome.completeAsync(run::runToEnd, Threads::start);
        return run;
    }

    public Outcome await() {
        return outcome.join();
    }

    public CompletionStage<Outcome> whenDone() {
        return outcome.minimalCompletionStage();
    }

    @Override
    public Job document() {
        return job;
    }

    @Override
    public synchronized void stop() {
        stopped = true;
        running.forEach(EntryRun::stop);
    }

    /** The latest entries to have started, oldest first. */
    public synchronized List<EntryRun> entryRuns() {
        return List.copyOf(history);
    }

    private Outcome runToEnd() {
        Result result = options.caller().previous().succeeded();
        List<String> unsupported = new JobChecks(job).unsupported();
        if (!unsupported.isEmpty()) {
            log.error("Ladle does not support " + String.join("; ", unsupported));
            return new Outcome(Status.UNSUPPORTED, result.failed());
        }
        log.minimal("Start of job execution");
        try {
            JobEntry start = graph.start();
            do {
                result = new Branch(this, start, options.caller().previous().succeeded()).follow();
            } while (graph.settings(start) instanceof Special special && special.repeat() && !isEnding());
        } catch (LadleException e) {
            log.error(LadleException.describe(e));
            result = result.failed();
        }
        log.minimal("Job execution finished");
        if (isEnding()) {
            return new Outcome(aborted ? Status.FAILED : Status.STOPPED, result.failed());
        }
        return new Outcome(result.success() ? Status.SUCCEEDED : Status.FAILED, result);
    }

    Result execute(JobEntry entry, Result previous) {
        EntrySettings settings = graph.settings(entry);
        Result handed = settings.seesErrors() ? previous : previous.with(previous.success(), 0);
        if (!entry.isStart()) {
            log.basic("Starting entry [" + entry.name() + "]");
        }
        EntryRun entryRun = new EntryRun(this, entry);
        begin(entryRun);
        Result result = entryRun.run(settings, handed);
        end(entryRun);
        if (!entry.isStart()) {
            log.basic("Finished job entry [" + entry.name() + "] (result=[" + result.success() + "])");
        }
        return result;
    }

    private synchronized void begin(EntryRun entryRun) {
        if (history.size() == MOST_ENTRY_RUNS_KEPT) {
            history.remove();
        }
        history.add(entryRun);
        running.add(entryRun);
        if (isEnding()) {
            entryRun.stop();
        }
    }

    private synchronized void end(EntryRun entryRun) {
        running.remove(entryRun);
    }

    synchronized void abortFrom(EntryRun cause) {
        aborted = true;
        running.stream().filter(other -> other != cause).forEach(EntryRun::stop);
    }

    boolean isEnding() {
        return stopped || aborted;
    }

    JobGraph graph() {
        return graph;
    }

    RunOptions options() {
        return options;
    }

    JobVariables variables() {
        return variables;
    }

    Log log() {
        return log;
    }

    String logText() {
        return tail.text();
    }
}
