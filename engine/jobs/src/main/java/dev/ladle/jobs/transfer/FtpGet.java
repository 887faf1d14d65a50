package dev.ladle.jobs.transfer;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.jobs.common.Stoppable;
import dev.ladle.jobs.common.SuccessRule;
import dev.ladle.jobs.common.Tally;
import dev.ladle.jobs.files.Stamp;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.files.Wildcards;
import dev.ladle.steps.remote.FtpFiles;
import dev.ladle.steps.remote.FtpOptions;
import dev.ladle.steps.remote.FtpSecurity;
import dev.ladle.steps.remote.RemoteFiles;
import dev.ladle.steps.remote.RemoteFolder;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;

@Entry(
        id = "FTP",
        title = "Get files with FTP",
        folder = EntryFolder.FILE_TRANSFER,
        help = "Downloads the files of a folder on an FTP server.",
        inert = {"socksproxy_port", "socksproxy_username", "socksproxy_password"})
public record FtpGet(
        @Setting(tag = "servername", label = "Server", kind = Kind.VARIABLE_TEXT, required = true, tab = "Server")
        String host,

        @Setting(tag = "port", label = "Port", kind = Kind.VARIABLE_TEXT, initial = "21")
        String port,

        @Setting(tag = "", label = "Login") FtpOptions options,

        @Setting(tag = "ftpdirectory", label = "Remote folder", kind = Kind.VARIABLE_TEXT, tab = "Remote files")
        String remoteFolder,

        @Setting(tag = "wildcard", label = "Wildcard", help = Wildcards.HELP, kind = Kind.VARIABLE_TEXT)
        String wildcard,

        @Setting(tag = "remove", label = "Delete each file once it has arrived")
        boolean remove,

        @Setting(tag = "movefiles", label = "Move each file once it has arrived", appliesIf = "!remove")
        boolean move,

        @Setting(
                tag = "movetodirectory",
                label = "Remote folder to move to",
                help = "A relative one starts from the files' folder.",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "move",
                required = true)
        String moveFolder,

        @Setting(tag = "createmovefolder", label = "Create that folder", appliesIf = "move")
        boolean createMoveFolder,

        @Setting(
                tag = "targetdirectory",
                label = "Local folder",
                kind = Kind.FOLDER,
                required = true,
                tab = "Local files")
        String localFolder,

        @Setting(tag = "", label = "Date and time in the names")
        Stamp.OfDownload stamp,

        @Setting(tag = "only_new", label = "Never replace a local file", section = "Writing")
        boolean keepsExisting,

        @Setting(tag = "ifFileExists", label = "If the file exists", appliesIf = "keepsExisting")
        IfExists ifExists,

        @Setting(tag = "isaddresult", label = "Add the files to the result", absent = "Y")
        boolean addToResult,

        @Setting(tag = "success_condition", label = "Succeed if", section = "Success")
        SuccessRule rule,

        @Setting(
                tag = "nr_limit",
                label = "Limit",
                kind = Kind.VARIABLE_TEXT,
                initial = "10",
                appliesIf = "rule=AT_LEAST|FEW_ERRORS")
        String limit)
        implements EntrySettings {

    public enum IfExists implements AnnotatedChoice {
        @Option(code = "ifFileExistsSkip", label = "Skip it")
        SKIP,
        @Option(code = "ifFileExistsCreateUniq", label = "Give the new one a unique name")
        UNIQUE,
        @Option(code = "ifFileExistsFail", label = "Fail")
        FAIL
    }

    @Override
    public List<Finding> check() {
        return options.check();
    }

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        Predicate<String> wanted = Wildcards.including(context.expandPattern(wildcard));
        Location local = FileOperations.folder(context.locate(context.expand(localFolder)), false);
        FtpFiles ftp = Stoppable.own(new FtpFiles(FtpSecurity.NONE), context);
        ftp.connect(host, port, options, context);
        RemoteFolder remote = RemoteFolder.open(ftp, context.expand(remoteFolder), false);
        String archive = context.expand(moveFolder);
        if (move && !remove) {
            if (archive.isBlank()) {
                throw new LadleException("No folder to move the files to is given.");
            }
            RemoteFolder.open(
                    ftp,
                    archive.startsWith("/") ? archive : RemoteFiles.join(remote.path(), archive),
                    createMoveFolder);
        }
        Tally tally = Tally.of(context, rule, limit);
        for (String name : remote.files(wanted)) {
            tally.attempt(() -> {
                if (!download(remote, name, local, tally, context)) {
                    return;
                }
                if (remove) {
                    remote.delete(name);
                } else if (move) {
                    ftp.move(remote.path(), name, archive);
                }
            });
        }
        return tally.retrieved(previous);
    }

    /** False if the file is skipped. */
    private boolean download(RemoteFolder remote, String name, Location local, Tally tally, EntryContext context)
            throws IOException {
        Location target = FileOperations.inside(local, stamp.on(RemoteFolder.plain(name), Instant.now(), context));
        if (keepsExisting && target.exists()) {
            if (ifExists == IfExists.SKIP) {
                return false;
            }
            if (ifExists == IfExists.FAIL) {
                throw new LadleException(target + " exists already.");
            }
            target = Stamp.unique(target, "yyyyddMM_hhmmssSSS", true, context);
        }
        remote.download(name, target);
        if (addToResult) {
            tally.addToResult(target);
        }
        tally.done("Downloaded " + target);
        return true;
    }
}
