package dev.ladle.steps.files;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.List;

/** The settings by which a step reads the files that an earlier step names. Nest it with an empty tag. */
public record AcceptedFiles(
        @Setting(tag = "accept_filenames", label = "Accept file names from an earlier step")
        boolean enabled,

        @Setting(tag = "accept_stepname", label = "Step", kind = Kind.INFO_STEP, appliesIf = "enabled")
        String step,

        @Setting(
                tag = "accept_field",
                label = "File name field",
                kind = Kind.FIRST_INFO_FIELD,
                appliesIf = "enabled",
                required = true)
        String field) {

    public Schema fields(StepInputs inputs) {
        return step.isEmpty() ? inputs.main() : inputs.from(step);
    }

    /** These files if they are asked for, and else the listed ones. All are awaited, as they may still be being written. */
    public List<NamedFile> or(List<Location> listed, Input in, Environment environment) {
        if (!enabled) {
            return NamedFile.listed(listed);
        }
        List<NamedFile> files = new ArrayList<>();
        NamedFile.namedBy(step.isEmpty() ? in : in.from(step), field, environment)
                .forEach(files::add);
        return files;
    }

    public List<Finding> check(boolean lacksOwnFile) {
        return lacksOwnFile && !enabled ? List.of(Finding.problem("No file is named.")) : List.of();
    }
}
