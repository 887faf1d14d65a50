package dev.ladle.dataservice.step;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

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
