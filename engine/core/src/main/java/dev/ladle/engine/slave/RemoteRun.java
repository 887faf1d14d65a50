package dev.ladle.engine.slave;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.remote.FlowKind;
import dev.ladle.engine.remote.RemoteResult;
import dev.ladle.engine.remote.RunDetails;
import dev.ladle.engine.remote.RunState;
import dev.ladle.engine.remote.RunStatus;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.RunResult.Status;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.run.Threads;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.Variables;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * A run on a server, sent, started and followed from here. A thread of its own makes every request, so only
 * {@link #await} waits. The server's log goes to the sink of the shipment's options.
 */
public final class RemoteRun implements Running {
    private static final long FIRST_PAUSE_MILLISECONDS = 20;
    private static final long LONGEST_PAUSE_MILLISECONDS = 400;
    /** How long a server may be out of reach before the run counts as lost. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final ServerLink server;
    private final Shipment shipment;
    private final Following following;
    private final LogTail tail = new LogTail();
    private final Log log;
    private final Semaphore wishes = new Semaphore(0);
    private final CompletableFuture<End> end = new CompletableFuture<>();
    private final long began = System.nanoTime();
    private volatile Optional<ServerRun> registered = Optional.empty();
    private volatile Optional<ServerRun.Report> latest = Optional.empty();
    private volatile boolean stopWanted;
    private volatile Optional<Boolean> pauseWanted = Optional.empty();
    private boolean stopSent;

    /**
     * How closely a run is followed.
     *
     * @param stopsThere whether {@link #stop} stops it on the server, or only ends the wait
     * @param fetchesRows whether its result is to have the rows and files
     */
    public record Following(boolean stopsThere, boolean fetchesRows) {
        public static final Following WATCHING = new Following(true, false);
    }

    /** How it ended, for whoever watched and for the job that called it. */
    public record End(RunResult run, Result result) {}

    private RemoteRun(ServerLink server, Shipment shipment, Following following) {
        this.server = server;
        this.shipment = new Shipment(shipment.document(), shipment.options().alsoLoggingTo(tail), shipment.sending());
        this.following = following;
        this.log = this.shipment.log();
    }

    public static RemoteRun start(ServerLink server, Shipment shipment, Following following) {
        RemoteRun run = new RemoteRun(server, shipment, following);
        Threads.start(run::drive);
        return run;
    }

    @Override
    public Document document() {
        return shipment.document();
    }

    @Override
    public List<LogTail.Line> logLines() {
        return tail.lines();
    }

    @Override
    public void stop() {
        stopWanted = true;
        wishes.release();
    }

    /** Pauses or resumes a transformation. */
    public synchronized void pause(boolean paused) {
        pauseWanted = Optional.of(paused);
        wishes.release();
    }

    /** Gives the listener samples of the rows at a step's port, until the returned action is run. */
    public Runnable tap(String step, Port port, Consumer<Batch> listener) {
        return Sniffing.start(this, step, port, listener, log);
    }

    public List<StepMetrics> metrics() {
        return latest.map(report -> report.details()
                        .orElse(RunDetails.NONE)
                        .timed(report.status().steps()))
                .orElse(List.of());
    }

    /** Empty until a Ladle server has answered, and always for Carte. */
    public Optional<RunDetails> details() {
        return latest.flatMap(ServerRun.Report::details);
    }

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - began);
    }

    public boolean isDone() {
        return end.isDone();
    }

    public CompletionStage<End> whenDone() {
        return end;
    }

    public End await() {
        return end.join();
    }

    Optional<ServerRun> registered() {
        return registered;
    }

    private void drive() {
        try {
            ServerRun run = shipment.register(server);
            registered = Optional.of(run);
            log.basic("Sent to " + server + ", where its id is " + run.id());
            end.complete(launch(run).orElseGet(() -> follow(impatient(run))));
        } catch (RuntimeException | Error e) {
            String message = LadleException.describe(e);
            end.complete(ended(registered.isEmpty() ? Status.NOT_STARTED : Status.FAILED, message));
        }
    }

    /** Returns the end of a run that did not start. */
    private Optional<End> launch(ServerRun run) {
        if (stopWanted) {
            run.remove();
            return Optional.of(ended(Status.STOPPED, ""));
        }
        try {
            run.launch();
            return Optional.empty();
        } catch (ServerLink.Refusal refusal) {
            RunStatus status = look(run);
            if (status.state().isFinal() && !status.error().isEmpty()) {
                return Optional.of(ended(Status.NOT_STARTED, Optional.of(failure(status.error())), handed().failed()));
            }
            if (status.state() == RunState.WAITING) {
                run.remove();
            }
            return Optional.of(ended(Status.NOT_STARTED, LadleException.describe(refusal)));
        }
    }

    private End follow(ServerRun run) {
        long answered = System.nanoTime();
        for (long pause = FIRST_PAUSE_MILLISECONDS; ; pause = Math.min(pause * 3 / 2, LONGEST_PAUSE_MILLISECONDS)) {
            if (stopWanted && !following.stopsThere()) {
                log.minimal("No longer waiting. The run goes on at " + server);
                return ended(Status.STOPPED, "");
            }
            try {
                RunStatus status = look(run);
                if (status.state().isFinal()) {
                    return finish(run, status);
                }
                steer(run, status.state());
                answered = System.nanoTime();
            } catch (LadleException e) {
                if (!mayPass(e) || stopWanted || System.nanoTime() - answered > PATIENCE.toNanos()) {
                    throw new LadleException(
                            "Lost track of the run " + run.id() + " at " + server
                                    + ", which may go on there or have ended: " + LadleException.describe(e),
                            e);
                }
            }
            sleep(pause);
        }
    }

    /** Opening steps may take long, but telling a status does not. */
    private ServerRun impatient(ServerRun run) {
        Environment environment = Environment.of(document(), Variables.NONE);
        ServerLink link = new ServerLink(
                server.base(),
                server.user(),
                server.password(),
                () -> server.options().get().timeouts("", Long.toString(PATIENCE.toMillis()), environment));
        return new ServerRun(link, run.kind(), run.name(), run.id());
    }

    /** A server that restarts is out of reach for a while, or its proxy says so. */
    private static boolean mayPass(LadleException failure) {
        return !(failure instanceof ServerLink.Refusal refusal) || refusal.status() > 501;
    }

    private RunStatus look(ServerRun run) {
        ServerRun.Report report =
                run.report(latest.map(last -> last.status().log().next()).orElse(0L));
        latest = Optional.of(report);
        ServerLog.lines(report.status().log().text(), run.name()).forEach(log.sink());
        return report.status();
    }

    private void steer(ServerRun run, RunState state) {
        if (state != RunState.RUNNING && state != RunState.PAUSED) {
            return;
        }
        if (stopWanted && following.stopsThere() && !stopSent) {
            run.stop();
            stopSent = true;
        } else if (takePauseWish()
                .filter(paused -> paused != (state == RunState.PAUSED))
                .isPresent()) {
            try {
                run.pauseOrResume();
            } catch (ServerLink.Refusal refusal) {
                // It has ended since the last look.
                log.detailed(LadleException.describe(refusal));
            }
        }
    }

    /** A wish counts once, so that someone else can pause or resume the run too. */
    private synchronized Optional<Boolean> takePauseWish() {
        Optional<Boolean> wish = pauseWanted;
        pauseWanted = Optional.empty();
        return wish;
    }

    private End finish(ServerRun run, RunStatus status) {
        RemoteResult remote = (following.fetchesRows() ? run.wholeResult() : status.result())
                .orElseGet(() -> RemoteResult.of(Result.EMPTY));
        run.cleanUp();
        Result result = remote.result();
        // Carte leaves out the rows that the run was handed, and a job's rows altogether.
        boolean keepsRows = !following.fetchesRows()
                || (details().isEmpty() && result.rows().size() == 0);
        result = result.withRows(keepsRows ? handed().rows() : result.rows())
                .withFiles(handed().files())
                .plusFiles(result.files());
        RunState state = status.state();
        // Carte may call a transformation Finished whoever has stopped it.
        if (state == RunState.STOPPED || (state == RunState.FINISHED && remote.stopped())) {
            return ended(Status.STOPPED, Optional.empty(), result.failed());
        }
        if (state == RunState.FINISHED && (result.success() || run.kind() == FlowKind.TRANSFORMATION)) {
            return ended(Status.SUCCEEDED, Optional.empty(), result.succeeded());
        }
        return ended(
                Status.FAILED,
                Optional.of(failure(status.error().isEmpty() ? firstError(state) : status.error())),
                result.failed());
    }

    private String firstError(RunState state) {
        return tail.lines().stream()
                .filter(LogTail.Line::error)
                .map(line -> line.message().text())
                .findFirst()
                .orElse("The server says: " + state.code());
    }

    private RunResult.Failure failure(String error) {
        List<String> failed = metrics().stream()
                .filter(copy -> copy.errors() > 0)
                .map(StepMetrics::step)
                .toList();
        String step = failed.stream()
                .filter(name -> error.startsWith("Step '" + name + "': "))
                .findFirst()
                .orElse(failed.isEmpty() ? "" : failed.getFirst());
        String message = error.replaceFirst("^" + Pattern.quote("Step '" + step + "': "), "");
        return new RunResult.Failure(step, message, new LadleException(error));
    }

    /** For an end that the server's log does not tell of. */
    private End ended(Status status, String error) {
        if (error.isEmpty()) {
            return ended(status, Optional.empty(), handed().failed());
        }
        log.error(error);
        return ended(status, Optional.of(failure(error)), handed().failed());
    }

    private End ended(Status status, Optional<RunResult.Failure> failure, Result result) {
        return new End(new RunResult(status, failure, metrics(), result.files(), Optional.empty(), elapsed()), result);
    }

    private Result handed() {
        return shipment.options().caller().previous();
    }

    private void sleep(long milliseconds) {
        try {
            var _ = wishes.tryAcquire(milliseconds, TimeUnit.MILLISECONDS);
        } catch (InterruptedException _) {
            stopWanted = true;
        }
    }
}
