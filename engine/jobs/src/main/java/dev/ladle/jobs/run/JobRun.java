package dev.ladle.jobs.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.JobVariables;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.check.CalledFlows;
import dev.ladle.engine.check.PluginNeeds;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.logtable.Ancestry;
import dev.ladle.engine.plugin.Need;
import dev.ladle.engine.plugin.Plugins;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult.Status;
import dev.ladle.engine.run.Threads;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import dev.ladle.jobs.general.Special;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** One run of a job. Only {@link #await()} blocks, so the rest may be called from a UI thread. */
public final class JobRun implements Running {
    private static final int MOST_ENTRY_RUNS_KEPT = 1000;

    private final Job job;
    private final JobGraph graph;
    private final RunOptions options;

    private final LogTail tail;
    private final Log log;
    private final JobVariables variables;
    private final JobLedger logTables;
    private final CompletableFuture<Outcome> outcome = new CompletableFuture<>();
    private final Deque<EntryRun> history = new ArrayDeque<>();
    private final Set<EntryRun> running = new HashSet<>();
    private volatile boolean stopped;
    private volatile boolean aborted;

    /** A job that failed or was stopped after it had begun has the remainder that {@link #resume} needs. */
    public record Outcome(Status status, Result result, Optional<Remainder> remainder) {}

    private JobRun(Job job, RunOptions options) {
        this.job = job;
        this.graph = JobGraph.of(job);
        this.variables = new JobVariables(
                RunVariables.of(job, options.variables(), options.parameters()),
                options.caller().job());
        this.tail = new LogTail(variables.current());
        this.options = options.alsoLoggingTo(tail);
        this.logTables = new JobLedger(Environment.of(job, variables.current()), tail, options.ancestry());
        this.log = new Log(job.name(), options.logLevel(), this.options.logSink());
    }

    /** Returns at once. */
    public static JobRun start(Job job, RunOptions options) {
        return resume(job, options, Optional.empty());
    }

    /** As {@link #start}, but goes on where an earlier run left off, if one is given. Refuses a job that has changed. */
    public static JobRun resume(Job job, RunOptions options, Optional<Remainder> remainder) {
        if (remainder.isPresent() && !remainder.get().fits(job)) {
            throw new LadleException("The job '" + job.name()
                    + "' has changed since it failed, so it cannot be resumed. Run it from the start.");
        }
        JobRun run = new JobRun(job, options);
        var _ = run.outcome.completeAsync(() -> run.runToEnd(remainder), Threads::start);
        return run;
    }

    @Override
    public List<LogTail.Line> logLines() {
        return tail.lines();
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
        logTables.stop();
        running.forEach(EntryRun::stop);
    }

    /** The latest entries to have started, oldest first. */
    public synchronized List<EntryRun> entryRuns() {
        return List.copyOf(history);
    }

    private Outcome runToEnd(Optional<Remainder> earlier) {
        Result handed = options.caller().previous().succeeded();
        List<String> unsupported = new ArrayList<>(graph.unsupported());
        List<Need> unmet = new ArrayList<>();
        if (options.caller().depth() == 0) {
            // An entry may set any variable, so only the calls that depend on none are certain.
            Variables certain = Variables.NONE.with(
                    "user.dir", options.variables().get("user.dir").orElse(""));
            CalledFlows called = CalledFlows.of(job, certain, options.caller().flows());
            unsupported.addAll(called.unsupported());
            unmet.addAll(called.unmet());
        }
        if (!unsupported.isEmpty()) {
            unmet.addAll(PluginNeeds.unmet(job, variables.current()));
            log.error("Ladle does not support " + String.join("; ", unsupported)
                    + Plugins.installed().advice(unmet));
            return new Outcome(Status.UNSUPPORTED, handed.failed(), earlier);
        }
        Outcome outcome = new Outcome(Status.NOT_STARTED, handed.failed(), earlier);
        try {
            logTables.begin(log, this::abortBecause);
            outcome = runEntries(handed, earlier);
            logTables.end(outcome.result(), isEnding());
            return outcome;
        } catch (LadleException e) {
            log.error(LadleException.describe(e));
            Status status = outcome.status() == Status.NOT_STARTED ? Status.NOT_STARTED : Status.FAILED;
            return new Outcome(status, outcome.result().failed(), outcome.remainder());
        }
    }

    private Outcome runEntries(Result handed, Optional<Remainder> earlier) {
        log.minimal("Start of job execution");
        Branch.End end;
        try {
            end = runRounds(handed, earlier);
        } catch (LadleException e) {
            log.error(LadleException.describe(e));
            end = new Branch.End(handed.failed(), List.of());
        }
        log.minimal("Job execution finished");
        if (end.result().success() && !isEnding()) {
            return new Outcome(Status.SUCCEEDED, end.result(), Optional.empty());
        }
        return new Outcome(
                stopped && !aborted ? Status.STOPPED : Status.FAILED,
                isEnding() ? end.result().failed() : end.result(),
                Optional.of(end.undone())
                        .filter(undone -> !undone.isEmpty())
                        .map(undone ->
                                new Remainder(Remainder.digest(job.xml().bytes()), variables.changes(), undone)));
    }

    private Branch.End runRounds(Result handed, Optional<Remainder> earlier) {
        int start = graph.start();
        List<Remainder.Visit> fromStart = List.of(new Remainder.Visit(start, 0, handed, Remainder.Progress.NONE));
        earlier.ifPresent(remainder -> {
            variables.restore(remainder.variables());
            remainder
                    .visits()
                    .forEach(visit -> log.minimal(
                            "Resuming at entry [" + graph.entry(visit.entry()).name() + "]"));
        });
        Branch.End end = new Branch(this, earlier.map(Remainder::visits).orElse(fromStart)).follow();
        while (graph.settings(start) instanceof Special special && special.repeat() && !isEnding()) {
            end = new Branch(this, fromStart).follow();
        }
        return end;
    }

    EntryRun.Done execute(Remainder.Visit visit) {
        JobEntry entry = graph.entry(visit.entry());
        EntrySettings settings = graph.settings(visit.entry());
        Result previous = visit.handed();
        if (!entry.isStart()) {
            log.basic("Starting entry [" + entry.name() + "]");
        }
        EntryRun entryRun = new EntryRun(this, entry, visit.number(), visit.progress());
        long firstLogLine = tail.next();
        begin(entryRun);
        EntryRun.Done done = entryRun.run(
                settings,
                graph.attempts(visit.entry()),
                settings.seesErrors() ? previous : previous.with(previous.success(), 0));
        end(entryRun);
        logTables.add(entry, entryRun.channel(), done.result(), firstLogLine);
        if (!entry.isStart()) {
            log.basic("Finished job entry [" + entry.name() + "] (result=["
                    + done.result().success() + "])");
        }
        return done;
    }

    Caller callerOfChild(int entryNumber) {
        Caller caller = options.caller();
        return caller.inside(new Caller.CallingEntry(job, variables, entryNumber, tail::text, caller.entry()));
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

    private synchronized void abortBecause(RuntimeException failure) {
        log.error(LadleException.describe(failure));
        aborted = true;
        running.forEach(EntryRun::stop);
    }

    Ancestry ancestryBelow(EntryRun entry) {
        return logTables.below(entry.channel());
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
