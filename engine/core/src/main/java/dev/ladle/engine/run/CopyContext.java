package dev.ladle.engine.run;

import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.logtable.Ledger;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.step.Counters;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.variable.Variables;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/** What a step's own code sees of its copy and its run. */
final class CopyContext implements StepContext {
    private final StepCopy copy;
    private final Run run;
    private final Variables variables;
    private final Log log;
    private final Memory memory;

    CopyContext(StepCopy copy, Variables variables) {
        this.copy = copy;
        this.run = copy.run;
        this.variables = variables;
        this.log = run.log().about(copy.name() + "." + copy.number);
        this.memory = copy.own(new Memory(run.options().budget()));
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
        return copy.name();
    }

    @Override
    public int copy() {
        return copy.number;
    }

    @Override
    public int copies() {
        return copy.step.copies.size();
    }

    @Override
    public Optional<String> partitionId() {
        return copy.step.partitionId(copy.number);
    }

    @Override
    public Log log() {
        return log;
    }

    @Override
    public Counters counters() {
        return copy.tally.counters;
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
        return copy.hasErrorHop();
    }

    @Override
    public boolean isPreview() {
        return run.options().preview();
    }

    @Override
    public <T extends AutoCloseable> T own(T resource) {
        return copy.own(resource);
    }

    @Override
    public <T> T shared(Object key, Class<T> type, Supplier<T> create) {
        return run.shared.get(key, type, create);
    }

    @Override
    public void onStop(Runnable cancel) {
        copy.onStop(cancel);
    }

    @Override
    public void checkpoint() {
        copy.checkpoint();
    }

    @Override
    public void sleep(Duration duration) {
        copy.sleep(duration);
    }

    @Override
    public boolean hasFinished(String other, int otherCopy) {
        return run.steps.hasFinished(other, otherCopy);
    }

    @Override
    public Optional<StepMetrics> metricsOf(String other, int otherCopy) {
        return run.metrics().stream()
                .filter(metrics -> metrics.step().equalsIgnoreCase(other) && metrics.copy() == otherCopy)
                .findFirst();
    }

    @Override
    public void stopRun(boolean safely) {
        run.control.stopFrom(copy, safely);
    }

    @Override
    public Caller caller() {
        return run.options().caller();
    }

    @Override
    public Ledger ledger() {
        return run.supervisor.ledger();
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
