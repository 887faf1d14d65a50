package dev.ladle.steps.utility;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

public final class UtilitySteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(
                ChangeFileEncoding.class,
                CloneRow.class,
                CreditCardValidator.class,
                Delay.class,
                EdiToXml.class,
                ExecuteProcess.class,
                IfNull.class,
                MailRows.class,
                MailValidator.class,
                NullIf.class,
                ProcessFiles.class,
                StepMetastructure.class,
                TableCompare.class,
                Validator.class,
                WriteToLog.class,
                XsdValidator.class);
    }
}
