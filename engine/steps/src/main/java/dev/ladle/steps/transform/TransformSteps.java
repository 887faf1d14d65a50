package dev.ladle.steps.transform;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

public final class TransformSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(
                AddConstants.class,
                AddSequence.class,
                AddXml.class,
                Calculator.class,
                CheckSum.class,
                ClosureGenerator.class,
                ConcatFields.class,
                Denormaliser.class,
                FieldSplitter.class,
                FieldsChangeSequence.class,
                Flattener.class,
                GetPreviousRowField.class,
                Normaliser.class,
                NumberRange.class,
                ReplaceString.class,
                SelectValues.class,
                SetFieldToConstant.class,
                SetValueField.class,
                SortRows.class,
                SplitFieldToRows.class,
                StringCut.class,
                StringOperations.class,
                UniqueRows.class,
                UniqueRowsByHashSet.class,
                ValueMapper.class,
                XslTransformation.class);
    }
}
