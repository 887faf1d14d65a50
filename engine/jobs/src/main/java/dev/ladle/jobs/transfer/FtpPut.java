package dev.ladle.jobs.transfer;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Setting;
import dev.ladle.steps.remote.FtpSecurity;
import java.io.IOException;
import java.util.List;

@Entry(
        id = "FTP_PUT",
        title = "Put files with FTP",
        folder = EntryFolder.FILE_TRANSFER,
        help = "Uploads the files of a folder to an FTP server.",
        inert = {"socksproxy_port", "socksproxy_username", "socksproxy_password"})
public record FtpPut(
        @Setting(tag = "", label = "Server", tab = "Server") FtpUpload upload) implements EntrySettings {
    @Override
    public List<Finding> check() {
        return upload.options().check();
    }

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        return upload.run(FtpSecurity.NONE, context, previous);
    }
}
