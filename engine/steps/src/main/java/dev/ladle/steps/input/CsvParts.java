package dev.ladle.steps.input;

import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Spread;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.RecordReader;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** A CSV file as parts. One quick pass finds where records start, so a line break in a value cannot mislead a task. */
record CsvParts(CsvInput settings) implements Spread.Parts {
    private static final Pattern OTHER_SCHEME = Pattern.compile("(?i)(?!file:)[a-z][a-z0-9]+:.*");

    /**
     * The records from a mark up to an offset.
     *
     * @param fields how many a record is expected to have
     */
    record Part(RecordReader.Mark start, long end, long firstRow, int fields, long fileSize) implements Serializable {
        Part endingAt(long offset) {
            return new Part(start, offset, firstRow, fields, fileSize);
        }
    }

    static Spread of(CsvInput settings, Environment environment) {
        String name = environment.expand(settings.file());
        boolean plain = !name.isBlank()
                && !OTHER_SCHEME.matcher(name).matches()
                && environment
                        .locate(name)
                        .path()
                        .filter(path -> !path.startsWith("/dev") && (Files.isRegularFile(path) || !Files.exists(path)))
                        .isPresent();
        return plain ? new CsvParts(settings) : new Spread.Not("it does not read one plain file");
    }

    @Override
    public List<Serializable> cut(StepContext context, int wanted, long mostBytes) throws IOException {
        return List.copyOf(new CsvReading(settings, context).cut(wanted, mostBytes));
    }

    @Override
    public Operator open(StepContext context, Serializable part) {
        CsvReading reading = new CsvReading(settings, context);
        return Operator.inOrder((_, out) -> reading.read((Part) part, out));
    }
}
