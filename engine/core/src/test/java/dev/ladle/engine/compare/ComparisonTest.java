package dev.ladle.engine.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.DataServices;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ComparisonTest {
    @Test
    void orderStampsDefaultsAndIndentationAreNoDifference() {
        assertThat(diff(
                        "<info><modified_date>1</modified_date></info>" + step("a", "<x>1</x><y>2</y><rows>\n </rows>")
                                + step("b", "") + "<order>" + hop("a", "b", "") + hop("b", "a", "") + "</order>",
                        "<info><modified_date>2</modified_date></info>" + step("b", "<copies>1</copies><z/>")
                                + step("a", "<y>2</y><x>1</x>") + "<order>" + hop("b", "a", "<enabled>Y</enabled>")
                                + hop("a", "b", "") + "</order>"))
                .isEmpty();
    }

    @Test
    void spacesCountAsAValueButNotAsAnEmptyList() {
        assertThat(diff(step("s", "<list>   </list><gap> </gap>"), step("s", "<list>\n  </list><gap/>")))
                .containsExactly("~ changed step \"s\"", "~ gap:  |");
    }

    @Test
    void rowsAreMatchedByContentThenNameThenPlace() {
        assertThat(diff(
                        step("s", rows("a1", "b1", "c1", "d1", "e1", "f1")),
                        step("s", rows("f1", "a1", "n1", "b2", "c1", "x1", "e1"))))
                .containsExactly(
                        "~ changed step \"s\"",
                        "~ row > f > position: row 6|row 1",
                        "+ row > n: |name: n, size: 1",
                        "~ row > b > size: 1|2",
                        "~ row > x > name: d|x");
    }

    @Test
    void anyTwoTablesDifferExactlyWhenTheirRowsDo() {
        Random random = new Random(3);
        for (int round = 0; round < 500; round++) {
            String before = randomRows(random);
            String after = randomRows(random);
            assertThat(diff(step("s", before), step("s", after)).isEmpty())
                    .as(before + after)
                    .isEqualTo(before.equals(after));
        }
    }

    @Test
    void aLongTextThatWasTurnedRoundIsComparedToo() {
        List<String> lines =
                IntStream.range(0, 20_000).mapToObj(Integer::toString).toList();
        String before = step("s", "<sql>" + String.join("\n", lines) + "</sql>");

        assertThat(diff(before, before.replace("\n7\n", "\n")))
                .containsExactly("~ changed step \"s\"", "- sql > line 8: 7|");
        assertThat(diff(before, step("s", "<sql>" + String.join("\n", lines.reversed()) + "</sql>")))
                .hasSizeGreaterThan(19_999);
    }

    @Test
    void textsAreComparedByLine() {
        assertThat(diff(step("s", "<sql>a\nb\nc\nd</sql>"), step("s", "<sql>new\na\nB\nc</sql>")))
                .containsExactly(
                        "~ changed step \"s\"", "+ sql > line 1: |new", "~ sql > line 3: b|B", "- sql > line 4: d|");
    }

    @Test
    void aStepThatKeptItsNeighboursWasRenamedAndChanged() {
        assertThat(diff(
                        step("a", "") + step("b", "<x>1</x>") + "<order>" + hop("a", "b", "") + "</order>",
                        step("a", "") + step("c", "<x>2</x>") + "<order>" + hop("a", "c", "<enabled>N</enabled>")
                                + "</order>"))
                .containsExactly(
                        "> renamed step \"b\" to \"c\"", "~ x: 1|2", "~ changed hop \"a → c\"", "~ Enabled: Y|N");
    }

    @Test
    void notesParametersConnectionsErrorHandlingAndUnknownTagsCount() {
        String flow = """
                <info><size_rowset>%1$d</size_rowset>
                  <parameters><parameter><name>DAY</name><default_value>%1$d</default_value></parameter></parameters></info>
                <notepads><notepad><note>Take %1$d</note><xloc>5</xloc></notepad></notepads>
                <connection><name>shop</name><port>%1$d</port></connection>
                <step><name>s</name><type>Plugin</type><option level="%1$d"/></step>
                <step_error_handling><error><source_step>s</source_step><max_errors>%1$d</max_errors></error></step_error_handling>
                <future>%1$d</future>""";
        assertThat(diff(flow.formatted(1), flow.formatted(2)))
                .containsExactly(
                        "~ changed settings",
                        "~ Rows in a hop: 1|2",
                        "~ future: 1|2",
                        "~ changed parameter \"DAY\"",
                        "~ Default value: 1|2",
                        "~ changed connection \"shop\"",
                        "~ Port: 1|2",
                        "~ changed step \"s\"",
                        "~ Error handling > Most errors allowed: 1|2",
                        "~ XML attributes: <option level=\"1\">|<option level=\"2\">",
                        "~ changed note \"Take 2\"",
                        "~ Text: Take 1|Take 2");
    }

    @Test
    void dataServicesAreComparedBySetting() {
        Document plain = flow(step("s", ""));
        DataService service = DataService.of("sales", "s");
        Document served = plain.withRoot(DataServices.with(plain.root(), "", service));
        Document limited = plain.withRoot(DataServices.with(served.root(), "sales", service.withRowLimit(9)));

        assertThat(new Comparison(plain, served).changes())
                .extracting(Change::subject)
                .containsExactly("data service \"sales\"");
        assertThat(diff(served, limited)).containsExactly("~ changed data service \"sales\"", "~ Row limit: 0|9");
    }

    @Test
    void theOrderOfAJobsHopsCountsWhereItDecidesWhatRunsFirst() {
        String onFailure = "<evaluation>N</evaluation>";
        assertThat(diff(
                        job(hop("a", "b", "") + hop("a", "c", onFailure)),
                        job(hop("a", "c", onFailure) + hop("a", "b", ""))))
                .isEmpty();
        assertThat(diff(job(hop("a", "b", "") + hop("a", "c", "")), job(hop("a", "c", "") + hop("a", "b", ""))))
                .containsExactly("~ changed entry \"a\"", "~ Order of the next entries: b, c|c, b");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<connection><name>c</name><password>%s</password></connection>",
                "<connection><name>c</name><attributes><attribute><code>EXTRA_OPTION_H2.password</code><attribute>%s</attribute></attribute></attributes></connection>",
                "<connection><name>c</name><attributes><attribute><code>CUSTOM_URL</code><attribute>jdbc:x://h?password=%s</attribute></attribute></attributes></connection>",
                "<info><parameters><parameter><name>DB_PASSWORD</name><default_value>%s</default_value></parameter></parameters></info>",
                "<info><parameters><parameter><name>P</name><default_value>%s</default_value></parameter></parameters></info><connection><password>${P}</password></connection>",
                "<step><name>s</name><secretKey>%s</secretKey></step>",
                "<step><name>s</name><x>Encrypted 2be98afc%s</x></step>",
                "<step><name>s</name><url>ftp://ada:%s@host/file</url></step>",
                "<step><name>s</name><sql>-- Set up\nCREATE USER ada IDENTIFIED BY '%s'</sql></step>",
                "<step><name>s</name><login password='%s'/></step>",
                "<step><name>s</name><row><name>Accept</name></row><row><name>Authorization</name><value>%s</value></row></step>"
            })
    void aChangedPasswordIsReportedButNeverShown(String template) {
        String before = template.formatted("abc123");
        for (List<String> report :
                List.of(diff(before, template.formatted("abc456")), diff("", before), diff(before, ""))) {
            assertThat(report).isNotEmpty().noneMatch(line -> line.contains("abc"));
        }
    }

    private static List<String> diff(String before, String after) {
        return diff(flow(before), flow(after));
    }

    private static List<String> diff(Document before, Document after) {
        List<String> report = new ArrayList<>();
        for (Change change : new Comparison(before, after).changes()) {
            report.add(change.verdict().caption() + " " + change.subject());
            change.differences()
                    .forEach(line -> report.add(
                            line.verdict().sign() + " " + line.label() + ": " + line.before() + "|" + line.after()));
        }
        return report;
    }

    private static Document flow(String content) {
        return KettleFiles.parse("<transformation>" + content + "</transformation>");
    }

    private static Document job(String hops) {
        return KettleFiles.parse(
                "<job><entries><entry><name>a</name></entry><entry><name>b</name></entry><entry><name>c</name></entry></entries><hops>"
                        + hops + "</hops></job>");
    }

    private static String step(String name, String settings) {
        return "<step><name>" + name + "</name><type>Plugin</type>" + settings + "</step>";
    }

    private static String hop(String from, String to, String settings) {
        return "<hop><from>" + from + "</from><to>" + to + "</to>" + settings + "</hop>";
    }

    /** Each is a name of one letter, and a size. */
    private static String rows(String... rows) {
        return List.of(rows).stream()
                .map(row -> "<row><name>" + row.charAt(0) + "</name><size>" + row.charAt(1) + "</size></row>")
                .collect(Collectors.joining());
    }

    private static String randomRows(Random random) {
        return rows(random.ints(random.nextInt(5), 0, 3)
                .mapToObj(List.of("a1", "a2", "b1")::get)
                .toArray(String[]::new));
    }
}
