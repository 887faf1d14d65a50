package dev.ladle.steps;

import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One way to set the engine that must make no difference to a result. */
public record EngineSetup(int batchSize, int cores, boolean spilling) {
    public static final List<EngineSetup> MATRIX = List.of(
            new EngineSetup(4096, 4, false),
            new EngineSetup(4096, 1, true),
            new EngineSetup(1, 1, false),
            new EngineSetup(1, 4, true),
            new EngineSetup(2, 4, false),
            new EngineSetup(3, 1, true));

    /** Runs to the end, and fails the test if the run hangs or keeps memory. */
    public RunResult run(Plan plan, RunOptions options) {
        MemoryBudget budget = new MemoryBudget(spilling ? 0 : 1 << 28);
        Run run = plan.start(options.batchSize(batchSize).cores(cores).budget(budget));
        try {
            RunResult result = run.whenDone().toCompletableFuture().get(60, TimeUnit.SECONDS);
            if (budget.used() != 0) {
                throw new AssertionError("The run still holds " + budget.used() + " bytes");
            }
            return result;
        } catch (InterruptedException | ExecutionException | TimeoutException e) {
            run.stop();
            throw new AssertionError("The run did not end: " + run.metrics(), e);
        }
    }

    @Override
    public String toString() {
        return "batches of " + batchSize + " on " + cores + " cores" + (spilling ? ", spilling" : "");
    }
}
