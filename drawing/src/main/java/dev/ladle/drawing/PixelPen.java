package dev.ladle.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;

/** Draws on an image with Java2D. */
public final class PixelPen extends ShapePen {
    private static final double MOST_PIXELS = 16_000_000;
    private static final double LONGEST_SIDE = 16_000;

    /** Finer dashes than this many pixels cannot be seen, and a long line would have billions. */
    private static final double LEAST_DASH = 0.05;

    private static final Font REGULAR = load(false);
    private static final Font BOLD = load(true);

    private final BufferedImage image;
    private final Graphics2D graphics;
    private final double zoom;

    /** The zoom is pixels per unit. A picture of more than 16 million pixels is scaled down. */
    public PixelPen(Area frame, double wantedZoom) {
        double fitting = Math.min(
                Math.sqrt(MOST_PIXELS / frame.width() / frame.height()),
                LONGEST_SIDE / Math.max(frame.width(), frame.height()));
        zoom = Math.min(wantedZoom, fitting);
        image = new BufferedImage(
                (int) Math.max(1, frame.width() * zoom),
                (int) Math.max(1, frame.height() * zoom),
                BufferedImage.TYPE_INT_RGB);
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(zoom, zoom);
        graphics.translate(-frame.x(), -frame.y());
    }

    /** The image as a PNG file. */
    public byte[] finish() {
        graphics.dispose();
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }

    @Override
    public void fill(Shape shape, Ink ink) {
        use(ink);
        graphics.fill(shape);
    }

    @Override
    protected void stroke(Shape shape, BasicStroke stroke, Ink ink) {
        graphics.setStroke(stroke);
        use(ink);
        graphics.draw(shape);
    }

    @Override
    protected double leastDash() {
        return LEAST_DASH / zoom;
    }

    @Override
    public void textFrom(String text, Point left, double widest, Lettering lettering, Ink ink) {
        double width = widthOf(text, lettering);
        AffineTransform before = graphics.getTransform();
        graphics.transform(new AffineTransform(
                width > widest ? widest / width : 1,
                0,
                lettering.italic() ? -Lettering.SLANT : 0,
                1,
                left.x(),
                left.y()));
        graphics.setFont(font(text, lettering));
        use(ink);
        graphics.drawString(text, 0, (float) (Lettering.BASELINE * lettering.size()));
        graphics.setTransform(before);
    }

    @Override
    public double widthOf(String text, Lettering lettering) {
        return font(text, lettering)
                .getStringBounds(text, graphics.getFontRenderContext())
                .getWidth();
    }

    private void use(Ink ink) {
        graphics.setColor(new Color(ink.red(), ink.green(), ink.blue(), (int) Math.round(255 * ink.opacity())));
    }

    /** Scripts that our typeface lacks are left to the system's fonts. */
    private static Font font(String text, Lettering lettering) {
        Font own = lettering.bold() ? BOLD : REGULAR;
        return own.canDisplayUpTo(text) < 0
                ? own.deriveFont((float) lettering.size())
                : new Font(Font.SANS_SERIF, lettering.bold() ? Font.BOLD : Font.PLAIN, lettering.size());
    }

    private static Font load(boolean bold) {
        try (InputStream in = Typeface.file(bold).openStream()) {
            return Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("Cannot load the typeface", e);
        }
    }
}
