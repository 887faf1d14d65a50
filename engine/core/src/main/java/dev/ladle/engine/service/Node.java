package dev.ladle.engine.service;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An attribute of Pentaho's metastore. Ids match ignoring case and underscores, which covers their older spellings.
 *
 * @param others the node's further members, as JSON text
 */
record Node(String id, @Nullable String value, List<Node> children, Map<String, String> others) {
    private static final JsonFactory JSON = new JsonFactory();

    static Node of(String id, @Nullable String value) {
        return new Node(id, value, List.of(), Map.of());
    }

    static Node parse(String json) {
        try (JsonParser parser = JSON.createParser(json)) {
            parser.nextToken();
            return read(parser);
        } catch (JsonProcessingException e) {
            throw new LadleException(e.getOriginalMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String json() {
        return written(this::write);
    }

    /** The value of a node with children names a Java class. The further members say who owns the node. */
    Element asTags() {
        String text = value == null ? "" : value;
        return children.isEmpty()
                ? Element.of(id, text)
                : Element.of(id, children.stream().map(Node::asTags).toList()).plus(Element.of("class", text));
    }

    Optional<Node> child(String wanted) {
        return children.stream().filter(child -> child.is(wanted)).findFirst();
    }

    /** Empty if the attribute is missing or null. */
    String text(String attribute) {
        return child(attribute).map(Node::value).orElse("");
    }

    boolean flag(String attribute, boolean absent) {
        String text = text(attribute);
        return text.isEmpty() ? absent : text.equalsIgnoreCase("Y") || text.equalsIgnoreCase("true");
    }

    long number(String attribute, long absent) {
        String text = text(attribute).strip();
        try {
            return text.isEmpty() ? absent : Long.parseLong(text);
        } catch (NumberFormatException _) {
            throw new LadleException("Its " + attribute + " is '" + text + "', which is not a whole number.");
        }
    }

    /** The items of a list, which are stored in any order under their numbers. A list with no value is empty. */
    List<Node> items(String list) {
        return child(list).filter(node -> node.value != null).map(Node::children).orElse(List.of()).stream()
                .sorted(Comparator.comparingInt((Node item) -> item.id.length()).thenComparing(Node::id))
                .toList();
    }

    Node with(Node attribute) {
        List<Node> changed = new ArrayList<>(children);
        child(attribute.id)
                .ifPresentOrElse(old -> changed.set(changed.indexOf(old), attribute), () -> changed.add(attribute));
        return new Node(id, value, changed, others);
    }

    Node with(String attribute, @Nullable String text) {
        return with(of(attribute, text));
    }

    Node with(String attribute, boolean flag) {
        return with(attribute, flag ? "Y" : "N");
    }

    Node withItems(String list, String itemClass, List<Node> items) {
        List<Node> numbered = new ArrayList<>();
        for (Node item : items) {
            numbered.add(new Node(Integer.toString(numbered.size()), item.value, item.children, item.others));
        }
        return with(new Node(list, items.isEmpty() ? null : itemClass, numbered, Map.of()));
    }

    /** As the root of an element with that name. */
    Node asElement(String name) {
        Map<String, String> members = new LinkedHashMap<>(others);
        members.put("name", written(out -> out.writeString(name)));
        members.putIfAbsent("owner", "null");
        members.putIfAbsent("ownerPermissionsList", "[]");
        return new Node(name, value, children, members);
    }

    private boolean is(String wanted) {
        return id.replace("_", "").equalsIgnoreCase(wanted.replace("_", ""));
    }

    private static Node read(JsonParser parser) throws IOException {
        if (!parser.hasToken(JsonToken.START_OBJECT)) {
            throw new LadleException("An attribute is not a JSON object.");
        }
        String id = "";
        String value = null;
        List<Node> children = new ArrayList<>();
        Map<String, String> others = new LinkedHashMap<>();
        for (String member = parser.nextFieldName(); member != null; member = parser.nextFieldName()) {
            JsonToken token = parser.nextToken();
            if (member.equals("children") && token == JsonToken.START_ARRAY) {
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    children.add(read(parser));
                }
            } else if (member.equals("id") && token.isScalarValue()) {
                id = parser.getValueAsString("");
            } else if (member.equals("value") && token.isScalarValue()) {
                value = parser.getValueAsString();
            } else if (List.of("children", "id", "value").contains(member)) {
                parser.skipChildren();
            } else {
                others.put(member, written(out -> out.copyCurrentStructure(parser)));
            }
        }
        return new Node(id, value, children, others);
    }

    private void write(JsonGenerator out) throws IOException {
        out.writeStartObject();
        out.writeArrayFieldStart("children");
        for (Node child : children) {
            child.write(out);
        }
        out.writeEndArray();
        out.writeStringField("id", id);
        out.writeStringField("value", value);
        for (Map.Entry<String, String> member : others.entrySet()) {
            out.writeFieldName(member.getKey());
            out.writeRawValue(member.getValue());
        }
        out.writeEndObject();
    }

    private interface Writing {
        void to(JsonGenerator out) throws IOException;
    }

    private static String written(Writing writing) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(text)) {
            writing.to(out);
        } catch (IOException e) {
            throw new LadleException(LadleException.describe(e), e);
        }
        return text.toString();
    }
}
