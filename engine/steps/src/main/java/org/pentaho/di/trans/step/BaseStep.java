package org.pentaho.di.trans.step;

import dev.ladle.engine.value.RowError;
import dev.ladle.steps.flow.Targets;
import dev.ladle.steps.script.StepRows;
import java.util.Objects;
import org.pentaho.di.core.ResultFile;
import org.pentaho.di.core.RowSet;
import org.pentaho.di.core.exception.KettleException;
import org.pentaho.di.core.exception.KettleStepException;
import org.pentaho.di.core.row.RowMetaInterface;
import org.pentaho.di.core.variables.VariableSpace;
import org.pentaho.di.trans.Trans;
import org.pentaho.di.trans.TransMeta;

/** A running step: {@code _step_} in JavaScript, and the base of a user's class. */
public class BaseStep extends VariableSpace {
    private final StepRows rows;
    private RowMetaInterface outputFields;
    private long errors;

    public BaseStep(StepRows rows) {
        super(rows.variables(), rows.context().log());
        this.rows = rows;
    }

    public String getStepname() {
        return rows.context().name();
    }

    public int getCopy() {
        return rows.context().copy();
    }

    public int getUniqueStepNrAcrossSlaves() {
        return getCopy();
    }

    public int getUniqueStepCountAcrossSlaves() {
        return rows.context().copies();
    }

    public String getPartitionID() {
        return rows.context().partitionId().orElse(null);
    }

    public Trans getTrans() {
        return new Trans(rows);
    }

    public TransMeta getTransMeta() {
        return getTrans().getTransMeta();
    }

    public RowMetaInterface getInputRowMeta() {
        return rows.input().fields();
    }

    public RowMetaInterface getOutputRowMeta() {
        outputFields = outputFields == null ? rows.outputFields() : outputFields;
        return outputFields;
    }

    public Object[] getRow() throws KettleException {
        return rows.input().next();
    }

    public Object[] getRowFrom(RowSet info) throws KettleStepException {
        return rows.input(info.step()).next();
    }

    public RowSet findInputRowSet(String step) throws KettleStepException {
        return new RowSet(step, rows);
    }

    public RowSet findOutputRowSet(String step) throws KettleStepException {
        Targets.requireHop(rows.context(), step);
        return new RowSet(step, rows);
    }

    public void putRow(RowMetaInterface fields, Object[] row) throws KettleStepException {
        rows.put("", fields.schema(), row);
    }

    public void putRowTo(RowMetaInterface fields, Object[] row, RowSet target) throws KettleStepException {
        rows.put(target.step(), fields.schema(), row);
    }

    public void putError(RowMetaInterface fields, Object[] row, long count, String message, String field, String code)
            throws KettleStepException {
        rows.reject(
                fields.schema(),
                row,
                new RowError(
                        0,
                        Objects.toString(field, ""),
                        Objects.toString(message, ""),
                        Objects.toString(code, ""),
                        Math.clamp(count, 0, Integer.MAX_VALUE)));
    }

    public void addResultFile(ResultFile file) {
        rows.context().addResultFile(file.noted());
    }

    public long getLinesRead() {
        return rows.read();
    }

    public long getLinesWritten() {
        return rows.written();
    }

    public long getLinesRejected() {
        return rows.rejected();
    }

    public long getLinesInput() {
        return rows.context().counters().input().sum();
    }

    public long getLinesOutput() {
        return rows.context().counters().output().sum();
    }

    public long getLinesUpdated() {
        return rows.context().counters().updated().sum();
    }

    public void incrementLinesInput() {
        rows.context().counters().input().increment();
    }

    public void incrementLinesOutput() {
        rows.context().counters().output().increment();
    }

    public void incrementLinesUpdated() {
        rows.context().counters().updated().increment();
    }

    /** Always false, since the engine logs the progress itself. */
    public boolean checkFeedback(long lines) {
        return false;
    }

    public long getErrors() {
        return errors;
    }

    public void setErrors(long errors) {
        this.errors = errors;
    }

    /** Code that has been stopped does not go on, so it is never told so. */
    public boolean isStopped() {
        rows.context().checkpoint();
        return false;
    }

    /** After {@link #setErrors}, the step's failure stops the run instead. */
    public void stopAll() {
        if (errors == 0) {
            rows.context().stopRun(false);
        }
    }

    public void setOutputDone() {
        rows.flush();
    }
}
