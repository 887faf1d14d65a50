package dev.ladle.steps.scripting;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

public final class ScriptingSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(
                ExecuteRowSql.class,
                ExecuteSql.class,
                Formula.class,
                JavaClass.class,
                JavaExpression.class,
                JavaFilter.class,
                JavaScript.class,
                RegexEval.class);
    }
}
