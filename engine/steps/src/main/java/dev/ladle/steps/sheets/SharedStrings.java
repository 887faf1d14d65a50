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

        ByteBuffer read(long position, int length) throws IOException {
            out.flush();
            return file.read(position, length);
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

    String get(int number) throws IOException, XMLStreamException {
        if (number >= 0 && number < held.size()) {
            return held.get(number);
        }
        if (number < 0 || number >= size || texts == null || offsets == null) {
            throw new XMLStreamException("a cell refers to the text " + number + ", which the workbook lacks");
        }
        ByteBuffer range = offsets.read((long) Long.BYTES * (number - held.size()), 2 * Long.BYTES);
        long start = range.getLong(0);
        return new String(
                texts.read(start, (int) (range.getLong(Long.BYTES) - start)).array(), UTF_8);
    }

    @Override
    public void close() {
        held.clear();
        memory.close();
    }
}
