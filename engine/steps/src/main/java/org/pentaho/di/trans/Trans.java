package org.pentaho.di.trans;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.step.StepContext;
import dev.ladle.steps.mapping.NestedRun;
import dev.ladle.steps.script.StepRows;
import java.io.PrintWriter;
import java.util.List;
import org.pentaho.di.core.variables.VariableSpace;
import org.pentaho.di.job.ParentJob;

/** The running transformation, or one that its code runs. */
public final class Trans extends VariableSpace {
    private final StepRows rows;
    private final StepContext context;
    private final TransMeta description;
    private int errors;

    public Trans(StepRows rows) {
        this(new TransMeta(rows), rows);
    }

    /** One to {@link #execute}, with the variables of the parent. */
    public Trans(TransMeta description, Trans parent) {
        this(description, parent.rows);
    }

    private Trans(TransMeta description, StepRows rows) {
        super(description.scriptVariables(), rows.context().log());
        this.rows = rows;
        this.context = rows.context();
        this.description = description;
    }

    public String getName() {
        return description.getName();
    }

    public TransMeta getTransMeta() {
        return description;
    }

    /** Null unless a job runs the transformation. */
    public ParentJob getParentJob() {
        return ParentJob.of(context.caller().entry(), rows.databases(), context.log());
    }

    public NestedRun nestedRun() {
        return rows.nestedRun();
    }

    public StepContext context() {
        return context;
    }

    public String[] listParameters() {
        return description.listParameters();
    }

    /** A parameter is a variable as soon as it is set. */
    public void activateParameters() {}

    /** Null: code has no access to a repository. */
    public Void getRepository() {
        return null;
    }

    /** Returns when the run has ended. As in Kettle, its failure shows only in the log and in {@link #getErrors}. */
    public void execute(String[] arguments) {
        NestedRun nested = rows.nestedRun();
        Transformation called = description.document;
        RunOptions options = nested.options(
                called, rows.variables().all(), description.scriptVariables().own(), true);
        if (arguments != null) {
            options = options.caller(context.caller().calling(context.caller().previous(), List.of(arguments)));
        }
        try {
            nested.run(Plan.of(called), options).files().forEach(context::addResultFile);
        } catch (LadleException e) {
            logError(LadleException.describe(e));
            errors++;
        }
    }

    /** There is nothing left to wait for after {@link #execute}. */
    public void waitUntilFinished() {}

    public int getErrors() {
        return errors;
    }

    public void setParameterValue(String name, String value) {
        setVariable(name, value);
    }

    public String getParameterValue(String name) {
        return getVariable(name);
    }

    public boolean isPreview() {
        return context.isPreview();
    }

    public void stopAll() {
        context.stopRun(false);
    }

    public PrintWriter getServletPrintWriter() {
        return new PrintWriter(context.servletOutput(), true, UTF_8);
    }
}
