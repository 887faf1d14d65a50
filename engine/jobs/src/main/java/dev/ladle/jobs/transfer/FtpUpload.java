package dev.ladle.jobs.transfer;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.jobs.common.Stoppable;
import dev.ladle.jobs.common.SuccessRule;
import dev.ladle.jobs.common.Tally;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.files.Wildcards;
import dev.ladle.steps.remote.FtpFiles;
import dev.ladle.steps.remote.FtpOptions;
import dev.ladle.steps.remote.FtpSecurity;
import dev.ladle.steps.remote.RemoteFolder;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The settings and the work that the FTP and FTPS uploads share. */
public record FtpUpload(
        @Setting(tag = "servername", label = "Server", kind = Kind.VARIABLE_TEXT, required = true)
        String host,

        @Setting(tag = "serverport", label = "Port", kind = Kind.VARIABLE_TEXT, initial = "21")
        String port,

        @Setting(tag = "", label = "Login") FtpOptions options,

        @Setting(tag = "localDirectory", label = "Local folder", kind = Kind.FOLDER, required = true, tab = "Files")
        String localFolder,

        @Setting(tag = "wildcard", label = "Wildcard", help = Wildcards.HELP, kind = Kind.VARIABLE_TEXT)
        String wildcard,

        @Setting(tag = "remove", label = "Delete each file once it is uploaded")
        boolean remove,

        @Setting(tag = "remoteDirectory", label = "Remote folder", kind = Kind.VARIABLE_TEXT)
        String remoteFolder,

        @Setting(tag = "only_new", label = "Skip files that the server has")
        boolean onlyNew) {

    Result run(FtpSecurity security, EntryContext context, Result previous) throws IOException {
        List<Location> sources = LocalFolder.matching(LocalFolder.files(localFolder, context), wildcard, context);
        FtpFiles ftp = Stoppable.own(new FtpFiles(security), context);
        ftp.connect(host, port, options, context);
        RemoteFolder remote = RemoteFolder.open(ftp, context.expand(remoteFolder), false);
        Set<String> names = sources.stream().map(Location::name).collect(Collectors.toSet());
        Set<String> present = onlyNew ? Set.copyOf(remote.files(names::contains)) : Set.of();
        Tally tally = Tally.of(context, SuccessRule.NO_ERRORS, "");
        for (Location source : sources) {
            if (!present.contains(source.name())) {
                tally.attempt(() -> {
                    remote.upload(source, source.name());
                    if (remove) {
                        FileOperations.delete(source);
                    }
                    tally.done("Uploaded " + source);
                });
            }
        }
        return tally.result(previous);
    }
}
