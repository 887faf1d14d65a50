package dev.ladle.steps.job;

import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import java.time.Instant;

@Step(
        id = "FilesToResult",
        title = "Set files in result",
        folder = Folder.JOB,
        help = "Adds the file that each row names to the result, for later job entries.")
public record SetFilesInResult(
        @Setting(tag = "filename_field", label = "File name field", kind = Kind.FIELD, required = true)
        String field,

        @Setting(tag = "file_type", label = "Kind of file") ResultFile.Type type)
        implements StepSettings {

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.CALLS);
    }

    @Override
    public Operator open(StepContext context) {
        Conversions conversions = Conversions.of(context.variables());
        return Operator.inOrder((in, out) -> {
            for (Batch rows : in) {
                int column = rows.schema().require(field);
                for (int row = 0; row < rows.size(); row++) {
                    String url =
                            context.locate(conversions.text(rows, column, row)).url();
                    context.addResultFile(
                            new ResultFile(url, type, context.transformation().name(), context.name(), Instant.now()));
                }
                out.emit(rows);
            }
        });
    }
}
