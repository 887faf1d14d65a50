package dev.ladle.engine.step;

import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.logtable.Ledger;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.StepMetrics;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;

/** All that a running copy of a step knows of its run. */
public interface StepContext extends Environment {
    Transformation transformation();

    @Override
    default Document document() {
        return transformation();
    }

    /** Whatever started the run. */
    Caller caller();

    /**
     * Options for a run that this step starts: it shares this run's log, budget and preview mode, and inherits only the
     * variables that every run has.
     */
    RunOptions childOptions();

    /** The body of the request that started the run or, as in Kettle, the standard output. Not to be closed. */
    OutputStream servletOutput();

    /** The run's batch id and date range. */
    Ledger ledger();

    String name();

    /** Counted from 0. */
    int copy();

    int copies();

    Optional<String> partitionId();

    Log log();

    Counters counters();

    /** How many rows to aim for in a batch. */
    int batchSize();

    /** The step's share of the memory budget, and its spill files. Released when the step ends. */
    Memory memory();

    Workers workers();

    /** Whether rows that the step rejects go down an error hop. */
    boolean hasErrorHop();

    /** Whether the run is a preview, which must change nothing outside. */
    boolean isPreview();

    /** Closes the resource when the step ends, however it ends, and before later steps see the end of the rows. */
    <T extends AutoCloseable> T own(T resource);

    /** The one value that all steps of this run share under a key. A {@link RunResource} is ended with the run. */
    <T> T shared(Object key, Class<T> type, Supplier<T> create);

    /** Runs an action, from another thread, if the step is stopped: for waits that an interrupt does not end. */
    void onStop(Runnable cancel);

    /** For long loops that neither read nor emit: waits while the run is paused, and throws if it was stopped. */
    void checkpoint();

    void sleep(Duration duration);

    /** Whether a copy of another step has given all its rows; true of a step that takes no part in this run. */
    boolean hasFinished(String step, int copy);

    /** The counters of a copy of another step as they stand. Empty if it takes no part in this run. */
    Optional<StepMetrics> metricsOf(String step, int copy);

    /** Ends the whole run with no error. If {@code safely}, only the sources stop, and their rows are still processed. */
    void stopRun(boolean safely);

    /** Adds a file that was read or written to the run's result. */
    default void addResultFile(String url) {
        addResultFile(
                new ResultFile(url, ResultFile.Type.GENERAL, transformation().name(), name(), Instant.now()));
    }

    void addResultFile(ResultFile file);

    /** The run's result rows. Once asked for, they replace those that it was handed, even if none is added. */
    ResultRows.Builder resultRows();
}
