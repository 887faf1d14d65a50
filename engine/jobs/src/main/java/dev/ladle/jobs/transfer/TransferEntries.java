package dev.ladle.jobs.transfer;

import dev.ladle.engine.entry.EntryLibrary;
import dev.ladle.engine.entry.EntrySettings;
import java.util.List;

public final class TransferEntries implements EntryLibrary {
    @Override
    public List<Class<? extends EntrySettings>> entries() {
        return List.of(FtpGet.class, FtpPut.class, FtpsPut.class, HttpDownload.class, SftpGet.class, SftpUpload.class);
    }
}
