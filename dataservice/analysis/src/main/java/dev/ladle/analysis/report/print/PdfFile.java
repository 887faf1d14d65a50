package dev.ladle.analysis.report.print;

import dev.ladle.drawing.Ink;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.io.MemoryUsageSetting;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.graphics.state.PDExtendedGraphicsState;

/** A PDF being made. Pages beyond a few megabytes wait in a temporary file. PDFBox loads with this class. */
public final class PdfFile implements Closeable {
    private static final long BYTES_IN_MEMORY = 8 << 20;

    private final PDDocument document = new PDDocument(MemoryUsageSetting.setupMixed(BYTES_IN_MEMORY).streamCache);
    private final PDResources resources = new PDResources();
    private final PdfFonts fonts = new PdfFonts();
    private final Map<Double, COSName> opacities = new HashMap<>();
    private final List<Sheet> sheets = new ArrayList<>();

    private record Sheet(PDPage page, PDStream content) {}

    public PdfFile(String title) {
        document.getDocumentInformation().setTitle(title);
        document.getDocumentInformation().setProducer("Ladle");
    }

    public void add(Page page) throws IOException {
        PDPage added = new PDPage(new PDRectangle((float) page.width(), (float) page.height()));
        added.setResources(resources);
        document.addPage(added);
        sheets.add(new Sheet(added, content(page)));
    }

    public int pages() {
        return sheets.size();
    }

    /** Lays over each page, by its number, what could not be known before the last one. */
    public void save(OutputStream out, IntFunction<Page> overlay) throws IOException {
        for (int i = 0; i < sheets.size(); i++) {
            sheets.get(i).page().setContents(List.of(sheets.get(i).content(), content(overlay.apply(i + 1))));
        }
        resources.getCOSObject().setItem(COSName.FONT, fonts.in(document));
        document.save(out, CompressParameters.NO_COMPRESSION);
    }

    @Override
    public void close() throws IOException {
        document.close();
    }

    private PDStream content(Page page) throws IOException {
        PdfOperators content = new PdfOperators();
        Ink current = null;
        for (Page.Imprint imprint : page.imprints()) {
            if (!imprint.ink().equals(current)) {
                current = imprint.ink();
                content.put("rg", current.red() / 255.0, current.green() / 255.0, current.blue() / 255.0)
                        .put("/"
                                + opacities
                                        .computeIfAbsent(current.opacity(), this::state)
                                        .getName() + " gs");
            }
            switch (imprint) {
                case Page.Fill fill -> content.fill(fill.shape(), page.height());
                case Page.Words words -> show(words, page.height(), content);
            }
        }
        return content.in(document);
    }

    private COSName state(double opacity) {
        PDExtendedGraphicsState state = new PDExtendedGraphicsState();
        state.setNonStrokingAlphaConstant((float) opacity);
        return resources.add(state);
    }

    private void show(Page.Words words, double top, PdfOperators content) {
        content.put("BT").put("Td", words.x(), top - words.baseline());
        List<PdfFonts.Code> codes =
                words.line().glyphs().stream().map(fonts::code).toList();
        for (int next = 0; next < codes.size(); ) {
            int subset = codes.get(next).subset();
            StringBuilder run = new StringBuilder("<");
            while (next < codes.size() && codes.get(next).subset() == subset) {
                run.append(codes.get(next++).hex());
            }
            content.put("/" + PdfFonts.Code.name(subset))
                    .put("Tf", words.size())
                    .put(run + "> Tj");
        }
        content.put("ET");
    }
}
