package dev.ladle.steps.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.steps.files.EachRow;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.remote.AfterTransfer;
import dev.ladle.steps.remote.RemoteFiles;
import dev.ladle.steps.remote.RemoteFolder;
import dev.ladle.steps.remote.SshServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;

@Step(
        id = "SFTPPut",
        title = "SFTP put",
        folder = Folder.OUTPUT,
        help = "Uploads the file that each row names, or the text of a field, by SFTP or SCP.",
        inert = {"proxyType", "proxyPort", "proxyUsername", "proxyPassword"})
public record SftpPut(
        @Setting(tag = "", label = "Server", tab = "Server") SshServer server,

        @Setting(tag = "sourceFileFieldName", label = "Source field", kind = Kind.FIELD, required = true, tab = "Files")
        String sourceField,

        @Setting(tag = "inputIsStream", label = "It holds the content, not a file name")
        boolean isContent,

        @Setting(tag = "remoteDirectoryFieldName", label = "Remote folder field", kind = Kind.FIELD, required = true)
        String folderField,

        @Setting(tag = "createRemoteFolder", label = "Create the remote folder")
        boolean createFolder,

        @Setting(
                tag = "remoteFilenameFieldName",
                label = "Remote name field",
                help = "Without it a file keeps its name.",
                kind = Kind.FIELD)
        String nameField,

        @Setting(tag = "aftersftpput", label = "Once a file is uploaded", appliesIf = "!isContent")
        AfterTransfer afterwards,

        @Setting(
                tag = "destinationfolderFieldName",
                label = "Field of the folder to move to",
                kind = Kind.FIELD,
                appliesIf = "afterwards=MOVE")
        String moveField,

        @Setting(tag = "createdestinationfolder", label = "Create that folder", appliesIf = "afterwards=MOVE")
        boolean createMoveFolder,

        @Setting(tag = "addFilenameResut", label = "Add the file to the result", appliesIf = "afterwards=KEEP")
        boolean addToResult)
        implements StepSettings {

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public List<Finding> check() {
        return server.check();
    }

    @Override
    public Operator open(StepContext context) throws IOException {
        if (isContent && nameField.isEmpty()) {
            throw new LadleException("Content from a field needs a remote name field.");
        }
        RemoteFiles files = context.own(server.connect(context, context.log()));
        List<String> read = List.of(sourceField, folderField, nameField, moves() ? moveField : "");
        return EachRow.byName(context, "SFTPPUT001", read, row -> {
            RemoteFolder folder = RemoteFolder.open(files, row.apply(folderField), createFolder);
            if (isContent) {
                byte[] content = row.apply(sourceField).getBytes(UTF_8);
                folder.upload(new ByteArrayInputStream(content), content.length, row.apply(nameField));
            } else {
                upload(row, folder, context);
            }
        });
    }

    private boolean moves() {
        return !isContent && afterwards == AfterTransfer.MOVE;
    }

    private void upload(UnaryOperator<String> row, RemoteFolder folder, StepContext context) throws IOException {
        Location source = FileOperations.existing(context.locate(row.apply(sourceField)));
        AfterTransfer.Disposal disposal =
                afterwards.prepare(moves() ? row.apply(moveField) : "", createMoveFolder, context);
        String name = row.apply(nameField);
        folder.upload(source, name.isEmpty() ? source.name() : name);
        disposal.apply(source);
        if (addToResult && afterwards == AfterTransfer.KEEP) {
            context.addResultFile(source.url());
        }
    }
}
