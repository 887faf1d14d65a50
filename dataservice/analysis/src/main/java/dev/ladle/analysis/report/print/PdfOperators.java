package dev.ladle.analysis.report.print;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDStream;

/** The text of a PDF stream. PDFBox's own writer cannot draw a font's glyphs, nor show them by their codes. */
final class PdfOperators {
    private final StringBuilder text = new StringBuilder();

    PdfOperators put(String operator, double... operands) {
        for (double operand : operands) {
            long thousandths = Math.round(Math.abs(operand) * 1000);
            text.append(operand < 0 ? "-" : "").append(thousandths / 1000);
            if (thousandths % 1000 != 0) {
                text.append('.').append(Long.toString(1000 + thousandths % 1000), 1, 4);
            }
            text.append(' ');
        }
        text.append(operator).append('\n');
        return this;
    }

    /** The shape's y runs down from {@code top}, and a PDF's runs up. */
    PdfOperators fill(Shape shape, double top) {
        if (shape instanceof Rectangle2D box) {
            return put("re f", box.getX(), top - box.getMaxY(), box.getWidth(), box.getHeight());
        }
        PathIterator path = shape.getPathIterator(null);
        if (path.isDone()) {
            return this;
        }
        double[] at = new double[6];
        Point2D last = new Point2D.Double();
        for (; !path.isDone(); path.next()) {
            int segment = path.currentSegment(at);
            for (int y = 1; y < at.length; y += 2) {
                at[y] = top - at[y];
            }
            switch (segment) {
                case PathIterator.SEG_MOVETO, PathIterator.SEG_LINETO -> {
                    put(segment == PathIterator.SEG_MOVETO ? "m" : "l", at[0], at[1]);
                    last.setLocation(at[0], at[1]);
                }
                case PathIterator.SEG_QUADTO -> {
                    double x = 2 * at[0];
                    double y = 2 * at[1];
                    put(
                            "c",
                            (last.getX() + x) / 3,
                            (last.getY() + y) / 3,
                            (at[2] + x) / 3,
                            (at[3] + y) / 3,
                            at[2],
                            at[3]);
                    last.setLocation(at[2], at[3]);
                }
                case PathIterator.SEG_CUBICTO -> {
                    put("c", at);
                    last.setLocation(at[4], at[5]);
                }
                default -> put("h");
            }
        }
        return put(path.getWindingRule() == Path2D.WIND_EVEN_ODD ? "f*" : "f");
    }

    PDStream in(PDDocument document) throws IOException {
        PDStream stream = new PDStream(document);
        try (OutputStream out = stream.createOutputStream(COSName.FLATE_DECODE)) {
            out.write(text.toString().getBytes(US_ASCII));
        }
        return stream;
    }
}
