package dev.ladle.jobs.conditions;

import dev.ladle.engine.entry.EntryLibrary;
import dev.ladle.engine.entry.EntrySettings;
import java.util.List;

public final class ConditionEntries implements EntryLibrary {
    @Override
    public List<Class<? extends EntrySettings>> entries() {
        return List.of(
                SimpleEvaluation.class,
                FileExists.class,
                FilesExist.class,
                FolderIsEmpty.class,
                FileMetrics.class,
                TableExists.class,
                TableContent.class,
                CheckConnections.class,
                Delay.class);
    }
}
