package dev.ladle.analysis.report;

import static dev.ladle.analysis.report.Reports.chart;
import static dev.ladle.analysis.report.Reports.groups;
import static dev.ladle.analysis.report.Reports.totals;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ladle.analysis.Tables;
import dev.ladle.analysis.rows.RowStore;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final Schema SALES = Schema.of(
            Field.of("region", ValueType.STRING),
            Field.of("town", ValueType.STRING),
            Field.of("note", ValueType.STRING),
            Field.of("units", ValueType.INTEGER),
            Field.of("amount", ValueType.NUMBER));

    @TempDir
    Path folder;

    @Test
    void totalsOfManyAmountsHaveNoRoundingNoise() throws IOException {
        long[] cents = new Random(1).longs(20_000, 0, 1_000_000_000).toArray();
        List<List<Object>> rows = LongStream.of(cents)
                .mapToObj(amount -> row("North", "Oslo", "a", 1L, amount / 100.0))
                .toList();
        String total = String.format(
                Locale.ROOT, "%,.2f", BigDecimal.valueOf(LongStream.of(cents).sum(), 2));
        assertThat(lines("noise", "<summary>Y</summary>" + groups("region") + totals("sum amount"), rows))
                .contains("North " + total, "Total " + total);
    }

    @Test
    void groupsAreSortedAndTotalledAndNullsAreNamed() throws IOException {
        String tags = "<title>Sales ${WHEN}</title>" + groups("region", "town")
                + totals("sum units", "sum amount", "count units");
        assertThat(lines(
                        "groups",
                        tags,
                        List.of(
                                row(null, "Oslo", "a", 1L, 1.5),
                                row("North", null, "b", null, null),
                                row("", "Oslo", "c", 4L, 0.25),
                                row("North", "Åre", "d", 2000L, -1000.0),
                                row(null, "Oslo", null, 2L, 2.0))))
                .containsExactly(
                        "Sales today",
                        "note units amount",
                        "region: (empty)",
                        "town: Oslo",
                        "c 4 0.25",
                        "Total for Oslo 4 0.25",
                        "Count for Oslo 1",
                        "Total for (empty) 4 0.25",
                        "Count for (empty) 1",
                        "region: North",
                        "town: Åre",
                        "d 2,000 -1,000.00",
                        "Total for Åre 2,000 -1,000.00",
                        "Count for Åre 1",
                        "town: (none)",
                        "b",
                        "Total for (none)",
                        "Count for (none) 0",
                        "Total for North 2,000 -1,000.00",
                        "Count for North 1",
                        "region: (none)",
                        "town: Oslo",
                        "a 1 1.50",
                        "2 2.00",
                        "Total for Oslo 3 3.50",
                        "Count for Oslo 2",
                        "Total for (none) 3 3.50",
                        "Count for (none) 2",
                        "Total 2,007 -996.25",
                        "Count 4",
                        "Page 1 of 1");
    }

    @Test
    void fieldsHaveCaptionsFormatsAndAnOrder() throws IOException {
        String tags = "<fields><field><name>AMOUNT</name><caption>Share</caption><format>0.0%</format>"
                + "<sort>descending</sort></field></fields><page><header>Top</header><footer>Foot</footer></page>"
                + totals("average amount", "maximum town");
        assertThat(lines("fields", tags, List.of(row("N", "A", "", 1L, 0.25), row("N", "B", "", 1L, 0.5))))
                .containsExactly(
                        "Top", "Share town", "50.0% B", "25.0% A", "Average 37.5%", "Maximum B", "Foot Page 1 of 1");
    }

    @Test
    void aSummaryHasALineForEachMonth() throws IOException {
        Schema schema = Schema.of(Field.of("the \"day\"", ValueType.DATE), Field.of("select", ValueType.INTEGER));
        List<List<Object>> rows = Stream.of("2026-02-03", "2026-01-31", "2026-02-28")
                .map(day -> row(
                        LocalDate.parse(day)
                                .atStartOfDay(ZoneId.systemDefault())
                                .toInstant(),
                        5L))
                .toList();
        String tags = "<summary>Y</summary><groups><group><name>the \"day\"</name><by>month</by></group></groups>"
                + totals("sum select", "distinct select");
        assertThat(pages("summary", tags, schema, rows).getFirst())
                .containsSequence("Jan 2026 5 1", "Feb 2026 10 1", "Total 15 1");
        assertThat(pages("dates", "", schema, rows).getFirst()).containsSequence("2026-02-03 5", "2026-01-31 5");
    }

    @Test
    void oneRowAndNoRowsMakeAPage() throws IOException {
        String tags =
                "<title>Sales</title>" + groups("region") + totals("sum amount") + chart("bar", "region", "amount");
        assertThat(lines("one", tags, List.of(row("North", "Oslo", "x", 1L, 2.5))))
                .contains("Total amount by region", "Oslo x 1 2.50", "Total 2.50");
        assertThat(lines("none", tags, List.of()))
                .containsExactly("Sales", "town note units amount", "There are no rows.", "Page 1 of 1");
        assertThat(pages("unknown", tags, Schema.EMPTY, List.of()).getFirst()).contains("There are no rows.");
    }

    @Test
    void longTextIsWrappedAcrossPagesAndNothingIsLost() throws IOException {
        String words = IntStream.range(0, 1500).mapToObj(i -> "w" + i).collect(Collectors.joining(" "));
        String label = "The very long name of a region that goes on ".repeat(4).strip();
        String tags = "<title>" + label + "</title>" + groups("region") + totals("sum amount")
                + chart("pie", "region", "amount");
        List<String> lines = lines(
                "long",
                tags,
                List.of(
                        row(label, "Oslo", "two\nlines", 1L, 1.0),
                        row(label, "§".repeat(150), words, 2L, 123456789012.0),
                        row("West", "Bergen", "short", 3L, 23456789012.0)));
        String text = String.join(" ", lines);
        assertThat(Pattern.compile("w\\d+").matcher(text).results().map(MatchResult::group))
                .containsExactly(words.split(" ", -1));
        assertThat(text.chars().filter(letter -> letter == '§')).hasSize(150);
        assertThat(text).contains("… (continued)", "146,913,578,025.00");
    }

    @Test
    void noHeadingEndsAPageAndNoTotalStartsOne() throws IOException {
        Random random = new Random(7);
        List<List<Object>> rows = IntStream.range(0, 3000)
                .mapToObj(i -> row(
                        "R" + random.nextInt(40),
                        "T" + random.nextInt(9),
                        "row " + "of many words ".repeat(random.nextInt(10) == 0 ? 12 : 1),
                        1L,
                        random.nextInt(90_000) / 100.0))
                .toList();
        List<List<String>> pages = pages("breaks", groups("region", "town") + totals("sum units"), SALES, rows);
        for (List<String> page : pages) {
            assertThat(page.getFirst()).isEqualTo("note units amount");
            assertThat(page.get(1)).startsWith("region: ");
            assertThat(page.get(2)).startsWith("town: ");
            assertThat(page.get(3)).startsWith("row ");
            assertThat(page.get(page.size() - 2)).doesNotContain(":");
            assertThat(page.getLast()).isEqualTo("Page " + (pages.indexOf(page) + 1) + " of " + pages.size());
        }
        assertThat(pages.getLast()).contains("Total 3,000");
    }

    @Test
    void aGroupCanStartAPage() throws IOException {
        String tags =
                "<groups><group><name>region</name><descending>Y</descending><new_page>Y</new_page></group></groups>";
        assertThat(pages("breaking", tags, SALES, List.of(row("A", "x", "", 1L, 1.0), row("B", "y", "", 1L, 1.0))))
                .extracting(page -> page.get(1))
                .containsExactly("region: B", "region: A");
    }

    @Test
    void tenThousandGroupsAreAllThere() throws IOException {
        List<List<Object>> rows = LongStream.range(0, 10_000)
                .mapToObj(i -> row("G" + i, "Oslo", "", i % 1000, i * 1.25))
                .toList();
        String tags = "<title>Many</title>" + groups("region") + totals("sum units") + chart("bar", "region", "units");
        assertThat(lines("many", tags, rows).stream().filter(line -> line.startsWith("Total for")))
                .containsExactlyInAnyOrderElementsOf(rows.stream()
                        .map(row -> "Total for " + row.get(0) + " " + row.get(3))
                        .toList());
    }

    @Test
    void otherScriptsCanBeCopiedAsTheyWereWritten() throws IOException {
        List<String> texts = List.of(
                "Crème brûlée, Łódź, Việt Nam",
                "Ελληνικά με τόνους",
                "Съешь же ещё этих булок",
                "السلام عليكم (مرحبا) بالعالم",
                "שלום עולם",
                "東京都の売上レポート");
        List<Font> fonts =
                List.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts());
        assumeTrue(
                texts.stream().allMatch(text -> fonts.stream().anyMatch(font -> font.canDisplayUpTo(text) < 0)),
                "This machine lacks fonts for Arabic, Hebrew or Japanese.");
        List<List<Object>> rows = texts.stream()
                .map(text -> row(text, "", (text + " ").repeat(5), 12L, 3.5))
                .toList();
        assertThat(lines("scripts-alone", "<fields><field><name>region</name></field></fields>", rows))
                .containsAll(texts);
        assertThat(lines("scripts", groups("region") + totals("sum units") + chart("bar", "region", "units"), rows))
                .contains("region: " + texts.getLast(), "Total 72");
    }

    @Test
    void aCharacterWithoutAFontIsAnErrorThatKeepsTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("old.pdf"), "old");
        List<List<Object>> rows = List.of(row(Character.toString(0x50000), "", "", 1L, 1.0));
        assertThatThrownBy(() -> Reports.save(file, "", SALES, rows)).hasMessageContainingAll("U+50000", "Install");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("old.pdf");
    }

    @Test
    void htmlKeepsTextAsTextAndLoadsNothing() throws IOException {
        String markup = "<b>&\"</td>";
        String tags = "<title>&lt;i>T</title>" + groups("region") + totals("sum amount") + chart("bar", "region", "");
        String html = Files.readString(Reports.save(
                folder.resolve("escaped.html"), tags, SALES, List.of(row(markup, markup, "é", 1L, 1234.5))));
        assertThat(html)
                .contains("&lt;i&gt;T", "<td>&lt;b&gt;&amp;&quot;&lt;/td&gt;</td>", "<svg", "é", ">1,234.50<")
                .doesNotContain("<b>", "<i>", "src=", "href=", "url(");
    }

    @Test
    void settingsThatCannotWorkAreExplained() {
        List<List<Object>> rows = List.of(row("N", "A", "", 1L, 1.0));
        Map.of(
                        totals("sum town"),
                        "needs numbers",
                        groups("regoin"),
                        "'region'",
                        "<summary>Y</summary>",
                        "has none",
                        "<title>" + "word ".repeat(900) + "</title>",
                        "too little room",
                        "<groups><group><name>town</name><by>year</by></group></groups>",
                        "needs dates",
                        "<fields><field><name>units</name><format>0.0.0</format></field></fields>",
                        "0.0.0",
                        "<fields>" + "<field><name>amount</name></field>".repeat(40) + "</fields>",
                        "40 columns do not fit")
                .forEach((tags, reason) -> assertThatThrownBy(() -> lines("bad", tags, rows))
                        .isInstanceOf(LadleException.class)
                        .hasMessageContaining(reason));
    }

    @Test
    void tooManyPagesAreRefusedBeforeAnyIsSet() {
        List<List<Object>> rows = Collections.nCopies(1000, row(1L));
        try (RowStore store = Tables.of(Schema.of(Field.of("n", ValueType.INTEGER)), rows)) {
            Batch thousand = store.ask("SELECT * FROM source");
            IntStream.range(0, 600).forEach(_ -> store.add(thousand));
            ReportPrinter printer = new ReportPrinter(Reports.of(""), store, Variables.NONE, () -> {});
            assertThatThrownBy(() -> printer.save(Location.of(folder.resolve("x.pdf")), ReportPrinter.Format.PDF))
                    .hasMessageContaining("more than 10,000 pages");
            assertThat(printer.preview(2).complete()).isFalse();
        }
    }

    private List<String> lines(String name, String tags, List<List<Object>> rows) throws IOException {
        return pages(name, tags, SALES, rows).stream().flatMap(List::stream).toList();
    }

    private List<List<String>> pages(String name, String tags, Schema schema, List<List<Object>> rows)
            throws IOException {
        Path pdf = Reports.save(folder.resolve(name + ".pdf"), tags, schema, rows);
        assertThat(Files.readString(Reports.save(folder.resolve(name + ".html"), tags, schema, rows)))
                .endsWith("</html>\n");
        return Reports.pages(Files.readAllBytes(pdf));
    }

    private static List<Object> row(Object... values) {
        return Arrays.asList(values);
    }
}
