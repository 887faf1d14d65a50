package dev.ladle.engine.text;

import static dev.ladle.engine.text.Texts.CSV;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.text.Texts.Row;
import dev.ladle.engine.value.TextColumn;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DelimitedTextTest {
    private static final List<Dialect> DIALECTS = List.of(
            CSV, new Dialect("\t", "'"), new Dialect("|||", "\""), new Dialect("§", "«"), new Dialect("|%|", "<>"));

    @Test
    void aSeparatorOfSeveralCharactersMayStraddleABuffer() throws IOException {
        assertThat(fields("ab|||cd\n".repeat(200), new Dialect("|||", "\""), 2))
                .isEqualTo(Collections.nCopies(200, List.of("ab", "cd")));
    }

    @Test
    void whatIsWrittenIsReadBackAtEveryBufferSize() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            Dialect dialect = DIALECTS.get(round % DIALECTS.size());
            List<String> pieces = List.of(
                    "a",
                    "long enough",
                    " ",
                    "é",
                    "東",
                    "😀",
                    "\n",
                    "\r\n",
                    "\r",
                    "|",
                    "<",
                    "©",
                    "\\",
                    dialect.separator(),
                    dialect.enclosure());
            int width = 2 + random.nextInt(3);
            List<List<String>> rows = Stream.generate(() -> Stream.generate(() -> Texts.random(random, pieces, 4))
                            .limit(width)
                            .toList())
                    .limit(random.nextInt(8))
                    .toList();
            String lineEnd = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
            Quoting quoting = random.nextBoolean() ? Quoting.ALWAYS : Quoting.WHEN_NEEDED;

            String text = write(rows, width, new RecordJoiner(dialect, lineEnd, Collections.nCopies(width, quoting)));

            assertThat(fields(text, dialect, width)).as(text).isEqualTo(rows);
        }
    }

    @Test
    void valuesThatLieSideBySideAreJoinedLikeAnyOthers() {
        Random random = new Random(7);
        List<Quoting> rules = List.of(Quoting.values());
        List<String> pieces = List.of("a", "-", "longer than a word", ",", ",", ",", "\t", "\"", "\n", ";");
        for (int round = 0; round < 5000; round++) {
            byte[] block = (Texts.random(random, pieces, 12) + "....").getBytes(UTF_8);
            int[] cuts = random.ints(3, 0, block.length - 3).sorted().toArray();
            TextColumn[] slices = new TextColumn[4];
            for (int i = 0, start = 0; i < slices.length; i++) {
                int end = i < cuts.length ? Math.max(start, cuts[i]) : block.length;
                slices[i] = new TextColumn(block, new int[] {start}, new int[] {end}, null, 1);
                start = end + 1;
            }
            List<Quoting> quoting = random.ints(slices.length, 0, rules.size())
                    .mapToObj(rules::get)
                    .toList();
            RecordJoiner joiner = new RecordJoiner(new Dialect(round % 3 == 0 ? "\t" : ",", "\""), "\n", quoting);
            Lines lines = joiner.join(slices, 1);

            assertThat(new String(lines.data(), 0, lines.offsets()[1], UTF_8))
                    .isEqualTo(write(
                            List.of(Arrays.stream(slices)
                                    .map(slice -> slice.string(0))
                                    .toList()),
                            slices.length,
                            joiner));
        }
    }

    @Test
    void anyTextGivesTheSameRowsOrErrorAtEveryBufferSize() throws IOException {
        Random random = new Random(2);
        List<Dialect> dialects = List.of(CSV, new Dialect(",", "\"", "\\"), new Dialect(",,", "\"\\"));
        for (int round = 0; round < 3000; round++) {
            String text = Texts.random(random, List.of("a", ",", ",", "\"", "\"", "\\", " ", "\n", "\r"), 24);
            Dialect dialect = dialects.get(round % dialects.size());
            int leastFields = 1 + random.nextInt(2);
            String whole = outcome(text, dialect, 1000, leastFields);
            for (int size = 1; size < 12; size++) {
                assertThat(outcome(text, dialect, size, leastFields)).as(text).isEqualTo(whole);
            }
        }
    }

    @Test
    void theQuickScanAgreesWithTheGeneralOne() throws IOException {
        Random random = new Random(3);
        for (int round = 0; round < 5000; round++) {
            String text = Texts.random(random, List.of("abc", ",", "\"", "\"", " ", "\n", "\r"), 24);
            assertThat(outcome(text, CSV, 64, 1)).as(text).isEqualTo(outcome(text, new Dialect(",", "\"", "^"), 64, 1));
        }
    }

    @Test
    void rangesThatMeetGiveEachRecordOnce() throws IOException {
        String text = "1,\"a\nb\"\r\n2,x\r\n\r\n3,\"\n4,y\"\n5,z";
        List<Row> all = Texts.rows(Texts.reader(text, CSV, 8), CSV, 2);
        for (int middle = 0; middle <= text.length(); middle++) {
            RecordReader first = Texts.reader(text, CSV, 8);
            RecordReader second = Texts.reader(text, CSV, 8);
            first.restrictTo(0, middle);
            second.restrictTo(middle, Long.MAX_VALUE);
            List<Row> shared = new ArrayList<>(Texts.rows(first, CSV, 2));
            shared.addAll(Texts.rows(second, CSV, 2));
            assertThat(shared).isEqualTo(all);
        }
    }

    @Test
    void recordsKnowTheirLines() throws IOException {
        RecordReader reader = Texts.reader("\uFEFFa\r\n\r\n\"b\r\nb\nb\"\rc\n\n\nd", CSV, 4);
        assertThat(Texts.rows(reader, CSV, 1)).extracting(Row::line).containsExactly(1L, 3L, 6L, 9L);
        assertThat(reader.emptyLines()).isEqualTo(3);
    }

    @Test
    void aByteOrderMarkIsNoData() throws IOException {
        assertThat(fields("\uFEFF\"1\",a\n", CSV, 2)).containsExactly(List.of("1", "a"));
    }

    @Test
    void enclosuresInsideAFieldAreKept() throws IOException {
        assertThat(fields("\"a\" b,5\" nail,\"c\"  ,\"say \"\"hi\"\" now\"", CSV, 4))
                .containsExactly(List.of("\"a\" b", "5\" nail", "c", "say \"hi\" now"));
    }

    @Test
    void anEscapeMakesOnlyMarksPlain() throws IOException {
        assertThat(fields("A\\\\,B", new Dialect(",", "", "\\"), 2)).containsExactly(List.of("A\\", "B"));
        assertThat(fields("a\\,b,\"c\\\"d\"\"\",c:\\dir", new Dialect(",", "\"", "\\"), 3))
                .containsExactly(List.of("a,b", "c\"d\"", "c:\\dir"));
    }

    @Test
    void aShortRecordCanGoOnInTheNextLine() throws IOException {
        RecordReader reader = Texts.reader("1,a\nb,x\n2,c,y\n3\n", CSV, 4);
        reader.continueLinesUntil(3);
        assertThat(Texts.rows(reader, CSV, 3))
                .containsExactly(
                        new Row(1, List.of("1", "a\nb", "x")),
                        new Row(3, List.of("2", "c", "y")),
                        new Row(4, List.of("3", "", "")));
    }

    @Test
    void anEnclosureThatSwallowsLinesIsRefused() throws IOException {
        assertThat(outcome("1,a\n2,\"b\n3,c\n", CSV, 64, 1)).contains("t.csv, line 2", "never closed");
        assertThat(outcome("1,a\n2,\"b\n3,\"c\"\n", CSV, 64, 1)).contains("t.csv, line 2", "middle of a field");
    }

    @Test
    void anEndlessValueIsRefusedAtTheLimit() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 'x';
            }

            @Override
            public int read(byte[] into, int from, int length) {
                Arrays.fill(into, from, from + length, (byte) 'x');
                return length;
            }
        };
        InputStream in = new SequenceInputStream(new ByteArrayInputStream(new byte[] {'"'}), endless);
        assertThatThrownBy(() -> new RecordReader(in, "t.csv", CSV, 1024).next(1))
                .hasMessageContainingAll("t.csv, line 1", "not closed within the limit of 64 MB");
    }

    @Test
    void aSlowPipesRecordsAreGivenWithoutWaitingForMore() throws IOException {
        InputStream silent = new InputStream() {
            @Override
            public int read() {
                throw new AssertionError("This would wait");
            }

            @Override
            public int read(byte[] into, int from, int length) {
                return read();
            }
        };
        InputStream in = new SequenceInputStream(new ByteArrayInputStream("1\r\n2\r".getBytes(UTF_8)), silent);
        assertThat(new RecordReader(in, "pipe", CSV, 1024).next(100).size()).isEqualTo(2);
    }

    @Test
    void validityAgreesWithTheJdk() {
        Random random = new Random(4);
        int[] edges = {0x41, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC1, 0xC2, 0xDF, 0xE0, 0xED, 0xEE, 0xF0, 0xF4, 0xF5};
        for (int round = 0; round < 200_000; round++) {
            byte[] bytes = new byte[1 + random.nextInt(4)];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) edges[random.nextInt(edges.length)];
            }
            assertThat(Utf8.isValid(bytes, 0, bytes.length))
                    .isEqualTo(Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes));
        }
    }

    private static String write(List<List<String>> rows, int width, RecordJoiner joiner) {
        TextColumn[] columns = new TextColumn[width];
        Arrays.setAll(
                columns, i -> TextColumn.of(rows.stream().map(row -> row.get(i)).toArray(String[]::new)));
        Lines lines = joiner.join(columns, rows.size());
        return new String(lines.data(), 0, lines.offsets()[rows.size()], UTF_8);
    }

    private static List<List<String>> fields(String text, Dialect dialect, int count) throws IOException {
        List<Row> whole = Texts.rows(Texts.reader(text, dialect, 1 << 16), dialect, count);
        for (int size = 1; size <= 40; size++) {
            assertThat(Texts.rows(Texts.reader(text, dialect, size), dialect, count))
                    .isEqualTo(whole);
        }
        return whole.stream().map(Row::fields).toList();
    }

    private static String outcome(String text, Dialect dialect, int bufferSize, int leastFields) throws IOException {
        try (RecordReader reader = Texts.reader(text, dialect, bufferSize)) {
            reader.continueLinesUntil(leastFields);
            return Texts.rows(reader, dialect, 4).toString();
        } catch (LadleException e) {
            return e.getMessage();
        }
    }
}
