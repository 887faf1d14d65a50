package dev.ladle.jobs.files;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;

@Entry(
        id = "FILE_COMPARE",
        title = "File compare",
        folder = EntryFolder.FILE_MANAGEMENT,
        help = "Succeeds if two files hold the same bytes.")
public record CompareFiles(
        @Setting(tag = "filename1", label = "First file", kind = Kind.INPUT_FILE, required = true)
        String first,

        @Setting(tag = "filename2", label = "Second file", kind = Kind.INPUT_FILE, required = true)
        String second,

        @Setting(tag = "add_filename_result", label = "Add both to the result")
        boolean addToResult)
        implements EntrySettings {

    private static final int BLOCK_BYTES = 64 << 10;

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        Location one = context.locate(context.expand(first));
        Location other = context.locate(context.expand(second));
        return previous.decided(areEqual(one, other))
                .plusFiles(addToResult ? List.of(context.resultFile(one), context.resultFile(other)) : List.of());
    }

    private static boolean areEqual(Location one, Location other) throws IOException {
        try (InputStream left = one.read();
                InputStream right = other.read()) {
            byte[] block;
            do {
                block = left.readNBytes(BLOCK_BYTES);
                if (!Arrays.equals(block, right.readNBytes(BLOCK_BYTES))) {
                    return false;
                }
            } while (block.length > 0);
            return true;
        }
    }
}
