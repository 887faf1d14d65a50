package dev.ladle.engine.file;

import java.io.ByteArrayOutputStream;
import java.util.zip.Deflater;

/** Deflates blocks each on its own and up to a whole byte, so that any thread can, and they can be put end to end. */
public final class Deflation {
    private Deflation() {}

    /**
     * Deflates a range of the bytes.
     *
     * @param plain what lies before {@code from} must be what precedes the block in its stream, and is referred to
     * @param isLast whether the block ends its stream
     */
    public static byte[] ofBlock(byte[] plain, int from, int to, int level, boolean isLast) {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream((to - from) / 4);
        byte[] piece = new byte[64 << 10];
        try (Deflater deflater = new Deflater(level, true)) {
            if (from > 0) {
                deflater.setDictionary(plain, 0, from);
            }
            deflater.setInput(plain, from, to - from);
            if (isLast) {
                deflater.finish();
            }
            int count;
            do {
                count = deflater.deflate(piece, 0, piece.length, Deflater.SYNC_FLUSH);
                deflated.write(piece, 0, count);
            } while (count == piece.length);
        }
        return deflated.toByteArray();
    }
}
