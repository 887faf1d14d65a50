package dev.ladle.engine.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.StepMetrics.State;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One copy of a step in one run, from opening to its end. */
final class StepCopy {
    final Run run;
    final RunningStep step;
    final int number;
    final CopyContext context;
    final Inbox inbox = new Inbox();
    final Tally tally = new Tally();
    final List<Channel> incoming = new ArrayList<>();
    final List<Channel> outgoing = new ArrayList<>();

    private final Halt halt = new Halt();
    private final Deque<AutoCloseable> owned = new ConcurrentLinkedDeque<>();
    private final Map<String, StepInput> infoInputs = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private @Nullable StepInput mainInput;
    private @Nullable Outlet outlet;
    private @Nullable Operator operator;
    private volatile Operator.@Nullable Kernel kernel;
    private volatile State state = State.STARTING;

    StepCopy(Run run, RunningStep step, int number, Variables variables) {
        this.run = run;
        this.step = step;
        this.number = number;
        this.context = new CopyContext(this, variables);
    }

    void connect(Router router, @Nullable ErrorHop errorHop) {
        outlet = new Outlet(this, router, errorHop);
    }

    /** Returns what went wrong, if anything. */
    @Nullable
    Throwable open() {
        tally.open();
        List<Channel> main = incoming.stream()
                .filter(channel -> !step.planned.readsInfoFrom(channel.producer.name()))
                .toList();
        mainInput = new StepInput(this, main);
        return halt.run(() -> operator = step.open(this));
    }

    void begin() {
        state = State.RUNNING;
        tally.start();
    }

    @Nullable
    Throwable onThisThread(Halt.Work work) {
        return halt.run(work);
    }

    Operator operator() {
        return Objects.requireNonNull(operator);
    }

    Outlet outlet() {
        return Objects.requireNonNull(outlet);
    }

    boolean hasErrorHop() {
        return outlet != null && outlet.hasErrorHop();
    }

    Input mainInput() {
        return Objects.requireNonNull(mainInput);
    }

    synchronized Input infoInput(String source) {
        StepInput input = infoInputs.computeIfAbsent(
                source,
                _ -> new StepInput(
                        this,
                        incoming.stream()
                                .filter(channel -> channel.producer.name().equalsIgnoreCase(source))
                                .toList()));
        if (!input.isConnected()) {
            throw new LadleException(
                    source.isEmpty()
                            ? "The step to read from has not been chosen."
                            : "There is no enabled hop from the step '" + source + "'.");
        }
        return input;
    }

    List<Channel> channels() {
        return Stream.concat(incoming.stream(), outgoing.stream()).toList();
    }

    Operator.Kernel kernel(Schema input) {
        Operator.Kernel bound = kernel;
        return bound != null ? bound : bind(input);
    }

    private synchronized Operator.Kernel bind(Schema input) {
        Operator.Kernel bound = kernel;
        if (bound == null) {
            bound = ((Operator.RowByRow) operator()).bind(input);
            kernel = bound;
        }
        return bound;
    }

    void received(Batch rows) {
        tally.read.addAndGet(rows.size());
        step.tell(number, Port.INPUT, rows);
    }

    /** Lets earlier steps finish, and learns whether they did. */
    void dropUnreadInput() {
        Turns turns = new Turns(incoming);
        Source<Inbox.Arrival> arrivals = () -> inbox.take(turns, this);
        for (Inbox.Arrival unread : arrivals) {
            tally.read.addAndGet(unread.rows().size());
        }
    }

    /** Releases what the copy holds, then ends its hops. Returns whether its rows are complete. */
    boolean end(boolean inputComplete) {
        halt.forgetCancels();
        boolean complete = inputComplete && !isStopped();
        try {
            if (complete) {
                outlet().checkErrorLimits();
            }
        } catch (LadleException e) {
            complete = false;
            fail(e);
        }
        while (!owned.isEmpty()) {
            try {
                owned.removeLast().close();
            } catch (Exception e) {
                if (complete && !isEnding()) {
                    complete = false;
                    fail(e);
                }
            }
        }
        tally.end();
        state = complete ? State.FINISHED : State.STOPPED;
        if (complete && run.options().excerpt() == null) {
            logFinished();
        }
        incoming.forEach(Channel::abandon);
        for (Channel channel : outgoing) {
            channel.close(complete);
        }
        return complete;
    }

    void logFinished() {
        StepMetrics metrics = metrics();
        context.log()
                .write(
                        metrics.processed() + metrics.errors() > 0 ? LogLevel.BASIC : LogLevel.DETAILED,
                        metrics.finishedLine());
    }

    StepMetrics metrics() {
        State shown = state == State.RUNNING && run.isPaused() ? State.PAUSED : state;
        return new StepMetrics(
                name(),
                number,
                run.control.atFault() == this ? State.FAILED : shown,
                tally.counters.input().sum(),
                tally.counters.output().sum(),
                tally.read.get(),
                tally.written.get(),
                tally.counters.updated().sum(),
                tally.rejected.get(),
                incoming.stream().mapToLong(Channel::queuedRows).sum(),
                outgoing.stream().mapToLong(Channel::queuedRows).sum(),
                tally.times(run.startNanos()));
    }

    void fail(Throwable failure) {
        run.control.fail(this, failure);
    }

    void halt(Halt.Reason reason) {
        if (halt.raise(reason)) {
            inbox.wake();
            outgoing.forEach(Channel::wake);
            run.control.wake();
        }
    }

    /** Ends the copy, and in turn those that feed it, if it changes nothing outside and nobody wants its rows. */
    void endIfUnwanted() {
        if (!isEnding()
                && !step.mustComplete()
                && outgoing.stream().allMatch(channel -> channel.state() == Channel.State.ABANDONED)) {
            halt(Halt.Reason.ENOUGH);
            new StepInput(this, incoming).abandon();
        }
    }

    boolean isFinished() {
        return state == State.FINISHED;
    }

    boolean isStopped() {
        return halt.reason() == Halt.Reason.STOPPED;
    }

    boolean hasHadEnough() {
        return halt.reason() == Halt.Reason.ENOUGH;
    }

    boolean isEnding() {
        return halt.reason() != Halt.Reason.NONE;
    }

    void throwIfStopped() {
        if (isStopped()) {
            throw new Stopped();
        }
    }

    void throwIfEnding() {
        if (isEnding()) {
            throw new Stopped();
        }
    }

    String name() {
        return step.planned.name();
    }

    /** Waits while the run is paused, and throws if the copy is to end. */
    void checkpoint() {
        run.control.awaitUnpaused(this);
        throwIfEnding();
    }

    void sleep(Duration duration) {
        halt.sleep(duration);
        checkpoint();
    }

    void onStop(Runnable cancel) {
        halt.onHalt(cancel);
    }

    <T extends AutoCloseable> T own(T resource) {
        owned.add(resource);
        return resource;
    }
}
