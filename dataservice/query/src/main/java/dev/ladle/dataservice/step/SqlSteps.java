package dev.ladle.dataservice.step;

import java.util.List;
import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
/** The steps that generated transformations need besides Kettle's own. */
public final class SqlSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(
                ServiceScan.class,
                SqlExpression.class,
                SqlFilter.class,
                SqlJoin.class,
                SqlLimit.class,
                SqlTop.class,
                SqlUnion.class,
                SqlValues.class);
    }
}
