package dev.ladle.steps.job;

import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.IdleSteps;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Step(
        id = "FilesFromResult",
        title = "Get files from result",
        folder = Folder.JOB,
        help = "Puts out a row for each file that earlier job entries added to the result.")
public record GetFilesFromResult() implements StepSettings {
    private static final Schema FIELDS = new Schema(
                    Stream.of("type", "filename", "path", "parentorigin", "origin", "comment")
                            .map(name -> Field.of(name, ValueType.STRING))
                            .toList())
            .plus(Field.of("timestamp", ValueType.DATE));

    @Override
    public Schema output(StepInputs inputs) {
        return FIELDS;
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        if (!context.caller().isFlow()) {
            IdleSteps.add(context);
        }
        return Operator.inOrder((in, out) -> {
            List<ResultFile> files = context.caller().previous().files();
            BatchBuilder rows = new BatchBuilder(FIELDS, files.size());
            for (ResultFile file : files) {
                rows.addRow(Arrays.<@Nullable Object>asList(
                        file.type().label(),
                        Location.of(file.url()).name(),
                        file.url(),
                        file.flow(),
                        file.origin(),
                        null,
                        file.time()));
            }
            out.emit(rows.build());
        });
    }
}
