package dev.ladle.steps.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.run.Cores;
import dev.ladle.engine.step.Workers;
import dev.ladle.steps.Trial;
import dev.ladle.steps.documents.Sharers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the reading of an .xlsx sheet on several cores equal to that on one. */
class SharedSheetTest {
    private static final int ROWS = 400;
    private static final int TEXTS = 50;

    private final Random random = new Random(9);
    private final AtomicInteger runs = new AtomicInteger();
    private final Workers counting = new Workers() {
        private final Cores cores = new Cores(3);

        @Override
        public int count() {
            return cores.count();
        }

        @Override
        public <T> Supplier<T> start(Supplier<T> work) {
            runs.incrementAndGet();
            return cores.start(work);
        }

        @Override
        public void forEach(int parts, IntConsumer work) {
            cores.forEach(parts, work);
        }
    };

    @TempDir
    Path folder;

    @Test
    void aPlainSheetIsSharedToItsEnd() throws IOException {
        String sheet = sheet("", 0);
        assertThat(sameOnAllCores(sheet, Integer.MAX_VALUE)).hasSize(ROWS + 1);
        assertThat(runs).hasValueGreaterThan(sheet.length() / 1000 * 3 / 4);
    }

    @Test
    void oddSheetsAndEarlyEndsGiveTheSameRows() throws IOException {
        for (int i = 0; i < 60; i++) {
            int wanted = random.nextBoolean() ? ROWS + 1 : 1 + random.nextInt(ROWS);
            assertThat(sameOnAllCores(sheet(oneOf("", "x:"), 40), wanted))
                    .last()
                    .asString()
                    .startsWith("errors");
        }
    }

    @Test
    void damageGivesTheSameRowsAndMessage() throws IOException {
        Set<String> endings = new HashSet<>();
        for (int i = 0; i < 100; i++) {
            StringBuilder sheet = new StringBuilder(sheet("", 0));
            int at = random.nextInt(sheet.length());
            sheet.replace(at, random.nextInt(5) == 0 ? sheet.length() : at, oneOf("<", "99", "x", "&", "</row>"));
            endings.add(sameOnAllCores(sheet.toString(), Integer.MAX_VALUE).getLast());
        }
        assertThat(endings).anyMatch(ending -> ending.contains("cannot be read"));
    }

    @Test
    void excelInputGivesTheSameOnAllCores() throws IOException {
        String settings = """
                <sheetrownumfield>row</sheetrownumfield><limit>250</limit><file><name>%s</name></file>
                <fields><field><name>a</name><type>String</type></field><field><name>b</name><type>String</type></field></fields>
                """.formatted(write(sheet("", 40)));
        assertThat(new Trial("ExcelInput", settings).on(3, 16).rows())
                .hasSize(250)
                .isEqualTo(new Trial("ExcelInput", settings).on(1, 16).rows());
    }

    private List<String> sameOnAllCores(String sheet, int wanted) throws IOException {
        Path file = write(sheet);
        List<String> alone = read(file, wanted, null);
        assertThat(read(file, wanted, new Sharers(counting, 1000))).isEqualTo(alone);
        return alone;
    }

    /** The rows, and then the count of error cells or the failure. Most shared texts are on disk. */
    private static List<String> read(Path file, int wanted, @Nullable Sharers sharers) throws IOException {
        List<String> rows = new ArrayList<>();
        try (Book book = Book.open(Location.of(file), "", new MemoryBudget(1000), sharers)) {
            book.read("S", row -> rows.add(row.toString()) && rows.size() < wanted);
            rows.add("errors " + book.errorCells());
        } catch (LadleException e) {
            rows.add(LadleException.describe(e));
        }
        return rows;
    }

    /** About one row in so many is odd; none if 0. */
    private String sheet(String prefix, int oddEvery) {
        StringBuilder xml =
                new StringBuilder("<worksheet xmlns:x='urn:x' xmlns:y='urn:y'><cols><col/></cols><sheetData>");
        for (int row = 1; row <= ROWS; row++) {
            boolean isOdd = oddEvery > 0 && random.nextInt(oddEvery) == 0;
            if (isOdd) {
                xml.append(oneOf("", "<!-- <row r='1'> -->", "<other><row/></other>", "\r\n", "<row/>"));
            }
            xml.append(isOdd && random.nextBoolean() ? "<row>" : "<row r='" + 3 * row + "' y:height='2'>");
            for (int cells = random.nextInt(6); cells > 0; cells--) {
                xml.append(cell());
            }
            xml.append("</row>");
        }
        return xml.append("</sheetData><rowBreaks/></worksheet>")
                .toString()
                .replaceAll("(</?)(?=[a-z])", "$1" + prefix);
    }

    private String cell() {
        return oneOf(
                "<c><v>" + random.nextDouble() + "</v></c>",
                "<c t='s'><v>" + random.nextInt(TEXTS) + "</v></c>",
                "<c s='1'><v>43861.5</v></c>",
                "<c t='e'><f>1/0</f><v>#DIV/0!</v></c>",
                "<c r='H1' t='b'><v>1</v></c>",
                "<c t='inlineStr'><is><r><t>é😀</t></r><r><t>&lt;row </t></r></is></c>",
                "<c/>");
    }

    private String oneOf(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private Path write(String sheet) throws IOException {
        Map<String, String> parts = Map.of(
                "_rels/.rels",
                "<a/>",
                "xl/_rels/workbook.xml.rels",
                Stream.of("worksheet", "styles", "sharedStrings")
                        .map("<link Id='%1$s' Type='/%1$s' Target='%1$s'/>"::formatted)
                        .collect(Collectors.joining("", "<a>", "</a>")),
                "xl/workbook.xml",
                "<sheet name='S' id='worksheet'/>",
                "xl/styles",
                "<cellXfs><xf/><xf numFmtId='22'/></cellXfs>",
                "xl/sharedStrings",
                IntStream.range(0, TEXTS)
                        .mapToObj("<si><t>text %s</t></si>"::formatted)
                        .collect(Collectors.joining("", "<sst>", "</sst>")),
                "xl/worksheet",
                sheet);
        Path file = folder.resolve("a.xlsx");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (var part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return file;
    }
}
