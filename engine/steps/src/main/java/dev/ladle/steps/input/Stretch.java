package dev.ladle.steps.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.RecordBlock;
import dev.ladle.engine.text.RecordReader;
import java.io.IOException;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The records of a text file from a mark up to an offset. One quick pass finds where records start, so a line break in a
 * value cannot mislead the task that reads them.
 *
 * @param firstRow its number in the file, from 1
 */
record Stretch(RecordReader.Mark start, long end, long firstRow) implements Serializable {
    /** Text that is not UTF-8 is decoded from its start for each stretch. They grow, so that this stays linear. */
    private static final int LEAST_SHARE_OF_DECODED = 8;

    /** Reads on to the end. */
    static List<Stretch> cut(RecordReader reader, Charset charset, long bytes, StepContext context) throws IOException {
        List<Stretch> stretches = new ArrayList<>();
        Stretch last = new Stretch(reader.mark(), Long.MAX_VALUE, 1);
        long row = 1;
        for (RecordBlock block; (block = nextSoundBlock(reader, context)) != null; ) {
            context.checkpoint();
            row += block.size();
            RecordReader.Mark mark = reader.mark();
            long least = charset.equals(UTF_8) ? bytes : Math.max(bytes, mark.offset() / LEAST_SHARE_OF_DECODED);
            if (mark.offset() - last.start.offset() >= least) {
                stretches.add(new Stretch(last.start, mark.offset(), last.firstRow));
                last = new Stretch(mark, Long.MAX_VALUE, row);
            }
        }
        stretches.add(last);
        return stretches;
    }

    /** A fault is left for the last stretch to meet, since one before it may hold an earlier fault. */
    private static @Nullable RecordBlock nextSoundBlock(RecordReader reader, StepContext context) throws IOException {
        try {
            return reader.next(context.batchSize());
        } catch (LadleException _) {
            return null;
        }
    }

    boolean isFirst() {
        return firstRow == 1;
    }

    /** Has a new reader give only these records. */
    void confine(RecordReader reader) throws IOException {
        reader.startAt(start);
        reader.restrictTo(0, end);
    }
}
