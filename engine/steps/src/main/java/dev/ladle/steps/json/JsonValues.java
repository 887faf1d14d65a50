package dev.ladle.steps.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Reads JSON with Jackson, as leniently as Kettle does. */
public final class JsonValues {
    private static final int LONGEST_DOUBLE = 18;
    private static final int HEAP_PER_VALUE = 80;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxStringLength(256 << 20).build())
            .build();

    /** Reads the value that a parser stands at, to its last token. */
    @FunctionalInterface
    interface Visitor {
        void visit(JsonParser parser) throws IOException;
    }

    private JsonValues() {}

    /** Visits each top-level value: one in ordinary JSON, and one a line in JSON Lines. Closing the parser ends it. */
    static void forEachRoot(InputStream content, Visitor visitor) throws IOException {
        try (JsonParser parser = FACTORY.createParser(content)) {
            while (!parser.isClosed() && parser.nextToken() != null) {
                visitor.visit(parser);
            }
        } catch (JsonProcessingException e) {
            JsonLocation place = e.getLocation();
            throw new IOException(
                    "not valid JSON"
                            + (place == null ? "" : " at line " + place.getLineNr() + ", column " + place.getColumnNr())
                            + ": " + e.getOriginalMessage().replaceFirst("(?s) \\([^(]*\\[Source.*|: enable `.*", ""),
                    e);
        }
    }

    static JsonParser open(byte[] json) throws IOException {
        return FACTORY.createParser(json);
    }

    /** Visits the values that the steps lead to, and skips the rest unread. */
    static void forEachAt(JsonParser parser, List<Object> steps, Visitor visitor) throws IOException {
        if (steps.isEmpty()) {
            visitor.visit(parser);
            return;
        }
        if (!parser.currentToken().isStructStart()) {
            return;
        }
        Object step = steps.getFirst();
        List<Object> rest = steps.subList(1, steps.size());
        boolean isObject = parser.isExpectedStartObjectToken();
        for (int index = 0; nextChild(parser); index++) {
            if (step == PathSteps.Wildcard.ALL || step.equals(isObject ? parser.currentName() : (Object) index)) {
                forEachAt(parser, rest, visitor);
            } else {
                parser.skipChildren();
            }
        }
    }

    /** Moves to the next value of an object or an array; false at its end. */
    static boolean nextChild(JsonParser parser) throws IOException {
        return !parser.nextValue().isStructEnd();
    }

    /** The value as a tree of Maps and Lists. It tells {@code heap} the bytes that each part takes. */
    static @Nullable Object read(JsonParser parser, LongConsumer heap) throws IOException {
        heap.accept(HEAP_PER_VALUE + parser.getTextLength());
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                Map<String, @Nullable Object> members = new LinkedHashMap<>();
                while (nextChild(parser)) {
                    members.put(parser.currentName(), read(parser, heap));
                }
                yield members;
            }
            case START_ARRAY -> {
                List<@Nullable Object> items = new ArrayList<>();
                while (nextChild(parser)) {
                    items.add(read(parser, heap));
                }
                yield items;
            }
            case VALUE_NUMBER_INT -> parser.getNumberValue();
            case VALUE_NUMBER_FLOAT -> fraction(parser);
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NULL -> null;
            default -> parser.getText();
        };
    }

    private static Number fraction(JsonParser parser) throws IOException {
        String text = parser.getText();
        double nearest = Double.parseDouble(text);
        boolean isWord = !Character.isDigit(text.charAt(text.length() - 1));
        if (isWord || (text.length() <= LONGEST_DOUBLE && Double.isFinite(nearest))) {
            return nearest;
        }
        return parser.getDecimalValue();
    }
}
