package org.pentaho.di.core;

import dev.ladle.steps.script.StepRows;
import org.pentaho.di.core.row.RowMetaInterface;

/** The hop from an info step or to a target step. */
public record RowSet(String step, StepRows rows) {
    public RowMetaInterface getRowMeta() {
        return rows.input(step).fields();
    }

    public String getOriginStepName() {
        return step;
    }
}
