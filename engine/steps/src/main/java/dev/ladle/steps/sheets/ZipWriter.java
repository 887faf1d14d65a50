package dev.ladle.steps.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.file.Deflation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.LongStream;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Writes a zip archive from blocks that any thread has deflated. The libraries take deflated data only when they are
 * told its size and checksum first. The layout is that of the JDK's ZipOutputStream, also past 4 GB.
 */
final class ZipWriter {
    private static final int LOCAL_HEADER = 0x04034b50;
    private static final int DESCRIPTOR = 0x08074b50;
    private static final int DIRECTORY_HEADER = 0x02014b50;
    private static final int ZIP64_END = 0x06064b50;
    private static final int ZIP64_LOCATOR = 0x07064b50;
    private static final int END = 0x06054b50;
    private static final short VERSION = 20;
    private static final short ZIP64_VERSION = 45;
    private static final short ZIP64_TAG = 1;
    private static final short SIZES_FOLLOW_AND_UTF8 = 0x0808;
    private static final int START_OF_1980 = 0x00210000;
    private static final long TOO_LARGE = 0xFFFFFFFFL;
    private static final byte[] LAST_BLOCK = {3, 0};

    private final OutputStream out;
    private final ByteArrayOutputStream directory = new ByteArrayOutputStream();
    private final CRC32 checksum = new CRC32();
    private long written;
    private short entries;
    private byte[] name = {};
    private long headerStart;
    private long dataStart;
    private long size;

    /** Part of an entry, deflated by the thread that makes it. */
    static final class Block {
        private final byte[] plain;
        private final int length;
        private final byte[] deflated;

        Block(byte[] plain, int length) {
            this.plain = plain;
            this.length = length;
            deflated = Deflation.ofBlock(plain, 0, length, Deflater.BEST_SPEED, false);
        }

        static Block of(String text) {
            byte[] bytes = text.getBytes(UTF_8);
            return new Block(bytes, bytes.length);
        }
    }

    ZipWriter(OutputStream out) {
        this.out = out;
    }

    /** Ends the entry before it. */
    void startEntry(String entryName) throws IOException {
        endEntry();
        entries++;
        name = entryName.getBytes(UTF_8);
        headerStart = written;
        size = 0;
        checksum.reset();
        write(describe(header(LOCAL_HEADER), VERSION, 0, 0).put(name));
        dataStart = written;
    }

    void add(Block block) throws IOException {
        checksum.update(block.plain, 0, block.length);
        size += block.length;
        out.write(block.deflated);
        written += block.deflated.length;
    }

    /** Completes the archive and flushes it. */
    void finish() throws IOException {
        endEntry();
        long start = written;
        directory.writeTo(out);
        written += directory.size();
        if (start >= TOO_LARGE) {
            writeZip64End(start);
        }
        ByteBuffer end = header(END).putInt(0).putShort(entries).putShort(entries);
        write(end.putInt(directory.size()).putInt(capped(start)).putShort((short) 0));
        out.flush();
    }

    private void endEntry() throws IOException {
        if (entries == 0) {
            return;
        }
        write(buffer().put(LAST_BLOCK));
        long deflatedSize = written - dataStart;
        ByteBuffer descriptor = header(DESCRIPTOR).putInt((int) checksum.getValue());
        write(
                Math.max(size, deflatedSize) >= TOO_LARGE
                        ? descriptor.putLong(deflatedSize).putLong(size)
                        : descriptor.putInt((int) deflatedSize).putInt((int) size));
        list(deflatedSize);
    }

    private void list(long deflatedSize) {
        long[] large = LongStream.of(size, deflatedSize, headerStart)
                .filter(number -> number >= TOO_LARGE)
                .toArray();
        ByteBuffer extra = buffer();
        if (large.length > 0) {
            extra.putShort(ZIP64_TAG).putShort((short) (Long.BYTES * large.length));
            Arrays.stream(large).forEach(extra::putLong);
        }
        short version = large.length > 0 ? ZIP64_VERSION : VERSION;
        ByteBuffer entry =
                describe(header(DIRECTORY_HEADER).putShort(version), version, deflatedSize, extra.position());
        byte[] noCommentDiskOrAttributes = new byte[10];
        entry.put(noCommentDiskOrAttributes)
                .putInt(capped(headerStart))
                .put(name)
                .put(extra.flip());
        directory.write(entry.array(), entry.arrayOffset(), entry.position());
    }

    /** Adds what an entry's two headers have in common. */
    private ByteBuffer describe(ByteBuffer header, short version, long deflatedSize, int extraLength) {
        return header.putShort(version)
                .putShort(SIZES_FOLLOW_AND_UTF8)
                .putShort((short) Deflater.DEFLATED)
                .putInt(START_OF_1980)
                .putInt((int) checksum.getValue())
                .putInt(capped(deflatedSize))
                .putInt(capped(size))
                .putShort((short) name.length)
                .putShort((short) extraLength);
    }

    private void writeZip64End(long directoryStart) throws IOException {
        long start = written;
        long lengthOfRest = 44;
        ByteBuffer end = header(ZIP64_END).putLong(lengthOfRest);
        end.putShort(ZIP64_VERSION).putShort(ZIP64_VERSION).putLong(0);
        write(end.putLong(entries).putLong(entries).putLong(directory.size()).putLong(directoryStart));
        write(header(ZIP64_LOCATOR).putInt(0).putLong(start).putInt(1));
    }

    private void write(ByteBuffer bytes) throws IOException {
        out.write(bytes.array(), bytes.arrayOffset(), bytes.position());
        written += bytes.position();
    }

    private ByteBuffer header(int signature) {
        return buffer().putInt(signature);
    }

    private ByteBuffer buffer() {
        return ByteBuffer.allocate(128 + name.length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int capped(long number) {
        return (int) Math.min(number, TOO_LARGE);
    }
}
