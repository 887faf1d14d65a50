package dev.ladle.cli.expected;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.AtomicFile;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a test expects: JSON with a row on each line, so that a change to it reads well in a review. */
record ExpectedFile(Setup setup, Map<String, Table> steps) {
    static final int MOST_BYTES = 64 << 20;
    static final String TOO_LARGE =
            "A test holds at most 64 MB of rows. Give the flow less input, or choose steps with --step.";

    private static final int VERSION = 1;
    private static final int MOST_PLAIN_DIGITS = 30;
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxStringLength(MOST_BYTES).build())
            .build();

    private interface Part<T> {
        T read(JsonParser json) throws IOException;
    }

    static ExpectedFile read(Path file) throws IOException {
        if (Files.size(file) > 2L * MOST_BYTES) {
            throw new LadleException(file + " is too large. " + TOO_LARGE);
        }
        try (JsonParser json = JSON.createParser(file.toFile())) {
            json.nextToken();
            return whole(json);
        } catch (JsonProcessingException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw new LadleException(file + line + ": " + e.getOriginalMessage(), e);
        }
    }

    /** Reads what {@link dev.ladle.engine.export.Capture} writes. */
    static Map<String, Table> captured(byte[] capture) throws IOException {
        try (JsonParser json = JSON.createParser(capture)) {
            json.nextToken();
            return object(json, ExpectedFile::table);
        }
    }

    void write(Path file) throws IOException {
        String parameters = setup.parameters().entrySet().stream()
                .map(parameter -> quote(parameter.getKey()) + ": " + quote(parameter.getValue()))
                .collect(Collectors.joining(", ", "{", "}"));
        Stream<String> tables =
                steps.entrySet().stream().map(step -> quote(step.getKey()) + ": " + text(step.getValue()));
        Stream<String> members = Stream.of(
                "\"version\": " + VERSION,
                "\"parameters\": " + parameters,
                "\"only\": " + line(setup.only().stream().map(ExpectedFile::quote)),
                "\"ignore\": " + line(setup.ignored().stream().map(ExpectedFile::quote)),
                "\"anyOrder\": " + setup.anyOrder(),
                "\"steps\": " + block("{", tables, "}", 1));
        AtomicFile.write(file, (block("{", members, "}", 0) + "\n").getBytes(UTF_8));
    }

    private static String text(Table table) {
        Stream<String> fields = table.columns().stream()
                .map(column -> "{\"name\": " + quote(column.name()) + ", \"type\": " + quote(column.type()) + "}");
        Stream<String> rows = table.rows().stream().map(row -> line(row.stream()));
        return block(
                "{",
                Stream.of("\"fields\": " + block("[", fields, "]", 3), "\"rows\": " + block("[", rows, "]", 3)),
                "}",
                2);
    }

    private static String line(Stream<String> items) {
        return items.collect(Collectors.joining(", ", "[", "]"));
    }

    private static String block(String open, Stream<String> items, String close, int depth) {
        String indent = "\n" + "  ".repeat(depth);
        String body = items.map(item -> indent + "  " + item).collect(Collectors.joining(","));
        return open + (body.isEmpty() ? "" : body + indent) + close;
    }

    private static String quote(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }

    private static ExpectedFile whole(JsonParser json) throws IOException {
        Map<String, String> parameters = Map.of();
        List<String> only = List.of();
        List<String> ignored = List.of();
        boolean anyOrder = false;
        Map<String, Table> steps = null;
        require(json, JsonToken.START_OBJECT, "an object");
        while (nextMember(json)) {
            switch (json.currentName()) {
                case "version" -> {
                    if (json.getIntValue() != VERSION) {
                        throw new JsonParseException(json, "It was recorded by a newer Ladle.");
                    }
                }
                case "parameters" -> parameters = object(json, ExpectedFile::string);
                case "only" -> only = array(json, ExpectedFile::string);
                case "ignore" -> ignored = array(json, ExpectedFile::string);
                case "anyOrder" -> anyOrder = json.getBooleanValue();
                case "steps" -> steps = object(json, ExpectedFile::table);
                default -> throw unknown(json);
            }
        }
        if (steps == null || json.nextToken() != null) {
            throw new JsonParseException(json, "It has to be one object, with \"steps\".");
        }
        return new ExpectedFile(new Setup(parameters, only, ignored, anyOrder), steps);
    }

    private static Table table(JsonParser json) throws IOException {
        List<Table.Column> columns = List.of();
        List<List<String>> rows = List.of();
        require(json, JsonToken.START_OBJECT, "an object");
        while (nextMember(json)) {
            switch (json.currentName()) {
                case "fields" -> columns = array(json, ExpectedFile::column);
                case "rows" -> rows = array(json, row -> array(row, ExpectedFile::value));
                default -> throw unknown(json);
            }
        }
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).size() != columns.size()) {
                throw new JsonParseException(json, "Row " + (row + 1) + " does not have a value for each field.");
            }
        }
        return new Table(columns, rows);
    }

    private static Table.Column column(JsonParser json) throws IOException {
        Map<String, String> field = object(json, ExpectedFile::string);
        return new Table.Column(field.getOrDefault("name", ""), field.getOrDefault("type", ""));
    }

    private static String value(JsonParser json) throws IOException {
        return switch (json.currentToken()) {
            case VALUE_STRING -> quote(json.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> {
                BigDecimal number = json.getDecimalValue().stripTrailingZeros();
                yield Math.abs((long) number.scale()) > MOST_PLAIN_DIGITS ? number.toString() : number.toPlainString();
            }
            case VALUE_NULL, VALUE_TRUE, VALUE_FALSE -> json.getText();
            default -> throw new JsonParseException(json, "A single value is expected here.");
        };
    }

    private static String string(JsonParser json) throws IOException {
        require(json, JsonToken.VALUE_STRING, "a text in quotes");
        return json.getText();
    }

    private static <T> List<T> array(JsonParser json, Part<T> item) throws IOException {
        require(json, JsonToken.START_ARRAY, "a list");
        List<T> items = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            items.add(item.read(json));
        }
        return items;
    }

    private static <T> Map<String, T> object(JsonParser json, Part<T> member) throws IOException {
        require(json, JsonToken.START_OBJECT, "an object");
        Map<String, T> members = new LinkedHashMap<>();
        while (nextMember(json)) {
            members.put(json.currentName(), member.read(json));
        }
        return members;
    }

    private static boolean nextMember(JsonParser json) throws IOException {
        return json.nextFieldName() != null && json.nextToken() != null;
    }

    private static void require(JsonParser json, JsonToken token, String what) throws IOException {
        if (json.currentToken() != token) {
            throw new JsonParseException(json, "Expected " + what + " here.");
        }
    }

    private static JsonParseException unknown(JsonParser json) throws IOException {
        return new JsonParseException(json, "\"" + json.currentName() + "\" means nothing here.");
    }
}
