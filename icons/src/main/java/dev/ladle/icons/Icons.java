package dev.ladle.icons;

import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.transform.Transform;

/** Icons as nodes, sharp at any scale. The names are those of {@link Glyphs}. */
public final class Icons {
    private static final double ACTION_SIZE = 16;
    private static final double GLYPH_SHARE_OF_TILE = 0.7;

    private Icons() {}

    /** A line icon for a button or menu. A stylesheet colours it through {@code .glyph { -fx-stroke }}. */
    public static Node action(String name) {
        SVGPath glyph = glyph(Glyphs.path(name), Color.GRAY);
        glyph.getStyleClass().add("glyph");
        return square(ACTION_SIZE, glyph, ACTION_SIZE);
    }

    /** A step's icon on a coloured tile. */
    public static Node tile(String id, Tint tint, double size) {
        return tileOfPath(Glyphs.path(id), tint, size);
    }

    /** As {@link #tile}, for path data of the kind that {@link Glyphs} holds. */
    public static Node tileOfPath(String path, Tint tint, double size) {
        Pane tile = square(size, glyph(path, Color.WHITE), size * GLYPH_SHARE_OF_TILE);
        tile.setBackground(
                new Background(new BackgroundFill(Color.web(tint.color()), new CornerRadii(size / 4), null)));
        return tile;
    }

    public static Node application(double size) {
        return tile("application", Tint.APPLICATION, size);
    }

    /** For a window's title bar. Call it on the JavaFX thread. */
    public static Image applicationImage(double size) {
        SnapshotParameters transparent = new SnapshotParameters();
        transparent.setFill(Color.TRANSPARENT);
        return application(size).snapshot(transparent, null);
    }

    private static SVGPath glyph(String path, Color color) {
        SVGPath glyph = new SVGPath();
        glyph.setContent(path);
        glyph.setFill(null);
        glyph.setStroke(color);
        glyph.setStrokeWidth(Glyphs.STROKE);
        glyph.setStrokeLineCap(StrokeLineCap.ROUND);
        glyph.setStrokeLineJoin(StrokeLineJoin.ROUND);
        return glyph;
    }

    private static Pane square(double size, SVGPath glyph, double glyphSize) {
        double margin = (size - glyphSize) / 2;
        double scale = glyphSize / Glyphs.GRID;
        glyph.getTransforms().addAll(Transform.translate(margin, margin), Transform.scale(scale, scale));
        glyph.setManaged(false);
        Pane square = new Pane(glyph);
        square.setMinSize(size, size);
        square.setPrefSize(size, size);
        square.setMaxSize(size, size);
        return square;
    }
}
