package dev.ladle.steps.sheets;

import dev.ladle.engine.LadleException;
import dev.ladle.steps.documents.RecordRuns;
import dev.ladle.steps.documents.SharedDocument;
import dev.ladle.steps.documents.Sharers;
import dev.ladle.steps.xml.XmlSharing;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;

/** One reading of an .xlsx sheet, whose rows the visitor gets in order and on the caller's thread. */
final class XlsxSheet {
    /** The worksheet and its data. */
    private static final int ANCESTORS_OF_A_ROW = 2;

    private final Parts parts;
    private final String part;
    private final Supplier<XlsxRows> readers;
    private final XlsxRows rows;
    private final Book.Visitor visitor;
    private int lastRow = -1;
    private long errorCells;

    XlsxSheet(Parts parts, String part, Supplier<XlsxRows> readers, Book.Visitor visitor) {
        this.parts = parts;
        this.part = part;
        this.readers = readers;
        this.visitor = visitor;
        rows = readers.get();
    }

    long errorCells() {
        return errorCells;
    }

    void read() throws IOException {
        parts.read(part, this::visit);
    }

    void readShared(Sharers sharers) throws IOException {
        try (InputStream content = parts.open(part)) {
            SharedDocument document = new SharedDocument(content, sharers);
            XmlSharing sharing = new XmlSharing(document, parts.factory(), ANCESTORS_OF_A_ROW, this::readRun);
            parts.read(part, document, xml -> visitAndShare(xml, sharing));
        } catch (LadleException e) {
            if (e.getCause() instanceof XMLStreamException fault && fault.getLocation() != null) {
                // Only a parser that sees all of the sheet can tell the line and column of its fault.
                new XlsxSheet(parts, part, readers, _ -> true).read();
            }
            throw e;
        }
    }

    private boolean visit(XMLStreamReader xml) throws XMLStreamException, IOException {
        return !XlsxRows.isRow(xml) || take(rows.read(xml, lastRow));
    }

    private boolean visitAndShare(XMLStreamReader xml, XmlSharing sharing) throws XMLStreamException, IOException {
        int ancestors = ((XMLStreamReader2) xml).getDepth() - 1;
        if (ancestors < ANCESTORS_OF_A_ROW) {
            sharing.enter(xml, ancestors);
        }
        boolean canShare = ancestors == ANCESTORS_OF_A_ROW && XlsxRows.isRow(xml);
        return visit(xml) && (!canShare || sharing.afterRow(xml));
    }

    /** Leaves to the sheet's own parser what is no row, and rows that have no number. */
    private Optional<RecordRuns.Taking> readRun(XMLStreamReader xml) throws XMLStreamException, IOException {
        XlsxRows own = readers.get();
        List<XlsxRows.Found> run = new ArrayList<>();
        int cells = 0;
        while (Parts.nextChild(xml)) {
            if (!XlsxRows.isRow(xml) || Parts.attribute(xml, "r").isEmpty() || cells > RecordRuns.MOST_CELLS) {
                return Optional.empty();
            }
            run.add(own.read(xml, -1));
            cells += run.getLast().row().cells().size();
        }
        return Optional.of(() -> takeAll(run));
    }

    private boolean takeAll(List<XlsxRows.Found> run) throws IOException {
        for (XlsxRows.Found found : run) {
            if (!take(found)) {
                return false;
            }
        }
        return true;
    }

    private boolean take(XlsxRows.Found found) throws IOException {
        lastRow = found.row().index();
        errorCells += found.errorCells();
        return visitor.visit(found.row());
    }
}
