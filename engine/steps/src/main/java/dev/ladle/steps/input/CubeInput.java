package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.export.BinaryRowsReader;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;

@Step(
        id = "CubeInput",
        title = "De-serialize from file",
        folder = Folder.INPUT,
        help = "Reads the rows that Serialize to file has saved, in Ladle or in Kettle. The file gives the fields.")
public record CubeInput(
        @Setting(tag = "file/name", label = "File", kind = Kind.INPUT_FILE, initial = "file.cube", required = true)
        String file,

        @Setting(
                tag = "limit",
                label = "Limit",
                help = "The most rows to read; 0 for all.",
                kind = Kind.VARIABLE_TEXT,
                initial = "0")
        String limit,

        @Setting(tag = "addfilenameresult", label = "Add the file to the result")
        boolean addsToResult)
        implements StepSettings, Discovering {

    @FunctionalInterface
    private interface Reading {
        void of(BinaryRowsReader rows) throws IOException;
    }

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.discovered();
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.READS_FILES);
    }

    @Override
    public Schema discover(Environment environment) {
        List<Field> fields = new ArrayList<>();
        read(environment, rows -> fields.addAll(rows.schema().fields()));
        return new Schema(fields);
    }

    @Override
    public Operator open(StepContext context) {
        long most = context.wholeNumber("The limit", limit, 0);
        // As in Kettle, a file that is no cube keeps the run from starting.
        read(context, _ -> {});
        if (addsToResult) {
            context.addResultFile(context.locate(context.expand(file)).url());
        }
        return Operator.inOrder((_, out) -> read(context, cube -> {
            long left = most > 0 ? most : Long.MAX_VALUE;
            for (Batch rows; left > 0 && (rows = cube.next(Math.clamp(left, 1, context.batchSize()))) != null; ) {
                left -= rows.size();
                context.counters().input().add(rows.size());
                out.emit(rows);
            }
        }));
    }

    private void read(Environment environment, Reading reading) {
        Location location = environment.locate(environment.expand(file));
        try (InputStream zipped = location.read();
                InputStream bytes = new GZIPInputStream(zipped, 1 << 16)) {
            reading.of(new BinaryRowsReader(bytes, Conversions.of(environment.variables())));
        } catch (IOException e) {
            throw new LadleException("Cannot read the cube " + location + ": " + LadleException.describe(e), e);
        }
    }
}
