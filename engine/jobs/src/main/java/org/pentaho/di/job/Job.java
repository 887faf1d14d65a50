package org.pentaho.di.job;

import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.step.StepContext;
import dev.ladle.jobs.run.JobRun;
import dev.ladle.steps.mapping.NestedRun;
import org.pentaho.di.core.Result;
import org.pentaho.di.core.variables.VariableSpace;
import org.pentaho.di.trans.Trans;

/** A job that the code of a step runs. As in Kettle, its failure shows only in the log and in its result. */
public final class Job extends VariableSpace {
    private final JobMeta description;
    private final Trans parent;
    private Result result;

    /** The first argument is Kettle's repository, which code never has here. */
    public Job(Object unusedRepository, JobMeta description, Trans parent) {
        super(description.scriptVariables(), parent.context().log());
        this.description = description;
        this.parent = parent;
    }

    public JobMeta getJobMeta() {
        return description;
    }

    /** Returns when the job has ended. */
    public void start() {
        StepContext context = parent.context();
        NestedRun nested = parent.nestedRun();
        LogTail log = new LogTail(context.variables());
        RunOptions options = nested.options(
                description.document,
                parent.scriptVariables().all(),
                scriptVariables().own(),
                true);
        JobRun.Outcome outcome =
                nested.await(JobRun.start(description.document, options.alsoLoggingTo(log)), JobRun::await);
        boolean succeeded = outcome.status() == RunResult.Status.SUCCEEDED;
        result = new Result(
                succeeded || !outcome.result().success()
                        ? outcome.result()
                        : outcome.result().failed(),
                context,
                log::text);
    }

    /** There is nothing left to wait for after {@link #start}. */
    public void waitUntilFinished() {}

    /** Null until the job has run. */
    public Result getResult() {
        return result;
    }

    public int getErrors() {
        return result == null ? 0 : (int) result.getNrErrors();
    }
}
