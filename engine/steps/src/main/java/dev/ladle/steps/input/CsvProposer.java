package dev.ladle.steps.input;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.FieldDefinition;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Proposer;
import dev.ladle.engine.text.Dialect;
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.text.FieldGuesser;
import dev.ladle.engine.text.TableShape;
import dev.ladle.engine.text.TextSample;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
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
    private static final List<Mark> SEPARATORS =
            List.of(new Mark("Comma", ","), new Mark("Semicolon", ";"), new Mark("Tab", "\t"), new Mark("Bar", "|"));
    private static final List<Mark> ENCLOSURES =
            List.of(new Mark("Double quote", "\""), new Mark("Single quote", "'"), new Mark("None", ""));
    private static final List<String> ENCODINGS = List.of(
            "UTF-8", "UTF-16", "windows-1252", "windows-1250", "windows-1251", "ISO-8859-1", "Shift_JIS", "GB18030");
    private static final String AS_TEXT = "Keep as text";

    private record Mark(String label, String text) {}

    @Override
    public List<String> extensions() {
        return List.of("csv", "tsv", "psv", "tab", "txt");
    }

    @Override
    public Proposal propose(String file, Environment environment, Map<String, String> answers) throws IOException {
        Location location = environment.locate(environment.expand(file));
        Interview interview = new Interview(answers, new ArrayList<>());
        String encoding = interview.ask("Encoding", ENCODINGS, hasUtf16Mark(location) ? "UTF-16" : "UTF-8");
        Charset charset = Encodings.named(encoding);
        Dialect likeliest = TableShape.best(location, charset, dialects()).dialect();
        Dialect dialect = new Dialect(
                interview.mark("Separator", SEPARATORS, likeliest.separator()),
                interview.mark("Enclosure", ENCLOSURES, likeliest.enclosure()));
        TableShape shape = TableShape.of(location, charset, dialect);
        List<String> counts = IntStream.rangeClosed(0, TableShape.MOST_ROWS_ABOVE)
                .mapToObj(Integer::toString)
                .toList();
        int above =
                Integer.parseInt(interview.ask("Rows above the table", counts, Integer.toString(shape.rowsAbove())));
        boolean header = interview
                .ask("Header row", List.of("Yes", "No"), shape.looksLikeHeader(above) ? "Yes" : "No")
                .equals("Yes");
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
                                asSetting(dialect.separator()),
                                "enclosure",
                                dialect.enclosure(),
                                "encoding",
                                encoding,
                                "header",
                                header,
                                "title",
                                new CsvInput.Title(above),
                                "fields",
                                List.copyOf(fields)),
                        CsvInput.class);
        return new Proposal(settings, List.copyOf(interview.asked), objection);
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
                + asSetting(best.dialect().separator()) + "' with " + above + (above == 1 ? " row" : " rows")
                + " above the table (under Options).");
    }

    private static String asSetting(String separator) {
        return separator.replace("\t", "$[09]");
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

    /** Notes each question as it is answered. */
    private record Interview(Map<String, String> answers, List<Question> asked) {
        String ask(String topic, List<String> options, String proposed) {
            asked.add(Question.of(topic, options, proposed, answers));
            return asked.getLast().answer();
        }

        String mark(String topic, List<Mark> marks, String proposed) {
            List<String> labels = marks.stream().map(Mark::label).toList();
            List<String> texts = marks.stream().map(Mark::text).toList();
            return texts.get(labels.indexOf(ask(topic, labels, labels.get(texts.indexOf(proposed)))));
        }

        Field field(String name, FieldGuesser guesser) {
            List<Field> rivals = guesser.rivals(name);
            if (rivals.isEmpty()) {
                return guesser.field(name);
            }
            List<String> options = Stream.concat(rivals.stream().map(Interview::describe), Stream.of(AS_TEXT))
                    .toList();
            int chosen = options.indexOf(ask(name + " (" + guesser.example() + ")", options, ""));
            return chosen >= 0 && chosen < rivals.size() ? rivals.get(chosen) : Field.of(name, ValueType.STRING);
        }

        private static String describe(Field field) {
            if (field.type().isNumeric()) {
                return field.format().decimal().equals(".") ? "Decimal point: 1,234.5" : "Decimal comma: 1.234,5";
            }
            return field.format().mask().startsWith("d") ? "Day first" : "Month first";
        }
    }
}
