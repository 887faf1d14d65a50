package dev.ladle.jobs.transfer;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.jobs.common.PreviousRow;
import dev.ladle.jobs.common.Stoppable;
import dev.ladle.jobs.common.SuccessRule;
import dev.ladle.jobs.common.Tally;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.files.Wildcards;
import dev.ladle.steps.remote.RemoteFiles;
import dev.ladle.steps.remote.RemoteFolder;
import dev.ladle.steps.remote.SshServer;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

@Entry(
        id = "SFTP",
        title = "Get files with SFTP",
        folder = EntryFolder.FILE_TRANSFER,
        help = "Downloads the files of a folder on an SSH server, by SFTP or else SCP.",
        inert = {"proxyType", "proxyPort", "proxyUsername", "proxyPassword"})
public record SftpGet(
        @Setting(tag = "", label = "Server", tab = "Server") SshServer server,

        @Setting(tag = "sftpdirectory", label = "Remote folder", kind = Kind.VARIABLE_TEXT, tab = "Files")
        String remoteFolder,

        @Setting(
                tag = "copyprevious",
                label = "Use the previous result's rows",
                help = "Their first field is the name of a file in the remote folder.")
        boolean fromRows,

        @Setting(
                tag = "wildcard",
                label = "Wildcard",
                help = Wildcards.HELP,
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "!fromRows")
        String wildcard,

        @Setting(tag = "remove", label = "Delete each remote file once it has arrived")
        boolean remove,

        @Setting(tag = "targetdirectory", label = "Local folder", kind = Kind.FOLDER, required = true)
        String localFolder,

        @Setting(tag = "createtargetfolder", label = "Create the local folder")
        boolean createFolder,

        @Setting(tag = "isaddresult", label = "Add the files to the result", absent = "Y")
        boolean addToResult)
        implements EntrySettings {

    @Override
    public List<Finding> check() {
        return server.check();
    }

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        if (fromRows && PreviousRow.all(previous, context).findAny().isEmpty()) {
            return previous.succeeded();
        }
        Predicate<String> wanted = fromRows
                ? PreviousRow.all(previous, context).map(row -> row.text(0)).collect(Collectors.toSet())::contains
                : Wildcards.including(context.expandPattern(wildcard));
        Location local = FileOperations.folder(context.locate(context.expand(localFolder)), createFolder);
        RemoteFiles files = Stoppable.own(server.connect(context, context.log()), context);
        RemoteFolder remote = RemoteFolder.open(files, context.expand(remoteFolder), false);
        Tally tally = Tally.of(context, SuccessRule.NO_ERRORS, "");
        for (String name : remote.files(wanted)) {
            tally.attempt(() -> {
                Location target = FileOperations.inside(local, RemoteFolder.plain(name));
                remote.download(name, target);
                if (addToResult) {
                    tally.addToResult(target);
                }
                if (remove) {
                    remote.delete(name);
                }
                tally.done("Downloaded " + target);
            });
        }
        return tally.retrieved(previous);
    }
}
