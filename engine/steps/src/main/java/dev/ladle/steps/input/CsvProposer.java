package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.FieldDefinition;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Proposer;
import dev.ladle.engine.text.Dialect;
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.text.TableShape;
import dev.ladle.engine.text.TextSample;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Proposes a CSV file input. What the file leaves open, such as whether 01/02/2024 is in January, it asks. */
final class CsvProposer implements Proposer {
    private static final List<Mark> SEPARATORS = List.of(
            new Mark("Comma", ","),
            new Mark("Semicolon", ";"),
            new Mark("Tab", "\t"),
            new Mark("Bar", "|"),
            new Mark("Comma and space", ", "),
            new Mark("Semicolon and space", "; "));
    private static final List<Mark> ENCLOSURES =
            List.of(new Mark("Double quote", "\""), new Mark("Single quote", "'"), new Mark("None", ""));
    private static final List<String> ENCODINGS = List.of(
            "UTF-8", "UTF-16", "windows-1252", "windows-1250", "windows-1251", "ISO-8859-1", "Shift_JIS", "GB18030");

    private record Mark(String label, String text) {}

    @Override
    public List<String> extensions() {
        return List.of("csv", "tsv", "psv", "tab", "txt");
    }

    @Override
    public Proposal propose(String file, Environment environment, Map<String, String> answers) throws IOException {
        Location location = environment.locate(environment.expand(file));
        Interview interview = new Interview(answers);
        String encoding = interview.ask("Encoding", ENCODINGS, hasUtf16Mark(location) ? "UTF-16" : "UTF-8");
        Charset charset = Encodings.named(encoding);
        Dialect likeliest = TableShape.best(location, charset, dialects()).dialect();
        Dialect dialect = new Dialect(
                mark(interview, "Separator", SEPARATORS, likeliest.separator()),
                mark(interview, "Enclosure", ENCLOSURES, likeliest.enclosure()));
        TableShape shape = TableShape.of(location, charset, dialect);
        List<String> counts = IntStream.rangeClosed(0, TableShape.MOST_ROWS_ABOVE)
                .mapToObj(Integer::toString)
                .toList();
        int above =
                Integer.parseInt(interview.ask("Rows above the table", counts, Integer.toString(shape.rowsAbove())));
        boolean header = interview
                .ask("Header row", List.of("Yes", "No"), shape.looksLikeHeader(above) ? "Yes" : "No")
                .equals("Yes");
        boolean skipsEmptyRows = shape.hasEmptyRows(above)
                && interview
                        .ask("Rows of only separators", List.of("Skip", "Keep"), "Skip")
                        .equals("Skip");
        shape.longRow(above).ifPresent(interview::remark);
        List<FieldDefinition> fields = new ArrayList<>();
        String objection = "";
        try {
            TextSample.columns(location, charset, dialect, above, header)
                    .forEach((name, guesser) -> fields.add(FieldDefinition.of(interview.field(name, guesser))));
        } catch (LadleException e) {
            objection = LadleException.describe(e);
        }
        CsvInput settings = Form.of(CsvInput.class)
                .initialWith(
                        Map.of(
                                "file",
                                file,
                                "separator",
                                dialect.separatorAsSetting(),
                                "enclosure",
                                dialect.enclosure(),
                                "encoding",
                                encoding,
                                "header",
                                header,
                                "clutter",
                                new CsvInput.Clutter(above, skipsEmptyRows),
                                "fields",
                                List.copyOf(fields)),
                        CsvInput.class);
        return interview.proposal(settings, objection);
    }

    /** Names the settings that would find a table, if the given ones find only one column. */
    static Optional<String> betterShape(Location file, Charset charset, Dialect dialect, int rowsAbove)
            throws IOException {
        List<List<String>> records = TableShape.of(file, charset, dialect).records();
        if (rowsAbove >= records.size() || records.get(Math.max(0, rowsAbove)).size() > 1) {
            return Optional.empty();
        }
        TableShape best = TableShape.best(file, charset, dialects());
        int above = best.rowsAbove();
        if (above >= best.records().size() || best.records().get(above).size() == 1) {
            return Optional.empty();
        }
        return Optional.of("If the file has more, try the separator '"
                + best.dialect().separatorAsSetting() + "' with " + above + (above == 1 ? " row" : " rows")
                + " above the table.");
    }

    private static List<Dialect> dialects() {
        return SEPARATORS.stream()
                .flatMap(separator -> Stream.of("\"", "'").map(enclosure -> new Dialect(separator.text, enclosure)))
                .toList();
    }

    private static boolean hasUtf16Mark(Location file) throws IOException {
        try (InputStream content = file.read()) {
            return List.of("fffe", "feff").contains(HexFormat.of().formatHex(content.readNBytes(2)));
        }
    }

    private static String mark(Interview interview, String topic, List<Mark> marks, String proposed) {
        List<String> labels = marks.stream().map(Mark::label).toList();
        List<String> texts = marks.stream().map(Mark::text).toList();
        return texts.get(labels.indexOf(interview.ask(topic, labels, labels.get(texts.indexOf(proposed)))));
    }
}
