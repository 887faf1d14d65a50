package dev.ladle.jobs.conditions;

import dev.ladle.engine.entry.EntryLibrary;
import dev.ladle.engine.entry.EntrySettings;
import java.util.List;

public final class ConditionEntries implements EntryLibrary {
    @Override
    public List<Class<? extends EntrySettings>> entries() {
        return List.of(
                CheckConnections.class,
                Delay.class,
                FileExists.class,
                FileMetrics.class,
                FilesExist.class,
                FolderIsEmpty.class,
                SimpleEvaluation.class,
                TableContent.class,
                TableExists.class,
                WebServiceAnswers.class);
    }
}
