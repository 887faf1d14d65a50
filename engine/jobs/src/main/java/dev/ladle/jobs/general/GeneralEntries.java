package dev.ladle.jobs.general;

import dev.ladle.engine.entry.EntryLibrary;
import dev.ladle.engine.entry.EntrySettings;
import java.util.List;

public final class GeneralEntries implements EntryLibrary {
    @Override
    public List<Class<? extends EntrySettings>> entries() {
        return List.of(Special.class, RunTransformation.class, RunJob.class, SetVariables.class, Success.class);
    }
}
