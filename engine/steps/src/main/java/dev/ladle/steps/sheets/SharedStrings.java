package dev.ladle.steps.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.SpillBytes;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** The numbered texts of an .xlsx workbook. The first are kept in memory, and any that the budget refuses on disk. */
final class SharedStrings implements Closeable {
    private static final int OVERHEAD_OF_A_STRING = 48;
    private static final int WINDOW_BYTES = 2 << 10;

    private final List<String> held = new ArrayList<>();
    private final Memory memory;
    private long size;
    private long spilledBytes;
    private @Nullable Spill texts;
    private @Nullable Spill offsets;

    private record Spill(SpillBytes file, DataOutputStream out) {
        Spill(SpillBytes file) {
            this(file, new DataOutputStream(file.output()));
        }
    }

    /** Reads a little ahead, since a sheet tends to use its texts in the order of their numbers. */
    private static final class Window {
        private ByteBuffer bytes = ByteBuffer.allocate(0);
        private long start;

        ByteBuffer read(Spill spill, long position, int length) throws IOException {
            if (position < start || position + length > start + bytes.limit()) {
                spill.out.flush();
                bytes = spill.file.read(position, Math.max(length, (int)
                        Math.min(WINDOW_BYTES, spill.file.size() - position)));
                start = position;
            }
            return bytes.slice((int) (position - start), length);
        }
    }

    /** For one thread, once all texts are added. */
    final class Lookup {
        private final Window onOffsets = new Window();
        private final Window onTexts = new Window();

        String get(int number) throws IOException, XMLStreamException {
            if (number >= 0 && number < held.size()) {
                return held.get(number);
            }
            if (number < 0 || number >= size || texts == null || offsets == null) {
                throw new XMLStreamException("a cell refers to the text " + number + ", which the workbook lacks");
            }
            ByteBuffer range = onOffsets.read(offsets, (long) Long.BYTES * (number - held.size()), 2 * Long.BYTES);
            long start = range.getLong(0);
            ByteBuffer text = onTexts.read(texts, start, (int) (range.getLong(Long.BYTES) - start));
            return new String(text.array(), text.arrayOffset(), text.limit(), UTF_8);
        }
    }

    /** The account is theirs alone, and is closed with them. */
    SharedStrings(Memory memory) {
        this.memory = memory;
    }

    void add(String text) throws IOException {
        size++;
        if (texts == null && memory.tryHold(OVERHEAD_OF_A_STRING + 2L * text.length())) {
            held.add(text);
            return;
        }
        if (texts == null || offsets == null) {
            texts = new Spill(memory.newSpillBytes());
            offsets = new Spill(memory.newSpillBytes());
            offsets.out.writeLong(0);
        }
        byte[] bytes = text.getBytes(UTF_8);
        texts.out.write(bytes);
        spilledBytes += bytes.length;
        offsets.out.writeLong(spilledBytes);
    }

    Lookup lookup() {
        return new Lookup();
    }

    @Override
    public void close() {
        held.clear();
        memory.close();
    }
}
