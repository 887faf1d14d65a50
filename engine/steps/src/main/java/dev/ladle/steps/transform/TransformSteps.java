package dev.ladle.steps.transform;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

public final class TransformSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(
                XslTransformation.class,
                AddXml.class,
                Denormaliser.class,
                FieldsChangeSequence.class,
                Flattener.class,
                Normaliser.class,
                ReplaceString.class,
                StringOperations.class,
                StringCut.class,
                ValueMapper.class,
                SetValueField.class,
                NumberRange.class,
                FieldSplitter.class,
                SplitFieldToRows.class,
                AddConstants.class,
                AddSequence.class,
                Calculator.class,
                SelectValues.class,
                SetFieldToConstant.class,
                SortRows.class,
                UniqueRows.class);
    }
}
