package dev.ladle.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Reads and makes up delimited text for tests. */
final class Texts {
    static final Dialect CSV = new Dialect(",", "\"");

    private Texts() {}

    record Row(long line, List<String> fields) {}

    static RecordReader reader(String text, Dialect dialect, int bufferSize) {
        return new RecordReader(new ByteArrayInputStream(text.getBytes(UTF_8)), "t.csv", dialect, bufferSize);
    }

    static List<Row> rows(RecordReader reader, Dialect dialect, int fields) throws IOException {
        List<Row> rows = new ArrayList<>();
        for (RecordBlock block; (block = reader.next(3)) != null; ) {
            var columns = new FieldSplitter(dialect).split(block.records(), fields);
            for (int i = 0; i < block.size(); i++) {
                int row = i;
                rows.add(new Row(
                        block.lines()[row],
                        Arrays.stream(columns).map(column -> column.string(row)).toList()));
            }
        }
        return rows;
    }

    static String random(Random random, List<String> pieces, int longest) {
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(longest + 1); i > 0; i--) {
            text.append(pieces.get(random.nextInt(pieces.size())));
        }
        return text.toString();
    }
}
