package dev.ladle.jobs.transfer;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultFile;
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
import dev.ladle.steps.files.Wildcards;
import dev.ladle.steps.remote.AfterTransfer;
import dev.ladle.steps.remote.RemoteFiles;
import dev.ladle.steps.remote.RemoteFolder;
import dev.ladle.steps.remote.SshServer;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

@Entry(
        id = "SFTPPUT",
        title = "Put files with SFTP",
        folder = EntryFolder.FILE_TRANSFER,
        help = "Uploads files to a folder on an SSH server, by SFTP or else SCP.",
        inert = {"proxyType", "proxyPort", "proxyUsername", "proxyPassword"})
public record SftpUpload(
        @Setting(tag = "", label = "Server", tab = "Server") SshServer server,

        @Setting(
                tag = "copyprevious",
                label = "Use the previous result's rows",
                help = "Their first field names a file.",
                tab = "Files")
        boolean fromRows,

        @Setting(tag = "copypreviousfiles", label = "Use the previous result's files")
        boolean fromResult,

        @Setting(
                tag = "localdirectory",
                label = "Local folder",
                help = "Where neither of those is used.",
                kind = Kind.FOLDER)
        String localFolder,

        @Setting(tag = "wildcard", label = "Wildcard", help = Wildcards.HELP, kind = Kind.VARIABLE_TEXT)
        String wildcard,

        @Setting(tag = "successWhenNoFile", label = "Succeed if the folder has no files")
        boolean allowsNone,

        @Setting(tag = "sftpdirectory", label = "Remote folder", kind = Kind.VARIABLE_TEXT)
        String remoteFolder,

        @Setting(tag = "createRemoteFolder", label = "Create the remote folder")
        boolean createFolder,

        @Setting(tag = "aftersftpput", label = "Once a file is uploaded")
        AfterTransfer afterwards,

        @Setting(tag = "remove", label = "Delete it, as older files ask", appliesIf = "remove")
        boolean remove,

        @Setting(
                tag = "destinationfolder",
                label = "Folder to move to",
                kind = Kind.FOLDER,
                appliesIf = "afterwards=MOVE",
                required = true)
        String moveFolder,

        @Setting(tag = "createdestinationfolder", label = "Create that folder", appliesIf = "afterwards=MOVE")
        boolean createMoveFolder,

        @Setting(tag = "addFilenameResut", label = "Add the files to the result", appliesIf = "afterwards=KEEP")
        boolean addToResult)
        implements EntrySettings {

    @Override
    public List<Finding> check() {
        return server.check();
    }

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        List<Location> sources = fromRows || fromResult ? handed(previous, context) : listed(context);
        if (sources.isEmpty() && (fromRows || fromResult)) {
            return previous.succeeded();
        }
        AfterTransfer fate = remove && afterwards == AfterTransfer.KEEP ? AfterTransfer.DELETE : afterwards;
        AfterTransfer.Disposal disposal = fate.prepare(context.expand(moveFolder), createMoveFolder, context);
        RemoteFiles files = Stoppable.own(server.connect(context, context.log()), context);
        RemoteFolder remote = RemoteFolder.open(files, context.expand(remoteFolder), createFolder);
        Tally tally = Tally.of(context, SuccessRule.NO_ERRORS, "");
        for (Location source : sources) {
            tally.attempt(() -> {
                remote.upload(source, source.name());
                disposal.apply(source);
                if (addToResult && fate == AfterTransfer.KEEP) {
                    tally.addToResult(source);
                }
                tally.done("Uploaded " + source);
            });
        }
        return tally.result(previous);
    }

    private List<Location> listed(EntryContext context) throws IOException {
        List<Location> files = LocalFolder.files(localFolder, context);
        if (files.isEmpty() && !allowsNone) {
            throw new LadleException("There are no files in " + context.expand(localFolder));
        }
        return LocalFolder.matching(files, wildcard, context);
    }

    /** A result often names files that were moved or deleted since; those are passed over unless all are gone. */
    private List<Location> handed(Result previous, EntryContext context) {
        Stream<String> rows = fromRows ? PreviousRow.all(previous, context).map(row -> row.text(0)) : Stream.empty();
        Stream<String> noted = fromResult ? previous.files().stream().map(ResultFile::url) : Stream.empty();
        List<Location> named = Stream.concat(rows, noted)
                .filter(name -> !name.isEmpty())
                .map(context::locate)
                .distinct()
                .toList();
        Map<String, Location> byName = new LinkedHashMap<>();
        for (Location file : named) {
            if (!file.exists()) {
                context.log().minimal("There is no file " + file + " to upload.");
            } else if (byName.putIfAbsent(file.name(), file) != null) {
                throw new LadleException("Two files are named " + file.name() + ", and one would replace the other.");
            }
        }
        if (byName.isEmpty() && !named.isEmpty() && !allowsNone) {
            throw new LadleException("None of the files to upload exists.");
        }
        return List.copyOf(byName.values());
    }
}
