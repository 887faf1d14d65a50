package dev.ladle.steps.mongo;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.variable.Variables.Part;
import dev.ladle.steps.json.JsonText;
import dev.ladle.steps.json.QuotedText;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bson.BSONException;
import org.bson.Document;
import org.bson.json.JsonParseException;
import org.bson.types.ObjectId;
import org.jspecify.annotations.Nullable;

/** Turns the JSON of settings and fields into documents, and documents into the JSON that Kettle gives. */
final class MongoText {
    private static final Pattern FIELD = Pattern.compile("\\?\\{([^{}]+)}");
    private static final Pattern RUNS_CODE = Pattern.compile("\\$(where|function|accumulator)\\b");
    private static final Pattern BEFORE_PATTERN = Pattern.compile("(?s).*\\bregex[\"']?\\s*:\\s*");
    private static final Pattern BEFORE_PLAIN_VALUE =
            Pattern.compile("(?s).*(:|\\$n?in[\"']?\\s*:\\s*\\[[^\\]{]*)\\s*");
    private static final DateTimeFormatter INSTANT = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.US)
            .withZone(ZoneOffset.UTC);

    /** The incoming row that fills {@code ?{field}}. */
    interface Fields {
        boolean has(String field);

        String text(String field);

        /** For a field that stands outside quotes, and so may be a piece of JSON. */
        List<Part> parts(String field);
    }

    private final QuotedText text = new QuotedText();
    private final boolean runsCode;
    private final boolean hasExpressions;

    private MongoText(String source, boolean isPipeline) {
        runsCode = RUNS_CODE.matcher(source).find();
        hasExpressions = isPipeline || source.contains("$expr");
    }

    /** Fills in variables and fields. A client's value, and any field inside quotes, cannot change the structure. */
    static String bind(List<Part> parts, boolean isPipeline, @Nullable Fields row) {
        String source =
                parts.stream().filter(part -> !part.fromQuery()).map(Part::text).collect(Collectors.joining());
        MongoText bound = new MongoText(source, isPipeline);
        bound.add(parts, row);
        return bound.text.toString();
    }

    private void add(List<Part> parts, @Nullable Fields row) {
        for (Part part : parts) {
            if (part.fromQuery()) {
                addClientValue(part.text());
            } else if (row == null) {
                text.addSource(part.text());
            } else {
                addWithFields(part.text(), row);
            }
        }
    }

    private void addWithFields(String source, Fields row) {
        int done = 0;
        for (Matcher reference = FIELD.matcher(source); reference.find(); ) {
            String field = reference.group(1);
            if (!row.has(field)) {
                throw new LadleException("The query uses ?{" + field + "}, but the input has no such field.");
            }
            text.addSource(source.substring(done, reference.start()));
            done = reference.end();
            boolean isPlain = text.isInString() && !runsCode && !row.text(field).startsWith("$");
            List<Part> parts = isPlain ? List.of() : row.parts(field);
            if (text.isInString() && parts.stream().noneMatch(Part::fromQuery)) {
                text.addValue(row.text(field));
            } else {
                add(parts, null);
            }
        }
        text.addSource(source.substring(done));
    }

    private void addClientValue(String value) {
        if (runsCode && !value.matches("-?[\\d.]*")) {
            throw new LadleException("Text from a query cannot be put into a MongoDB query that runs JavaScript.");
        }
        boolean isPattern = (text.isInString() || !text.isQuoted())
                && BEFORE_PATTERN.matcher(text.beforeValue()).matches();
        if (!isPattern && value.startsWith("$") && text.isAtStartOfValue() && !isPlainValue()) {
            throw new LadleException("The value " + RowErrors.quote(value)
                    + " from a query would be taken for a MongoDB field or operator.");
        }
        text.addValue(isPattern ? QuotedText.asPattern(value) : value);
    }

    private boolean isPlainValue() {
        return !hasExpressions && BEFORE_PLAIN_VALUE.matcher(text.beforeValue()).matches();
    }

    /** Any JSON value, in the strict or the shell's spelling. {@code what} names it in the error. */
    static @Nullable Object value(String what, String json) {
        return document(what, "{value: " + json + "\n}").get("value");
    }

    static Document document(String what, String json) {
        try {
            return json.isBlank() ? new Document() : Document.parse(json);
        } catch (JsonParseException | BSONException | IllegalArgumentException e) {
            throw new LadleException("The " + what + " is not valid JSON: " + e.getMessage(), e);
        }
    }

    static String json(@Nullable Object value) {
        return switch (value) {
            case null -> "null";
            case Integer _, Long _, Double _, Boolean _ -> value.toString();
            case String string -> {
                StringBuilder quoted = new StringBuilder("\"");
                string.chars().forEach(next -> JsonText.escape(quoted, (char) next));
                yield quoted.append('"').toString();
            }
            case Map<?, ?> members ->
                members.entrySet().stream()
                        .map(member -> json(member.getKey()) + " : " + json(member.getValue()))
                        .collect(Collectors.joining(" , ", "{ ", "}"));
            case List<?> items -> items.stream().map(MongoText::json).collect(Collectors.joining(" , ", "[ ", "]"));
            case Date date -> json(Map.of("$date", INSTANT.format(date.toInstant())));
            case ObjectId id -> json(Map.of("$oid", id.toHexString()));
            default -> new Document("v", value).toJson().replaceAll("(?s)^\\{\"v\": |}$", "");
        };
    }
}
