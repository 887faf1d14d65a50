package dev.ladle.analysis.report;

import dev.ladle.analysis.Tables;
import dev.ladle.analysis.rows.RowStore;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;

/** Makes reports and reads them back. With {@code -Dscreenshots=FOLDER} it keeps them there, with pictures of pages. */
final class Reports {
    private Reports() {}

    /** From the tags of the step. */
    static Report of(String tags) {
        Transformation flow = Transformation.parse(
                "<transformation><step><name>R</name><type>ReportOutput</type>" + tags + "</step></transformation>");
        return ((ReportOutput) StepTypes.installed().read(flow.requireStep("R")).orElseThrow()).report();
    }

    static String groups(String... fields) {
        return Stream.of(fields)
                .map(field -> "<group><name>" + field + "</name></group>")
                .collect(Collectors.joining("", "<groups>", "</groups>"));
    }

    /** Each as {@code function field}. */
    static String totals(String... totals) {
        return Stream.of(totals)
                .map(total ->
                        total.replaceFirst("(\\w+) (.*)", "<total><function>$1</function><name>$2</name></total>"))
                .collect(Collectors.joining("", "<totals>", "</totals>"));
    }

    static String chart(String type, String category, String value) {
        return "<chart><type>%s</type><category>%s</category><value>%s</value></chart>"
                .formatted(type, category, value);
    }

    static Path save(Path file, String tags, Schema schema, List<? extends List<?>> rows) throws IOException {
        try (RowStore store = Tables.of(schema, rows)) {
            new ReportPrinter(of(tags), store, Variables.NONE.with("WHEN", "today"), () -> {})
                    .save(
                            Location.of(file),
                            ReportPrinter.Format.of(file.toString()).orElseThrow());
        }
        if (!System.getProperty("screenshots", "").isEmpty()) {
            keep(file, Files.createDirectories(Path.of(System.getProperty("screenshots"))));
        }
        return file;
    }

    /** The lines of each page. */
    static List<List<String>> pages(byte[] pdf) throws IOException {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            PDFTextStripper stripper = new PDFTextStripper();
            stripper.setPageEnd("\f");
            return Stream.of(stripper.getText(document).strip().split("\f", -1))
                    .map(page -> page.lines().toList())
                    .toList();
        }
    }

    private static void keep(Path file, Path folder) throws IOException {
        Files.write(folder.resolve(file.getFileName()), Files.readAllBytes(file));
        if (file.toString().endsWith(".pdf")) {
            try (PDDocument document = Loader.loadPDF(file.toFile())) {
                for (int page :
                        new TreeSet<>(List.of(0, document.getNumberOfPages() / 2, document.getNumberOfPages() - 1))) {
                    ImageIO.write(
                            new PDFRenderer(document).renderImage(page, 1.5f),
                            "png",
                            folder.resolve(file.getFileName() + "-" + (page + 1) + ".png")
                                    .toFile());
                }
            }
        }
    }
}
