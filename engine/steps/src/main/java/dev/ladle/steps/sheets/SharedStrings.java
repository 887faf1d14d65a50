package dev.ladle.steps.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** The numbered texts of an .xlsx workbook. The first are kept in memory, and any beyond a limit on disk. */
final class SharedStrings implements Closeable {
    private static final int OVERHEAD_OF_A_STRING = 48;

    private final List<String> held = new ArrayList<>();
    private long room;
    private long size;
    private long spilledBytes;
    private @Nullable Spill texts;
    private @Nullable Spill offsets;

    private record Spill(FileChannel file, DataOutputStream out) implements Closeable {
        static Spill create() throws IOException {
            FileChannel file = FileChannel.open(
                    Files.createTempFile("ladle-", ".strings"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            return new Spill(
                    file, new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file), 64 << 10)));
        }

        ByteBuffer read(long position, int length) throws IOException {
            out.flush();
            ByteBuffer bytes = ByteBuffer.allocate(length);
            while (bytes.hasRemaining()) {
                if (file.read(bytes, position + bytes.position()) < 0) {
                    throw new IOException("A temporary file was cut short.");
                }
            }
            return bytes;
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }

    SharedStrings(long mostBytesHeld) {
        room = mostBytesHeld;
    }

    void add(String text) throws IOException {
        size++;
        room -= OVERHEAD_OF_A_STRING + 2L * text.length();
        if (room >= 0) {
            held.add(text);
            return;
        }
        if (texts == null || offsets == null) {
            texts = Spill.create();
            offsets = Spill.create();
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
    public void close() throws IOException {
        try (Spill _ = texts;
                Spill _ = offsets) {
            held.clear();
        }
    }
}
