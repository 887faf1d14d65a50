package dev.ladle.picture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ladle.drawing.Area;
import dev.ladle.drawing.Ink;
import dev.ladle.drawing.Pen;
import dev.ladle.drawing.PixelPen;
import dev.ladle.drawing.Point;
import dev.ladle.drawing.SvgPen;
import dev.ladle.icons.Glyphs;
import dev.ladle.icons.Tint;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes Ladle's icon into a folder, in the format of each system's packages. */
public final class ApplicationIcon {
    private static final Area TILE = new Area(0, 0, 32, 32);

    /** The size that {@link #ico} and {@link #icns} declare. */
    private static final int PIXELS = 256;

    private ApplicationIcon() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        SvgPen lines = new SvgPen();
        paint(lines, TILE.width() / 4);
        Files.writeString(folder.resolve("ladle.svg"), lines.finish(TILE));
        PixelPen pixels = new PixelPen(TILE, PIXELS / TILE.width());
        // This pen has no transparency, so the tile keeps its corners.
        paint(pixels, 0);
        byte[] png = pixels.finish();
        Files.write(folder.resolve("ladle.png"), png);
        Files.write(folder.resolve("ladle.ico"), ico(png));
        Files.write(folder.resolve("ladle.icns"), icns(png));
    }

    private static void paint(Pen pen, double radius) {
        double margin = (TILE.width() - Glyphs.GRID) / 2;
        pen.fill(TILE, radius, Ink.of(Tint.APPLICATION.color()));
        pen.path(Glyphs.path("application"), new Point(margin, margin), 1, Glyphs.STROKE, Ink.WHITE);
    }

    /** Windows: a directory of one 32-bit image, whose width and height of 0 mean 256. */
    private static byte[] ico(byte[] png) {
        byte[] directory = {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0};
        int start = directory.length + 2 * Integer.BYTES;
        return ByteBuffer.allocate(start + png.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(directory)
                .putInt(png.length)
                .putInt(start)
                .put(png)
                .array();
    }

    /** macOS: two nested chunks, of which ic08 is a PNG of 256 pixels. */
    private static byte[] icns(byte[] png) {
        return chunk("icns", chunk("ic08", png));
    }

    private static byte[] chunk(String type, byte[] content) {
        int length = type.length() + Integer.BYTES + content.length;
        return ByteBuffer.allocate(length)
                .put(type.getBytes(US_ASCII))
                .putInt(length)
                .put(content)
                .array();
    }
}
