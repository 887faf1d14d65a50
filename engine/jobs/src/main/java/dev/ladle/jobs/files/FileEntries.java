package dev.ladle.jobs.files;

import dev.ladle.engine.entry.EntryLibrary;
import dev.ladle.engine.entry.EntrySettings;
import java.util.List;

public final class FileEntries implements EntryLibrary {
    @Override
    public List<Class<? extends EntrySettings>> entries() {
        return List.of(WriteToFile.class);
    }
}
