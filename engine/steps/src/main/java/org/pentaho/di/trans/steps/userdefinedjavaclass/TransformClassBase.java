package org.pentaho.di.trans.steps.userdefinedjavaclass;

import dev.ladle.steps.script.StepRows;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.pentaho.di.core.RowSet;
import org.pentaho.di.core.exception.KettleException;
import org.pentaho.di.core.exception.KettleStepException;
import org.pentaho.di.core.row.RowDataUtil;
import org.pentaho.di.core.row.RowMetaInterface;
import org.pentaho.di.trans.step.BaseStep;
import org.pentaho.di.trans.step.StepDataInterface;
import org.pentaho.di.trans.step.StepMetaInterface;

/** What the code of a User defined Java class extends. */
public abstract class TransformClassBase extends BaseStep {
    public final Data data = new Data();
    public final TransformClassBase parent = this;
    public boolean first = true;

    private final Setup setup;
    private final Map<String, FieldHelper> inputHelpers = new HashMap<>();
    private final Map<String, FieldHelper> outputHelpers = new HashMap<>();

    public enum Fields {
        In,
        Out,
        Info
    }

    /** The step's streams, and its parameters and the names of its info and target steps by their tags. */
    public record Setup(
            StepRows rows,
            boolean dropsInput,
            Map<String, String> parameters,
            Map<String, String> infoSteps,
            Map<String, String> targetSteps) {}

    /** Filled before the first {@link #processRow}, and before an {@link #init} that names them. */
    public static final class Data implements StepDataInterface, StepMetaInterface {
        public RowMetaInterface inputRowMeta;
        public RowMetaInterface outputRowMeta;
    }

    protected TransformClassBase(Setup setup) {
        super(setup.rows());
        this.setup = setup;
    }

    /** Called until it returns false. */
    public abstract boolean processRow(StepMetaInterface meta, StepDataInterface state) throws KettleException;

    public boolean init(StepMetaInterface meta, StepDataInterface state) {
        return true;
    }

    public boolean initImpl(StepMetaInterface meta, StepDataInterface state) {
        return true;
    }

    public void dispose(StepMetaInterface meta, StepDataInterface state) {}

    /** The engine releases what the step itself holds. */
    public void disposeImpl(StepMetaInterface meta, StepDataInterface state) {}

    public Object[] createOutputRow(Object[] row, int size) {
        return setup.dropsInput() ? RowDataUtil.allocateRowData(size) : RowDataUtil.createResizedCopy(row, size);
    }

    public FieldHelper get(Fields side, String name) throws KettleStepException {
        return switch (side) {
            case In -> inputHelpers.computeIfAbsent(name, _ -> new FieldHelper(getInputRowMeta(), name));
            case Out ->
                outputHelpers.computeIfAbsent(
                        name,
                        _ -> new FieldHelper(
                                Objects.requireNonNullElseGet(data.outputRowMeta, this::getOutputRowMeta), name));
            case Info ->
                setup.infoSteps().values().stream()
                        .map(step -> setup.rows().input(step).fields())
                        .filter(fields -> fields.indexOfValue(name) >= 0)
                        .findFirst()
                        .map(fields -> new FieldHelper(fields, name))
                        .orElseThrow(() -> new KettleStepException("No info step has a field '" + name + "'"));
        };
    }

    public String getParameter(String tag) {
        return environmentSubstitute(setup.parameters().get(tag));
    }

    public RowSet findInfoRowSet(String tag) throws KettleException {
        return findInputRowSet(step(setup.infoSteps(), tag, "info"));
    }

    public RowSet findTargetRowSet(String tag) throws KettleException {
        return findOutputRowSet(step(setup.targetSteps(), tag, "target"));
    }

    private static String step(Map<String, String> steps, String tag, String kind) throws KettleException {
        if (steps.getOrDefault(tag, "").isEmpty()) {
            throw new KettleException("No " + kind + " step has the tag '" + tag + "'");
        }
        return steps.get(tag);
    }
}
