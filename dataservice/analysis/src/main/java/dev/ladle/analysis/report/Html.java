package dev.ladle.analysis.report;

import static dev.ladle.analysis.report.print.PagePen.POINTS_PER_PIXEL;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.drawing.Ink;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Writes a report as one web page that loads nothing. The browser sets the text and, in print, breaks the pages. */
final class Html {
    private static final String STYLE = """
            body { margin: 0 auto; padding: 24pt; max-width: var(--width); background: #fff; color: var(--text);
              font: 9.5pt/1.35 Roboto, system-ui, sans-serif; print-color-adjust: exact }
            h1 { margin: 10pt 0; font-size: 20pt; color: var(--accent); overflow-wrap: anywhere }
            header, footer, .none { color: var(--muted) }
            footer { margin-top: 14pt }
            svg { display: block; max-width: 100%; height: auto; margin-bottom: 8pt }
            table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
            th, td { padding: 2.5pt 5.5pt; text-align: left; vertical-align: top; white-space: pre-line; unicode-bidi: plaintext }
            td { border-bottom: 1px solid var(--hairline) }
            .long { overflow-wrap: anywhere; min-width: 8em }
            td.number, td.date { white-space: nowrap }
            .number { text-align: right }
            thead th { position: sticky; top: 0; padding-block: 4.5pt; background: var(--accent); color: #fff }
            tr { break-inside: avoid }
            .group { break-after: avoid }
            .group th { padding-top: 7pt; padding-left: calc(5.5pt + (var(--depth) - 1) * 9pt); color: var(--accent);
              border-bottom: 1px solid var(--rule) }
            .group.outer th { padding-block: 4pt; border-top: 6pt solid #fff; border-bottom: 0; background: var(--tint);
              font-size: 112% }
            .break { break-before: page }
            .total { break-before: avoid; font-weight: bold }
            .total > * { border-top: 1px double var(--rule); border-bottom: 0 }
            .total.all > * { padding-block: 4.5pt; border-top-color: var(--accent); background: var(--tint) }
            @media print { body { padding: 0 } thead th { position: static } }
            """;

    /** A text with a longer word may be broken anywhere, so that it does not widen the table. */
    private static final Pattern LONG_WORD = Pattern.compile("\\S{24}");

    private final Content content;
    private final Writer out;
    private boolean belowRows;

    Html(Content content, OutputStream out) {
        this.content = content;
        this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16);
    }

    void write() throws IOException {
        writeHead();
        element("header", content.page.header());
        element("h1", content.title);
        if (content.chart.isPresent()) {
            out.write(content.chart
                    .get()
                    .svg(pixels(content.page.textWidth()), pixels(content.page.chartHeight()), false));
        }
        out.write("<table>\n<thead><tr>");
        for (Table.Heading column : content.table.columns()) {
            cell("th", " scope=\"col\"", column.number() ? "number" : "", column.caption());
        }
        out.write("</tr></thead>\n<tbody>\n");
        if (content.rowCount == 0) {
            out.write("<tr>");
            cell("td", spanning(content.table.columns().size()), "none", Content.NO_ROWS);
            out.write("</tr>\n");
        }
        for (Band band : content.bands()) {
            write(band);
        }
        out.write("</tbody>\n</table>\n");
        element("footer", content.page.footer());
        out.write("</body>\n</html>\n");
        out.flush();
    }

    private void writeHead() throws IOException {
        PageSetup page = content.page;
        out.write(String.format(
                Locale.ROOT,
                """
                <!DOCTYPE html>
                <html>
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>%s</title>
                <style>
                @page { size: %.0fpt %.0fpt; margin: %.0fpt;
                  @bottom-right { content: "Page " counter(page) " of " counter(pages); font: 8pt sans-serif } }
                :root { --width: %.0fpt; --text: %s; --muted: %s; --accent: %s; --tint: %s; --hairline: %s; --rule: %s }
                %s</style>
                </head>
                <body>
                """,
                escaped(content.title),
                page.width(),
                page.height(),
                PageSetup.MARGIN,
                page.textWidth(),
                css(Look.TEXT),
                css(Look.MUTED),
                css(Look.ACCENT),
                css(Look.TINT),
                css(Look.HAIRLINE),
                css(Look.RULE),
                STYLE));
    }

    private void write(Band band) throws IOException {
        switch (band) {
            case Band.Heading heading -> {
                String classes =
                        (heading.depth() == 1 ? " outer" : "") + (heading.newPage() && belowRows ? " break" : "");
                out.write("<tr class=\"group" + classes + "\" style=\"--depth:" + heading.depth() + "\">");
                cell("th", spanning(content.table.columns().size()), "", heading.text());
            }
            case Band.Row row -> {
                out.write("<tr>");
                cells(row.cells(), 0);
            }
            case Band.Totals totals -> {
                out.write(totals.depth() == 0 ? "<tr class=\"total all\">" : "<tr class=\"total\">");
                cell("th", " scope=\"row\"" + spanning(content.table.labelSpan()), "", totals.label());
                cells(totals.cells(), content.table.labelSpan());
            }
        }
        // A heading right below another stays on its page.
        belowRows = !(band instanceof Band.Heading);
        out.write("</tr>\n");
    }

    private void cells(List<String> texts, int from) throws IOException {
        for (int i = from; i < texts.size(); i++) {
            Table.Heading column = content.table.columns().get(i);
            String rigid = column.number() ? "number" : "date";
            cell("td", "", column.wraps() ? "" : rigid, texts.get(i));
        }
    }

    private void cell(String tag, String attributes, String styleClass, String text) throws IOException {
        String kind = styleClass.isEmpty() && LONG_WORD.matcher(text).find() ? "long" : styleClass;
        out.write("<" + tag + attributes + (kind.isEmpty() ? "" : " class=\"" + kind + '"') + ">");
        out.write(escaped(text) + "</" + tag + ">");
    }

    private void element(String tag, String text) throws IOException {
        if (!text.isBlank()) {
            out.write("<" + tag + " dir=\"auto\">" + escaped(text) + "</" + tag + ">\n");
        }
    }

    private static String spanning(int columns) {
        return " colspan=\"" + columns + '"';
    }

    private static String escaped(String text) {
        return StringEscapeUtils.escapeXml10(text);
    }

    private static String css(Ink ink) {
        return "#" + HexFormat.of().toHexDigits(ink.rgb()).substring(2);
    }

    private static int pixels(double points) {
        return (int) (points / POINTS_PER_PIXEL);
    }
}
