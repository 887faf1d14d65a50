package dev.ladle.analysis.report.print;

import static java.nio.charset.StandardCharsets.UTF_16BE;

import java.awt.Rectangle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.util.Matrix;

/**
 * The glyphs that a PDF uses, embedded as Type 3 fonts. Those are made of outlines, so they work for any font that Java
 * can read, whereas PDFBox subsets only TrueType. And each code maps to its own text, also for a joined form or a ligature.
 */
final class PdfFonts {
    private static final int GLYPHS_IN_A_SUBSET = 256;
    private static final HexFormat HEX = HexFormat.of();

    private final List<List<Glyph>> subsets = new ArrayList<>();
    private final Map<String, Integer> filling = new HashMap<>();
    private final Map<Glyph, Code> codes = new HashMap<>();

    record Code(int subset, String hex) {
        static String name(int subset) {
            return "F" + subset;
        }
    }

    Code code(Glyph glyph) {
        return codes.computeIfAbsent(glyph, this::add);
    }

    /** By {@link Code#name}. */
    COSDictionary in(PDDocument document) throws IOException {
        COSDictionary fonts = new COSDictionary();
        for (int subset = 0; subset < subsets.size(); subset++) {
            fonts.setItem(Code.name(subset), font(subsets.get(subset), subset, document));
        }
        return fonts;
    }

    private Code add(Glyph glyph) {
        Integer subset = filling.get(glyph.font());
        if (subset == null || subsets.get(subset).size() == GLYPHS_IN_A_SUBSET) {
            subset = subsets.size();
            subsets.add(new ArrayList<>());
            filling.put(glyph.font(), subset);
        }
        subsets.get(subset).add(glyph);
        return new Code(subset, HEX.toHexDigits((byte) (subsets.get(subset).size() - 1)));
    }

    private static COSDictionary font(List<Glyph> glyphs, int subset, PDDocument document) throws IOException {
        COSDictionary drawings = new COSDictionary();
        COSArray names = new COSArray(List.of(COSInteger.ZERO));
        COSArray widths = new COSArray();
        Rectangle all = new Rectangle(0, -750, 1, Glyph.UNITS);
        for (Glyph glyph : glyphs) {
            Rectangle box = glyph.outline().getBounds();
            COSName name = COSName.getPDFName("g" + widths.size());
            drawings.setItem(
                    name,
                    new PdfOperators()
                            .put("d1", glyph.advance(), 0, box.x, -box.getMaxY(), box.getMaxX(), -box.y)
                            .fill(glyph.outline(), 0)
                            .in(document));
            names.add(name);
            widths.add(COSInteger.get(glyph.advance()));
            all.add(box);
        }
        COSDictionary encoding = dictionary(COSName.ENCODING);
        encoding.setItem(COSName.DIFFERENCES, names);
        COSDictionary font = dictionary(COSName.FONT);
        font.setItem(COSName.SUBTYPE, COSName.TYPE3);
        font.setItem(
                COSName.FONT_DESC, descriptor(tag(subset) + glyphs.getFirst().font()));
        font.setItem(COSName.FONT_BBOX, new PDRectangle(all.x, -all.y - all.height, all.width, all.height));
        font.setItem(
                COSName.FONT_MATRIX,
                Matrix.getScaleInstance(1f / Glyph.UNITS, 1f / Glyph.UNITS).toCOSArray());
        font.setItem(COSName.CHAR_PROCS, drawings);
        font.setItem(COSName.ENCODING, encoding);
        font.setInt(COSName.FIRST_CHAR, 0);
        font.setInt(COSName.LAST_CHAR, glyphs.size() - 1);
        font.setItem(COSName.WIDTHS, widths);
        font.setItem(COSName.TO_UNICODE, texts(glyphs).in(document));
        return font;
    }

    private static COSDictionary descriptor(String name) {
        COSDictionary descriptor = dictionary(COSName.FONT_DESC);
        descriptor.setName(COSName.FONT_NAME, name);
        // The flag says that the codes follow no standard encoding.
        descriptor.setInt(COSName.FLAGS, 4);
        descriptor.setInt(COSName.ITALIC_ANGLE, 0);
        descriptor.setInt(COSName.CAP_HEIGHT, 710);
        return descriptor;
    }

    /** Six capitals mark the name of a subset. */
    private static String tag(int subset) {
        StringBuilder tag = new StringBuilder();
        for (int rest = subset; tag.length() < 6; rest /= 26) {
            tag.append((char) ('A' + rest % 26));
        }
        return tag.append('+').toString();
    }

    private static PdfOperators texts(List<Glyph> glyphs) {
        PdfOperators map = new PdfOperators().put("""
                /CIDInit /ProcSet findresource begin 12 dict begin begincmap
                /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
                /CMapName /Adobe-Identity-UCS def /CMapType 2 def
                1 begincodespacerange <00> <FF> endcodespacerange""");
        for (int code = 0; code < glyphs.size(); code++) {
            String text = HEX.formatHex(glyphs.get(code).text().getBytes(UTF_16BE));
            map.put("1 beginbfchar <" + HEX.toHexDigits((byte) code) + "> <" + text + "> endbfchar");
        }
        return map.put("endcmap CMapName currentdict /CMap defineresource pop end end");
    }

    private static COSDictionary dictionary(COSName type) {
        COSDictionary dictionary = new COSDictionary();
        dictionary.setItem(COSName.TYPE, type);
        return dictionary;
    }
}
