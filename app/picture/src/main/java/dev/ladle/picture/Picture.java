package dev.ladle.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.canvas.drawing.Colors;
import dev.ladle.canvas.drawing.Painter;
import dev.ladle.canvas.model.Graph;
import dev.ladle.drawing.Area;
import dev.ladle.drawing.Pen;
import dev.ladle.drawing.PixelPen;
import dev.ladle.drawing.SvgPen;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;

/** A graph as the canvas shows it, for a file or a web page. It needs no window and no JavaFX. */
public record Picture(Graph graph, boolean dark) {
    private static final int MARGIN = 20;

    /** For a file: it stays sharp on a dense screen and in print. */
    private static final int SAVED_SCALE = 2;

    public static Picture of(Document document, boolean dark) {
        return new Picture(Diagram.of(document).graph(), dark);
    }

    public Picture with(Overlay overlay) {
        return new Picture(overlay.on(graph), dark);
    }

    /** One {@code svg} element with no script, style sheet or link, so it can stand in a page as it is. */
    public String svg() {
        SvgPen pen = new SvgPen();
        Area frame = frame(pen);
        paint(pen, frame);
        return pen.finish(frame);
    }

    /** The scale is pixels per unit of the canvas. A picture of more than 16 million pixels is scaled down. */
    public byte[] png(double scale) {
        Area frame = frame(new PixelPen(new Area(0, 0, 1, 1), 1));
        PixelPen pen = new PixelPen(frame, scale);
        paint(pen, frame);
        return pen.finish();
    }

    /** The file's extension chooses the format. */
    public void save(Path file) throws IOException {
        Files.write(file, asFile(file.toString()));
    }

    /** The content for a file of this name. */
    public byte[] asFile(String file) {
        String name = file.toLowerCase(Locale.ROOT);
        if (!name.endsWith(".svg") && !name.endsWith(".png")) {
            throw new LadleException("The name of a picture ends in .svg or .png, unlike " + file);
        }
        return name.endsWith(".svg") ? svg().getBytes(UTF_8) : png(SAVED_SCALE);
    }

    private Area frame(Pen pen) {
        Area area = new Painter(pen, dark, Painter.Detail.TEXT).extent(graph).grown(MARGIN);
        return new Area(Math.floor(area.x()), Math.floor(area.y()), Math.ceil(area.width()), Math.ceil(area.height()));
    }

    private void paint(Pen pen, Area frame) {
        pen.fill(frame, 0, Colors.BACKGROUND.in(dark));
        new Painter(pen, dark, Painter.Detail.TEXT).paint(graph, Set.of(), frame);
    }
}
