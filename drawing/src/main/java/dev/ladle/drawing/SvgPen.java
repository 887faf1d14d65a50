package dev.ladle.drawing;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** Writes shapes as SVG elements, and names as text that can be searched and copied. */
public final class SvgPen implements Pen {
    private static final Pattern NARROW = Pattern.compile("[ !'(),./:;I\\[\\]fijlrt|]");
    private static final int FIRST_WIDE_CHARACTER = 0x2E80;

    private final StringBuilder elements = new StringBuilder();

    public String finish(Area frame) {
        return format(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%s' height='%s' viewBox='%s %s %1$s %2$s' fill='none' stroke='none'"
                        + " font-family='%5$s, Helvetica, Arial, sans-serif' stroke-linecap='round'"
                        + " stroke-linejoin='round' xml:space='preserve'>\n%6$s</svg>\n",
                frame.width(), frame.height(), frame.x(), frame.y(), Typeface.FAMILY, elements);
    }

    @Override
    public void fill(Area area, double radius, Ink ink) {
        rectangle(area, radius, paint("fill", ink));
    }

    @Override
    public void outline(Area area, double radius, double width, Ink ink) {
        rectangle(area, radius, stroke(width, ink));
    }

    @Override
    public void line(Segment line, double width, Ink ink, double... dashes) {
        String pattern = Arrays.stream(dashes).mapToObj(SvgPen::number).collect(Collectors.joining(" "));
        add(
                "<path d='M%s L%s'%s%s/>",
                line.start(),
                line.end(),
                stroke(width, ink),
                pattern.isEmpty() ? "" : format(" stroke-dasharray='%s'", pattern));
    }

    @Override
    public void polyline(List<Point> points, double width, Ink ink) {
        add("<polyline points='%s'%s/>", listed(points), stroke(width, ink));
    }

    @Override
    public void polygon(List<Point> corners, Ink ink) {
        add("<polygon points='%s'%s/>", listed(corners), paint("fill", ink));
    }

    @Override
    public void path(String data, Point corner, double scale, double width, Ink ink) {
        add("<path transform='translate(%s) scale(%s)' d='%s'%s/>", corner, scale, escaped(data), stroke(width, ink));
    }

    @Override
    public void text(String text, Point center, Lettering lettering, Ink ink) {
        write(text, center, lettering, ink, format(" text-anchor='middle'"));
    }

    @Override
    public void textFrom(String text, Point left, double widest, Lettering lettering, Ink ink) {
        boolean tooWide = widthOf(text, lettering) > widest;
        write(
                text,
                left,
                lettering,
                ink,
                tooWide ? format(" textLength='%s' lengthAdjust='spacingAndGlyphs'", widest) : "");
    }

    /** An estimate, since the viewer chooses the font. */
    @Override
    public double widthOf(String text, Lettering lettering) {
        return text.codePoints().mapToDouble(SvgPen::widthOf).sum() * lettering.size() * (lettering.bold() ? 1.05 : 1);
    }

    private static double widthOf(int character) {
        if (character >= FIRST_WIDE_CHARACTER) {
            return 1;
        }
        if (NARROW.matcher(Character.toString(character)).matches()) {
            return 0.3;
        }
        return Character.isUpperCase(character) ? 0.7 : 0.6;
    }

    private void write(String text, Point at, Lettering lettering, Ink ink, String placing) {
        String face =
                (lettering.bold() ? " font-weight='bold'" : "") + (lettering.italic() ? " font-style='italic'" : "");
        add(
                "<text x='%s' y='%s' font-size='%s'%s%s%s>%s</text>",
                at.x(),
                at.y() + Lettering.BASELINE * lettering.size(),
                lettering.size(),
                format(face),
                placing,
                paint("fill", ink),
                escaped(text));
    }

    private void rectangle(Area area, double radius, String paint) {
        add(
                "<rect x='%s' y='%s' width='%s' height='%s' rx='%s'%s/>",
                area.x(), area.y(), area.width(), area.height(), radius, paint);
    }

    private void add(String template, Object... values) {
        elements.append(format(template, values)).append('\n');
    }

    private static String listed(List<Point> points) {
        return points.stream().map(SvgPen::written).collect(Collectors.joining(" "));
    }

    private static String stroke(double width, Ink ink) {
        return paint("stroke", ink) + format(" stroke-width='%s'", width);
    }

    private static String paint(String part, Ink ink) {
        return format(" %s='#%s'", part, HexFormat.of().toHexDigits(ink.rgb()).substring(2))
                + (ink.opacity() < 1 ? format(" %s-opacity='%s'", part, ink.opacity()) : "");
    }

    /** Also drops the characters that XML cannot hold. */
    private static String escaped(String text) {
        return StringEscapeUtils.escapeXml10(text);
    }

    /** Templates quote with apostrophes, to be readable here. */
    private static String format(String template, Object... values) {
        return String.format(
                Locale.ROOT,
                template.replace('\'', '"'),
                Arrays.stream(values).map(SvgPen::written).toArray());
    }

    private static String written(Object value) {
        return switch (value) {
            case Double number -> number(number);
            case Point(double x, double y) -> number(x) + "," + number(y);
            default -> value.toString();
        };
    }

    private static String number(double value) {
        return value == Math.rint(value) ? Long.toString((long) value) : String.format(Locale.ROOT, "%.2f", value);
    }
}
