package dev.ladle.engine.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.logtable.Ledger;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.run.StepMetrics.State;
import dev.ladle.engine.step.Counters;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One copy of a step in one run, from opening to its end. */
final class StepCopy implements StepContext {
    final Run run;
    final RunningStep step;
    final Inbox inbox = new Inbox();
    final Tally tally = new Tally();
    final List<Channel> incoming = new ArrayList<>();
    final List<Channel> outgoing = new ArrayList<>();

    private final int copy;
    private final Variables variables;
    private final Log log;
    private final Memory memory;
    private final Halt halt = new Halt();
    private final Deque<AutoCloseable> owned = new ConcurrentLinkedDeque<>();
    private final Map<String, StepInput> infoInputs = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private @Nullable StepInput mainInput;
    private @Nullable Router router;
    private @Nullable ErrorHop errorHop;
    private @Nullable Operator operator;
    private volatile Operator.@Nullable Kernel kernel;
    private volatile State state = State.STARTING;

    StepCopy(Run run, RunningStep step, int copy, Variables variables) {
        this.run = run;
        this.step = step;
        this.copy = copy;
        this.variables = variables;
        this.log = run.log().about(name() + "." + copy);
        this.memory = own(new Memory(run.options().budget()));
    }

    void connect(Router router, @Nullable ErrorHop errorHop) {
        this.router = router;
        this.errorHop = errorHop;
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

    Router router() {
        return Objects.requireNonNull(router);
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
        step.tell(copy(), Port.INPUT, rows);
    }

    void send(@Nullable String target, Batch rows, @Nullable Channel fused) {
        step.tell(copy(), Port.OUTPUT, rows);
        long written = 0;
        Excerpt excerpt = run.options().excerpt();
        if (excerpt != null && excerpt.last().equals(name())) {
            excerpt.sink().accept(target, rows);
            written = rows.size();
        } else if (fused == null) {
            written = router().send(target, rows);
        } else if (router().carries(target)) {
            fused.countSent(rows.size());
            written = rows.size();
        }
        logProgress(tally.written.getAndAdd(written), written, rows);
    }

    void reject(Batch input, RowErrors errors, long rowsBefore) {
        ErrorHop hop = Objects.requireNonNull(errorHop);
        Batch rows = hop.rows(input, errors);
        tally.rejected.addAndGet(rows.size());
        step.tell(copy(), Port.ERRORS, rows);
        hop.target.send(rows, false);
        hop.count(rowsBefore, errors);
    }

    private void logProgress(long before, long written, Batch rows) {
        long every = run.plan().feedbackRows();
        if (every > 0 && (before + written) / every > before / every) {
            log.basic("Linenr " + (before + written) / every * every);
        }
        if (log.shows(LogLevel.ROW)) {
            Batch parsed = rows.parsed(new RowErrors());
            for (int row = 0; row < rows.size(); row++) {
                log.write(LogLevel.ROW, "Wrote row: " + parsed.row(row));
            }
        }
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
            if (complete && errorHop != null) {
                errorHop.passed(tally.read.get());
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
        log.write(
                metrics.processed() + metrics.errors() > 0 ? LogLevel.BASIC : LogLevel.DETAILED,
                metrics.finishedLine());
    }

    StepMetrics metrics() {
        State shown = state == State.RUNNING && run.isPaused() ? State.PAUSED : state;
        return new StepMetrics(
                name(),
                copy,
                run.isAtFault(this) ? State.FAILED : shown,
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
        run.fail(this, failure);
    }

    void halt(Halt.Reason reason) {
        if (halt.raise(reason)) {
            inbox.wake();
            outgoing.forEach(Channel::wake);
            run.wake();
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

    @Override
    public Transformation transformation() {
        return run.plan().transformation();
    }

    @Override
    public Variables variables() {
        return variables;
    }

    @Override
    public String name() {
        return step.planned.name();
    }

    @Override
    public int copy() {
        return copy;
    }

    @Override
    public int copies() {
        return step.copies.size();
    }

    @Override
    public Optional<String> partitionId() {
        return step.partitionId(copy);
    }

    @Override
    public Log log() {
        return log;
    }

    @Override
    public Counters counters() {
        return tally.counters;
    }

    @Override
    public int batchSize() {
        return run.options().batchSize();
    }

    @Override
    public Memory memory() {
        return memory;
    }

    @Override
    public Cores workers() {
        return new Cores(run.options().cores());
    }

    @Override
    public boolean hasErrorHop() {
        return errorHop != null;
    }

    @Override
    public boolean isPreview() {
        return run.options().preview();
    }

    @Override
    public <T extends AutoCloseable> T own(T resource) {
        owned.add(resource);
        return resource;
    }

    @Override
    public <T> T shared(Object key, Class<T> type, Supplier<T> create) {
        return run.shared.get(key, type, create);
    }

    @Override
    public void onStop(Runnable cancel) {
        halt.onHalt(cancel);
    }

    @Override
    public void checkpoint() {
        run.awaitUnpaused(this);
        throwIfEnding();
    }

    @Override
    public void sleep(Duration duration) {
        halt.sleep(duration);
        checkpoint();
    }

    @Override
    public boolean hasFinished(String other, int otherCopy) {
        return run.hasFinished(other, otherCopy);
    }

    @Override
    public Optional<StepMetrics> metricsOf(String other, int otherCopy) {
        return run.metrics().stream()
                .filter(metrics -> metrics.step().equalsIgnoreCase(other) && metrics.copy() == otherCopy)
                .findFirst();
    }

    @Override
    public void stopRun(boolean safely) {
        run.stopFrom(this, safely);
    }

    @Override
    public Caller caller() {
        return run.options().caller();
    }

    @Override
    public Ledger ledger() {
        return run.ledger();
    }

    @Override
    public OutputStream servletOutput() {
        return run.options().servletOutput();
    }

    @Override
    public RunOptions childOptions() {
        return run.options().forChild().ancestry(ledger().below(ledger().channel()));
    }

    @Override
    public ResultRows.Builder resultRows() {
        return run.shared.resultRows();
    }

    @Override
    public void addResultFile(ResultFile file) {
        run.shared.addResultFile(file);
    }
}
