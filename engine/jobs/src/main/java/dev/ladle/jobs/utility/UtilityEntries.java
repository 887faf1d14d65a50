package dev.ladle.jobs.utility;

import dev.ladle.engine.entry.EntryLibrary;
import dev.ladle.engine.entry.EntrySettings;
import java.util.List;

public final class UtilityEntries implements EntryLibrary {
    @Override
    public List<Class<? extends EntrySettings>> entries() {
        return List.of(AbortJob.class, ShowMessage.class, TruncateTables.class, WriteToLog.class);
    }
}
