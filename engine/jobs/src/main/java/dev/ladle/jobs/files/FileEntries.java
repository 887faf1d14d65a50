package dev.ladle.jobs.files;

import dev.ladle.engine.entry.EntryLibrary;
import dev.ladle.engine.entry.EntrySettings;
import java.util.List;

public final class FileEntries implements EntryLibrary {
    @Override
    public List<Class<? extends EntrySettings>> entries() {
        return List.of(
                CreateFile.class,
                CreateFolder.class,
                CopyFiles.class,
                MoveFiles.class,
                DeleteFile.class,
                DeleteFiles.class,
                DeleteFolders.class,
                Zip.class,
                Unzip.class,
                CompareFiles.class,
                WaitForFile.class,
                AddResultFiles.class,
                ForgetResultFiles.class,
                ProcessResultFiles.class,
                WriteToFile.class);
    }
}
