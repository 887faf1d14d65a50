package dev.ladle.designer.form;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.transform.Transform;
import javax.imageio.ImageIO;

/** Saves pictures of windows, into the folder that {@code -Dscreenshots} names. */
public final class Pictures {
    private Pictures() {}

    public static boolean areWanted() {
        return !System.getProperty("screenshots", "").isEmpty();
    }

    /** On the JavaFX thread. Does nothing without the folder. */
    public static void take(Scene scene, String name) {
        if (areWanted()) {
            String folder = System.getProperty("screenshots");
            SnapshotParameters scaled = new SnapshotParameters();
            double scale = scene.getWindow().getOutputScaleX();
            scaled.setTransform(Transform.scale(scale, scale));
            scaled.setViewport(new Rectangle2D(0, 0, scene.getWidth() * scale, scene.getHeight() * scale));
            save(scene.getRoot().snapshot(scaled, null), Path.of(folder, name.replaceAll("\\W+", "-") + ".png"));
        }
    }

    private static void save(Image image, Path file) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, height, pixels, 0, width);
        try {
            Files.createDirectories(file.resolveSibling(""));
            ImageIO.write(picture, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
