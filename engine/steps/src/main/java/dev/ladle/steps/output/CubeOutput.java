package dev.ladle.steps.output;

import dev.ladle.engine.export.BinaryRowsWriter;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.io.IOException;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

@Step(
        id = "CubeOutput",
        title = "Serialize to file",
        folder = Folder.OUTPUT,
        help = "Saves rows with their types and formats in Kettle's binary form, which De-serialize from file reads.")
public record CubeOutput(
        @Setting(tag = "file/name", label = "File", kind = Kind.OUTPUT_FILE, initial = "file.cube", required = true)
        String file,

        @Setting(tag = "file/do_not_open_newfile_init", label = "Create no file if there are no rows")
        boolean waitsForRows,

        @Setting(tag = "file/add_to_result_filenames", label = "Add the file to the result")
        boolean addsToResult)
        implements PassesValues {

    private record Encoded(Batch rows, byte[] bytes) {}

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public Operator open(StepContext context) throws IOException {
        Location location = context.locate(context.expand(file));
        BinaryFile early = waitsForRows ? null : new BinaryFile(location, context);
        return Operator.inOrder((in, out) -> {
            Schema fields = in.schema();
            Source<Encoded> batches = in.prepared(rows -> new Encoded(rows, BinaryRowsWriter.encode(rows)));
            Encoded next = batches.next();
            if (next == null && early == null) {
                return;
            }
            BinaryFile cube = early == null ? new BinaryFile(location, context) : early;
            QuickGzip zipped = new QuickGzip(cube);
            BinaryRowsWriter.start(zipped, fields);
            for (; next != null; next = batches.next()) {
                zipped.write(next.bytes());
                context.counters().output().add(next.rows().size());
                out.emit(next.rows());
            }
            zipped.finish();
            cube.commit(addsToResult);
        });
    }

    /** Cubes are mostly read again soon, and the usual level takes several times as long for a little less space. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(BinaryFile file) throws IOException {
            super(file.stream(), 1 << 16);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
