package dev.ladle.server.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.remote.RemoteResult;
import dev.ladle.engine.remote.RunDetails;
import dev.ladle.engine.remote.RunState;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.run.Threads;
import dev.ladle.server.ServerContext;
import dev.ladle.server.Slots;
import dev.ladle.server.account.User;
import dev.ladle.server.http.Refused;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A run in memory: one that waits, goes, or has ended and can be started again. It always runs as its owner. */
public final class LiveRun implements KeptRun {
    /** A prepared transformation holds a slot and its connections. */
    private static final Duration LONGEST_PREPARED = Duration.ofMinutes(10);

    private final ServerContext context;
    private final History history;
    private final Launch launch;
    private final RunSummary registered;
    private final String ownerIdentity;
    private final long launchWeight;
    private volatile @Nullable Execution execution;
    private volatile long resultWeight;
    private long linesSaved;
    private boolean discarded;

    LiveRun(ServerContext context, History history, Launch launch, User owner) {
        this.context = context;
        this.history = history;
        this.launch = launch;
        this.ownerIdentity = owner.identity();
        this.launchWeight = launch.weight();
        Flow flow = launch.flow();
        this.registered = new RunSummary(
                UUID.randomUUID().toString(),
                flow.kind(),
                flow.name(),
                flow.source(),
                owner.name(),
                launch.schedule(),
                RunState.WAITING,
                Outcome.NONE_YET,
                "",
                Instant.now(),
                Optional.empty());
    }

    public String id() {
        return registered.id();
    }

    @Override
    public RunSummary summary() {
        Execution latest = execution;
        if (latest == null) {
            return registered;
        }
        RunSummary going = registered.going(latest.state(), latest.started);
        return latest.ending().map(going::after).orElse(going);
    }

    /** Another process may have removed the owner, and given the name to someone else. */
    @Override
    public boolean isVisibleTo(User user) {
        return registered.isVisibleTo(user)
                && (user.isAdmin() || user.identity().equals(ownerIdentity));
    }

    @Override
    public List<LogTail.Line> log(long from) {
        return latest().stream()
                .flatMap(latest -> latest.log.lines().stream())
                .filter(line -> line.number() >= from)
                .toList();
    }

    @Override
    public List<StepMetrics> steps() {
        return latest().flatMap(latest -> latest.transformation()
                        .map(Run::metrics)
                        .or(() -> latest.ending().map(Ending::steps)))
                .orElse(List.of());
    }

    @Override
    public Optional<RemoteResult> result(boolean whole) {
        return latest().flatMap(Execution::ending)
                .map(Ending::result)
                .map(result -> whole ? result : result.withoutRows().withoutFiles());
    }

    /** Ladle's additions to the status. They show what is in the flow, so they are for those to whom it is open. */
    @Override
    public RunDetails details(User user) {
        return latest().filter(_ -> isOpenTo(user)).map(Execution::details).orElse(RunDetails.NONE);
    }

    /** The engine's run, a {@code Run} or a {@code JobRun}, while it goes. */
    public Optional<Running> running() {
        return latest().flatMap(Execution::running);
    }

    /** Whether the user may see the flow itself, and the rows inside it. The right to run it is not enough. */
    public boolean isOpenTo(User user) {
        return launch.flow().readers().test(user);
    }

    /** The flow, for a user to whom it is open. */
    public Document document(User user) {
        if (!isOpenTo(user)) {
            throw new Refused(
                    403,
                    user.name() + " may not read the " + registered.kind().code() + " " + registered.source() + ".");
        }
        return running()
                .map(Running::document)
                .orElseGet(() -> launch.flow().opener().apply(user));
    }

    /** Starts it, or lets it go if it is prepared. Returns at once. */
    public synchronized void start() {
        if (summary().state() == RunState.PREPARED) {
            startPrepared();
        } else {
            begin(false, UnaryOperator.identity());
        }
    }

    /** Starts it with a body for what its steps pass to the servlet. */
    public void start(OutputStream servletOutput) {
        begin(false, options -> options.servletOutput(servletOutput));
    }

    /** Opens a transformation's steps and tells whether all did. If not, it has ended. */
    public boolean prepare() {
        return begin(true, UnaryOperator.identity()).awaitOpened();
    }

    public synchronized void startPrepared() {
        if (summary().state() != RunState.PREPARED) {
            throw wrongState("is not prepared");
        }
        var _ = admittedOwner();
        latest().ifPresent(Execution::release);
    }

    /** Tells whether it is now paused. */
    public synchronized boolean togglePause() {
        RunState state = summary().state();
        Run run = latest().flatMap(Execution::transformation)
                .filter(_ -> state == RunState.RUNNING || state == RunState.PAUSED)
                .orElseThrow(() -> wrongState("is not running"));
        if (state == RunState.PAUSED) {
            run.resume();
        } else {
            run.pause();
        }
        return run.isPaused();
    }

    /** Does nothing unless it is going. With only its inputs stopped, a transformation finishes the rows that it has. */
    public synchronized void stop(boolean inputsOnly) {
        latest().ifPresent(latest -> latest.stop(inputsOnly));
    }

    /** Completes when it is not going. */
    public CompletableFuture<RunSummary> whenEnded() {
        return latest().map(latest -> latest.ended.thenApply(ending ->
                        registered.going(RunState.RUNNING, latest.started).after(ending)))
                .orElseGet(() -> CompletableFuture.completedFuture(registered));
    }

    long weight() {
        return launchWeight + resultWeight + Weights.of(registered.name());
    }

    synchronized void interrupt() {
        discarded = true;
        latest().ifPresent(Execution::interrupt);
    }

    /** Makes sure that it never starts again, unless it is going. Tells whether it did. */
    synchronized boolean discard() {
        if (summary().state().isGoing()) {
            return false;
        }
        discarded = true;
        launch.flow().discard().run();
        return true;
    }

    /** Called now and then: stores the new lines of the log, so that a kill loses few. */
    synchronized void tend(Instant now) {
        Execution latest = execution;
        if (latest == null || latest.ended.isDone()) {
            return;
        }
        if (latest.state() == RunState.PREPARED
                && latest.started.plus(LONGEST_PREPARED).isBefore(now)) {
            new Log(registered.name(), LogLevel.MINIMAL, latest.log)
                    .minimal("Stopping, since it was not started within " + LONGEST_PREPARED.toMinutes() + " minutes.");
            latest.stop(false);
        }
        List<LogTail.Line> lines = log(linesSaved);
        if (!lines.isEmpty()) {
            history.addLog(id(), lines);
            linesSaved = lines.getLast().number() + 1;
        }
    }

    private synchronized Execution begin(boolean hold, UnaryOperator<RunOptions> adjustment) {
        if (discarded || summary().state().isGoing()) {
            throw wrongState(discarded ? "can no longer be started" : "has been started already");
        }
        User owner = admittedOwner();
        Execution next = new Execution(context.settings().limits().keptLogLines());
        Document document = launch.flow().opener().apply(owner);
        RunOptions options = adjustment.apply(launch.options(owner, next.log));
        RunSummary going = registered.going(RunState.RUNNING, next.started);
        Slots.Slot slot = context.slots().take(owner);
        try {
            history.begin(going);
        } catch (RuntimeException | Error e) {
            slot.close();
            throw e;
        }
        linesSaved = 0;
        var _ = next.start(document, launch.configuration(), options, hold)
                .thenAcceptAsync(ending -> finish(next, going, ending, slot), Threads::start);
        execution = next;
        return next;
    }

    private User admittedOwner() {
        User owner = context.accounts()
                .find(registered.owner())
                .filter(found -> found.identity().equals(ownerIdentity))
                .orElseThrow(
                        () -> new Refused(403, "The account " + registered.owner() + ", which owns the run, is gone."));
        launch.admit(owner);
        return owner;
    }

    private synchronized void finish(Execution ended, RunSummary going, Ending ending, Slots.Slot slot) {
        try {
            RunMetrics.count(context.metrics(), going.after(ending));
            resultWeight = Weights.of(ending.result().result())
                    + Weights.of(ended.details().toXml().source())
                    + ended.log.lines().stream()
                            .mapToLong(line -> Weights.of(line.message().text()))
                            .sum();
            history.end(going, ending, log(linesSaved));
        } catch (LadleException e) {
            context.log().error("The history lacks the end of the run " + id() + ": " + e.getMessage());
        } finally {
            slot.close();
            ended.end(ending);
        }
    }

    private Optional<Execution> latest() {
        return Optional.ofNullable(execution);
    }

    private Refused wrongState(String problem) {
        return new Refused(
                409,
                "The " + registered.kind().code() + " [" + registered.name() + "] " + problem + ": it is "
                        + summary().state().code() + ".");
    }
}
