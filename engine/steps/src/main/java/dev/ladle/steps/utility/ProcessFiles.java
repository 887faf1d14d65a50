package dev.ladle.steps.utility;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.steps.files.EachRow;
import dev.ladle.steps.files.FileAction;
import dev.ladle.steps.files.FileOperations;
import java.io.IOException;
import java.util.List;

@Step(
        id = "ProcessFiles",
        title = "Process files",
        folder = Folder.UTILITY,
        help = "Copies, moves or deletes the file that each row names.")
public record ProcessFiles(
        @Setting(tag = "operation_type", label = "Operation")
        FileAction action,

        @Setting(tag = "sourcefilenamefield", label = "Source field", kind = Kind.FIELD, required = true)
        String sourceField,

        @Setting(
                tag = "targetfilenamefield",
                label = "Target field",
                kind = Kind.FIELD,
                appliesIf = "action=COPY|MOVE",
                required = true)
        String targetField,

        @Setting(tag = "createparentfolder", label = "Create the target's folder", appliesIf = "action=COPY|MOVE")
        boolean createFolder,

        @Setting(
                tag = "overwritetargetfile",
                label = "Replace an existing target",
                appliesIf = "action=COPY|MOVE",
                help = "Otherwise both files are left as they are.")
        boolean overwrite,

        @Setting(tag = "addresultfilenames", label = "Add the target to the result", appliesIf = "action=COPY|MOVE")
        boolean addToResult,

        @Setting(tag = "simulate", label = "Only simulate", help = "Checks the files and changes nothing.")
        boolean simulate)
        implements StepSettings {

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public Operator open(StepContext context) {
        List<String> read = action == FileAction.DELETE ? List.of(sourceField) : List.of(sourceField, targetField);
        return new EachRow(context, "ProcessFiles001", read, List.of(), names -> {
            Location source = FileOperations.existing(notAFolder(context.locate(names.getFirst())));
            if (action != FileAction.DELETE) {
                transfer(source, notAFolder(context.locate(names.getLast())), context);
            } else if (!simulate) {
                FileOperations.delete(source);
            }
            return List.of();
        });
    }

    private void transfer(Location source, Location target, StepContext context) throws IOException {
        if (!createFolder) {
            FileOperations.folder(FileOperations.parent(target), false);
        }
        if (!simulate && (overwrite || !target.exists())) {
            action.transfer(source, target);
        }
        if (addToResult) {
            context.addResultFile(target.url());
        }
    }

    private static Location notAFolder(Location file) {
        if (file.isFolder()) {
            throw new LadleException(file + " is a folder, not a file.");
        }
        return file;
    }
}
