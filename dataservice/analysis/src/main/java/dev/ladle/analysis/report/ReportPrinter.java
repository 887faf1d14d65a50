package dev.ladle.analysis.report;

import dev.ladle.analysis.report.print.Page;
import dev.ladle.analysis.report.print.PdfFile;
import dev.ladle.analysis.rows.RowStore;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.variable.Variables;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Makes a report of some rows, as a file or as pages to look at.
 *
 * @param checkpoint is called often, and throws to stop the work
 */
public record ReportPrinter(Report report, RowStore rows, Variables variables, Runnable checkpoint) {
    static final int MOST_PAGES = 10_000;

    /** The pages of an incomplete preview do not say how many there are. */
    public record Preview(List<Page> pages, boolean complete) {}

    public enum Format {
        PDF,
        HTML;

        /** By the end of the name. */
        public static Optional<Format> of(String file) {
            String name = file.toLowerCase(Locale.ROOT);
            if (name.endsWith(".pdf")) {
                return Optional.of(PDF);
            }
            return name.endsWith(".html") || name.endsWith(".htm") ? Optional.of(HTML) : Optional.empty();
        }
    }

    public Preview preview(int mostPages) {
        try (Content content = content()) {
            Pages layout = new Pages(content);
            List<Page> pages = new ArrayList<>();
            Page next = layout.next();
            for (; next != null && pages.size() < mostPages; next = layout.next()) {
                pages.add(next);
            }
            OptionalInt count = next == null ? OptionalInt.of(pages.size()) : OptionalInt.empty();
            return new Preview(
                    IntStream.range(0, pages.size())
                            .mapToObj(i -> layout.numbered(pages.get(i), i + 1, count))
                            .toList(),
                    count.isPresent());
        }
    }

    /** An older file of that name is replaced only by a complete report. */
    public void save(Location file, Format format) throws IOException {
        try (PendingFile pending = file.write();
                Content content = content()) {
            OutputStream out = new BufferedOutputStream(pending, 1 << 16);
            switch (format) {
                case PDF -> writePdf(content, out);
                case HTML -> new Html(content, out).write();
            }
            out.flush();
            pending.commit();
        }
    }

    private Content content() {
        return new Content(report, rows, variables, checkpoint);
    }

    private void writePdf(Content content, OutputStream out) throws IOException {
        Pages layout = new Pages(content);
        if (!report.summary() && content.rowCount > MOST_PAGES * layout.mostRowsOnAPage()) {
            throw tooLong();
        }
        try (PdfFile pdf = new PdfFile(content.title)) {
            for (Page page : layout) {
                if (pdf.pages() == MOST_PAGES) {
                    throw tooLong();
                }
                pdf.add(page);
            }
            pdf.save(out, number -> layout.numbered(layout.blank(), number, OptionalInt.of(pdf.pages())));
        }
    }

    private static LadleException tooLong() {
        return new LadleException(String.format(
                Locale.ROOT,
                "The report would have more than %,d pages. Show only the totals, filter the rows, or save as HTML.",
                MOST_PAGES));
    }
}
