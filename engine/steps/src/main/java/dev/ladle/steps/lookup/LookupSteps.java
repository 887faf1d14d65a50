package dev.ladle.steps.lookup;

import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

public final class LookupSteps implements StepLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(
                CallProcedure.class,
                ColumnExists.class,
                CombinationLookup.class,
                DatabaseJoin.class,
                DatabaseLookup.class,
                DimensionLookup.class,
                DynamicSqlRow.class,
                FileExists.class,
                FileLocked.class,
                FuzzyMatch.class,
                HttpGet.class,
                HttpPost.class,
                RestClient.class,
                StreamLookup.class,
                TableExists.class,
                WebServiceAvailable.class);
    }
}
