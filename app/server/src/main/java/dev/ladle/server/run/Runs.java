package dev.ladle.server.run;

import dev.ladle.engine.remote.FlowKind;
import dev.ladle.engine.remote.RunState;
import dev.ladle.server.Feature;
import dev.ladle.server.Limits;
import dev.ladle.server.ServerContext;
import dev.ladle.server.account.User;
import dev.ladle.server.http.Endpoint;
import dev.ladle.server.http.Refused;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The runs of a server. Each is known only to its owner and to administrators, and they may control it. One that has
 * ended stays in memory, whole and ready to start again, for as long as the limits allow; after that the history has it.
 */
public final class Runs implements Feature, AutoCloseable {
    private static final Duration TENDING_INTERVAL = Duration.ofSeconds(1);
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(10);
    private static final long MOST_WEIGHT = Runtime.getRuntime().maxMemory() / 16;
    private static final Comparator<RunSummary> NEWEST_FIRST =
            Comparator.comparing(RunSummary::since).reversed();

    private final ServerContext context;
    private final History history;
    private final Map<String, LiveRun> live = new ConcurrentHashMap<>();
    private final Chore tending;
    private boolean closed;

    public Runs(ServerContext context) {
        this.context = context;
        this.history = new History(context.store(), context.settings().limits());
        int interrupted = history.markInterrupted();
        if (interrupted > 0) {
            context.log()
                    .minimal("Runs that were going when the server last ended, now marked as interrupted: "
                            + interrupted);
        }
        RunMetrics.watch(context.metrics(), this::inMemory);
        this.tending = new Chore("Runs", TENDING_INTERVAL, context.log(), this::tend);
    }

    @Override
    public List<Endpoint> endpoints() {
        return List.of();
    }

    /** The newest first: all that wait or go, and the latest of those that have ended. */
    public List<RunSummary> list(User user, int mostEnded) {
        Map<String, RunSummary> byId = new HashMap<>();
        history.list(user, mostEnded + context.slots().used()).forEach(run -> byId.put(run.id(), run));
        inMemoryFor(user).forEach(run -> byId.put(run.id(), run));
        return Stream.concat(
                        byId.values().stream().filter(run -> !run.state().isFinal()),
                        byId.values().stream()
                                .filter(run -> run.state().isFinal())
                                .sorted(NEWEST_FIRST)
                                .limit(mostEnded))
                .sorted(NEWEST_FIRST)
                .toList();
    }

    public Optional<KeptRun> find(User user, String id) {
        return Optional.<KeptRun>ofNullable(live.get(id))
                .or(() -> history.find(id))
                .filter(run -> run.isVisibleTo(user));
    }

    /** The newest of that name. */
    public Optional<KeptRun> find(User user, FlowKind kind, String name) {
        return Stream.concat(inMemoryFor(user), history.latest(user, kind, name).stream())
                .filter(run -> run.kind() == kind && run.name().equals(name))
                .min(NEWEST_FIRST)
                .flatMap(run -> find(user, run.id()));
    }

    /** Whether more is kept of it than its history. */
    public boolean isInMemory(String id) {
        return live.containsKey(id);
    }

    /** Whether a run that a schedule started is still going. */
    public boolean isGoingFor(String schedule) {
        return inMemory()
                .anyMatch(run -> run.schedule().equals(schedule) && run.state().isGoing());
    }

    /** Adds a run that waits to be started. */
    public LiveRun register(User owner, Launch launch) {
        LiveRun run = new LiveRun(context, history, launch, owner);
        synchronized (this) {
            if (closed) {
                throw new Refused(503, "The server is stopping.");
            }
            live.put(run.id(), run);
        }
        trim(Instant.now());
        return run;
    }

    /** Adds a run and starts it in the way given. Nothing is left of one that is refused. */
    public LiveRun start(User owner, Launch launch, Consumer<LiveRun> start) {
        LiveRun run = register(owner, launch);
        try {
            start.accept(run);
            return run;
        } catch (RuntimeException | Error e) {
            var _ = forget(run);
            throw e;
        }
    }

    /** With its log and its history. Waits for one that is halting, and refuses one that is going. */
    public void remove(KeptRun run) {
        if (run instanceof LiveRun held) {
            if (held.summary().state() == RunState.HALTING) {
                await(held.whenEnded());
            }
            if (!forget(held)) {
                RunSummary going = held.summary();
                throw new Refused(
                        409,
                        "The " + going.kind().code() + " [" + going.name() + "] is "
                                + going.state().code() + ". Stop it before you remove it.");
            }
        }
        history.remove(run.summary().id());
    }

    /** Stops the runs that are going, which the history then has as interrupted. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
        }
        tending.close();
        live.values().forEach(LiveRun::interrupt);
        await(CompletableFuture.allOf(
                live.values().stream().map(LiveRun::whenEnded).toArray(CompletableFuture<?>[]::new)));
        live.values().forEach(this::forget);
    }

    private Stream<RunSummary> inMemory() {
        return live.values().stream().map(LiveRun::summary);
    }

    private Stream<RunSummary> inMemoryFor(User user) {
        return live.values().stream().filter(run -> run.isVisibleTo(user)).map(LiveRun::summary);
    }

    private void tend() {
        Instant now = Instant.now();
        trim(now);
        live.values().forEach(run -> run.tend(now));
    }

    /** Runs that have ended leave before those that wait, and the oldest first. The last to stay may weigh anything. */
    private void trim(Instant now) {
        record Idle(LiveRun run, boolean waits, Instant since) {}
        List<Idle> idle = new ArrayList<>();
        for (LiveRun run : live.values()) {
            RunSummary summary = run.summary();
            if (!summary.state().isGoing()) {
                idle.add(new Idle(
                        run,
                        summary.state() == RunState.WAITING,
                        summary.ended().orElse(summary.since())));
            }
        }
        idle.sort(Comparator.comparing(Idle::waits).thenComparing(Idle::since).reversed());
        Limits limits = context.settings().limits();
        Instant oldest = now.minus(limits.finishedRunsKept());
        long weight = 0;
        for (int i = 0; i < idle.size(); i++) {
            Idle next = idle.get(i);
            long together = weight + next.run().weight();
            if (i >= limits.keptRuns()
                    || (i > 0 && together > MOST_WEIGHT)
                    || next.since().isBefore(oldest)) {
                var _ = forget(next.run());
            } else {
                weight = together;
            }
        }
    }

    private boolean forget(LiveRun run) {
        boolean idle = run.discard();
        if (idle) {
            live.remove(run.id());
        }
        return idle;
    }

    private static void await(CompletableFuture<?> end) {
        var _ = end.thenApply(_ -> true)
                .completeOnTimeout(false, TIME_TO_STOP.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }
}
