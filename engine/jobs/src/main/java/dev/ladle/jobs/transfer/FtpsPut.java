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
        id = "FTPS_PUT",
        title = "Put files with FTPS",
        folder = EntryFolder.FILE_TRANSFER,
        help = "Uploads the files of a folder to an FTP server over TLS. The server's certificate must be trusted.")
public record FtpsPut(
        @Setting(
                tag = "connection_type",
                label = "Encryption",
                initial = "AUTH_TLS_WITH_CRYPTED_DATA_FTP_CONNECTION",
                tab = "Server")
        FtpSecurity security,

        @Setting(tag = "", label = "Server") FtpUpload upload)
        implements EntrySettings {
    /** Here Kettle means a SOCKS proxy by the same tags. */
    @Override
    public List<Finding> check() {
        return upload.options().proxyHost().isBlank()
                ? upload.options().check()
                : List.of(Finding.unsupported("FTP proxy host"));
    }

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        return upload.run(security, context, previous);
    }
}
