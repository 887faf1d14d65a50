package dev.ladle.jobs.scripting;

import dev.ladle.engine.entry.EntryLibrary;
import dev.ladle.engine.entry.EntrySettings;
import java.util.List;

public final class ScriptingEntries implements EntryLibrary {
    @Override
    public List<Class<? extends EntrySettings>> entries() {
        return List.of(Evaluate.class, RunSql.class, Shell.class);
    }
}
