package dev.ladle.steps.lookup;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.files.EachRow;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

@Step(
        id = "FileLocked",
        title = "Check if file is locked",
        folder = Folder.LOOKUP,
        help =
                "Adds whether the file that each row names is locked: a program holds a lock to write it, or it cannot be opened. A missing file is not locked.")
public record FileLocked(
        @Setting(tag = "filenamefield", label = "File name field", kind = Kind.FIELD, required = true)
        String nameField,

        @Setting(
                tag = "resultfieldname",
                label = "Result field",
                kind = Kind.NEW_FIELD,
                initial = "result",
                required = true)
        String resultField,

        @Setting(tag = "addresultfilenames", label = "Add the files to the result")
        boolean addToResult)
        implements PassesValues {

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(result(inputs.variables()));
    }

    private Field result(Variables variables) {
        return Field.of(variables.expand(resultField), ValueType.BOOLEAN);
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW.reaching(Traits.Reach.READS_FILES);
    }

    @Override
    public Operator open(StepContext context) {
        return new EachRow(
                context, "FileLocked001", List.of(nameField), List.of(result(context.variables())), names -> {
                    if (names.getFirst().isBlank()) {
                        return List.of(false);
                    }
                    Location file = context.locate(names.getFirst());
                    if (addToResult) {
                        context.addResultFile(file.url());
                    }
                    Optional<Path> local = file.path().filter(Files::isRegularFile);
                    return List.of(local.isPresent() && isLocked(local.get()));
                });
    }

    private static boolean isLocked(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            return channel.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (OverlappingFileLockException | FileSystemException _) {
            return true;
        }
    }
}
