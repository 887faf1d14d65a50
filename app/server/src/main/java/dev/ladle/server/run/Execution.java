package dev.ladle.server.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.remote.ExecutionConfiguration;
import dev.ladle.engine.remote.RunDetails;
import dev.ladle.engine.remote.RunState;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.variable.Variables;
import dev.ladle.jobs.general.LogFile;
import dev.ladle.jobs.run.JobRun;
import dev.ladle.jobs.run.Remainder;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** One start of a run: the engine's run while it goes, its log, and then how it ended. */
final class Execution {
    final Instant started = Instant.now();
    final LogTail log;
    /** Completed once the history has the ending, so that whoever sees an end can rely on it. */
    final CompletableFuture<Ending> ended = new CompletableFuture<>();

    private final List<PrintStream> logFiles = new ArrayList<>();
    private volatile @Nullable Running running;
    private volatile RunDetails lastDetails = RunDetails.NONE;
    private volatile boolean held;
    private volatile boolean opened;
    private volatile boolean halting;
    private volatile boolean interrupted;

    Execution(int keptLines) {
        log = new LogTail(Variables.NONE.with(LogTail.MOST_LINES, Integer.toString(keptLines)));
    }

    /** Whatever goes wrong is told by the ending. A held transformation opens its steps and waits for {@link #release}. */
    CompletionStage<Ending> start(
            Document document, ExecutionConfiguration configuration, RunOptions given, boolean hold) {
        held = hold;
        CompletionStage<Ending> ending;
        try {
            RunOptions options =
                    configuration.logTo().map(file -> loggingTo(file, given)).orElse(given);
            ending = switch (document) {
                case Transformation transformation -> start(transformation, hold ? options.held() : options);
                case Job job -> start(job, configuration, options);
            };
        } catch (RuntimeException | Error e) {
            ending = CompletableFuture.failedFuture(e);
        }
        return ending.exceptionally(thrown -> failed(document, thrown)).thenApply(end -> {
            logFiles.forEach(PrintStream::close);
            return interrupted && end.outcome() == Outcome.STOPPED ? end.interrupted() : end;
        });
    }

    void end(Ending ending) {
        lastDetails = details();
        ended.complete(ending);
        running = null;
    }

    RunDetails details() {
        return running().map(Details::of).orElseGet(() -> lastDetails);
    }

    Optional<Ending> ending() {
        return Optional.ofNullable(ended.getNow(null));
    }

    Optional<Running> running() {
        return Optional.ofNullable(running);
    }

    Optional<Run> transformation() {
        return running().filter(Run.class::isInstance).map(Run.class::cast);
    }

    /** While it has not ended. */
    RunState state() {
        if (halting) {
            return RunState.HALTING;
        }
        if (held) {
            return opened ? RunState.PREPARED : RunState.PREPARING;
        }
        return transformation().filter(Run::isPaused).isPresent() ? RunState.PAUSED : RunState.RUNNING;
    }

    /** Waits until the steps of a held transformation have opened, or it has ended, and tells which. */
    boolean awaitOpened() {
        opened = transformation()
                .map(run -> run.whenOpened().toCompletableFuture().join())
                .orElse(false);
        if (!opened) {
            var _ = ended.join();
        }
        return opened;
    }

    void release() {
        held = false;
        transformation().ifPresent(Run::release);
    }

    void stop(boolean inputsOnly) {
        halting = true;
        Optional<Run> draining = transformation().filter(_ -> inputsOnly && !held);
        draining.ifPresent(Run::resume);
        draining.ifPresentOrElse(Run::stopInputs, () -> running().ifPresent(Running::stop));
    }

    void interrupt() {
        interrupted = true;
        stop(false);
    }

    private CompletionStage<Ending> start(Transformation transformation, RunOptions options) {
        Run run = Plan.of(transformation).start(options);
        running = run;
        return run.whenDone()
                .thenApply(result -> Ending.of(result, options.caller().previous(), transformation));
    }

    private CompletionStage<Ending> start(Job job, ExecutionConfiguration configuration, RunOptions options) {
        JobRun run = JobRun.resume(
                job,
                options,
                configuration.startAt().map(entry -> Remainder.startingAt(job, entry, configuration.previous())));
        running = run;
        return run.whenDone().thenApply(outcome -> Ending.of(run, outcome, Duration.between(started, Instant.now())));
    }

    private Ending failed(Document document, Throwable thrown) {
        String error = LadleException.describe(
                thrown instanceof CompletionException ? Objects.requireNonNullElse(thrown.getCause(), thrown) : thrown);
        new Log(document.name(), LogLevel.ERROR, log).error(error);
        return Ending.failed(error, Instant.now());
    }

    private RunOptions loggingTo(ExecutionConfiguration.LogTo file, RunOptions options) {
        Location location = Location.of(options.variables().expand(file.file()));
        try {
            PrintStream out = LogFile.stream(location, file.append(), file.createFolder());
            logFiles.add(out);
            return options.alsoLoggingTo(line -> out.println(line.format()));
        } catch (IOException e) {
            throw new LadleException("Cannot write the log to " + location + ": " + LadleException.describe(e), e);
        }
    }
}
