package dev.ladle.steps.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.DiscoveringPaths.Found;
import dev.ladle.engine.text.Encodings;
import dev.ladle.steps.json.PathProposals;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;

/** Gives a row for each YAML document, or for each item of a document that is a list. A field's path is a key. */
public final class YamlParser implements DocumentParser {
    private static final int LONGEST_TEXT = 64 << 20;
    private static final int MOST_ALIASES = 10_000;
    private static final int DEEPEST = 200;
    private static final int HEAP_PER_BYTE = 30;

    private final List<String> keys;
    private final Charset charset;
    private final Yaml yaml;

    public YamlParser(List<String> keys, Charset charset) {
        this.keys = keys;
        this.charset = charset;
        LoaderOptions limits = new LoaderOptions();
        limits.setCodePointLimit(LONGEST_TEXT);
        limits.setMaxAliasesForCollections(MOST_ALIASES);
        limits.setNestingDepthLimit(DEEPEST);
        yaml = new Yaml(new SafeConstructor(limits));
    }

    @Override
    public void parse(InputStream content, DocumentRows rows) throws IOException {
        forEachRecord(rows.tree().counting(content, HEAP_PER_BYTE), record -> {
            // A document is whole before its first record, and from then on only shrinks.
            rows.tree().clear();
            addRow(record, rows);
            return true;
        });
    }

    public List<Found> propose(InputStream content) throws IOException {
        List<Map<String, @Nullable Object>> sample = new ArrayList<>();
        forEachRecord(content, record -> {
            Map<String, @Nullable Object> flat = new LinkedHashMap<>();
            byName(record instanceof Map<?, ?> members ? members : Map.of("Value", record))
                    .forEach((key, value) -> flat.put(key, value instanceof Map ? "" : value));
            sample.add(flat);
            return sample.size() < PathProposals.SAMPLE_RECORDS;
        });
        return PathProposals.of("$", sample).stream()
                .map(found -> new Found(found.field(), found.field().name()))
                .toList();
    }

    /** Goes on while {@code wantsMore} says so. */
    private void forEachRecord(InputStream content, Predicate<Object> wantsMore) throws IOException {
        try {
            for (Object document : yaml.loadAll(Encodings.toUtf8(content, charset))) {
                for (Object record : document instanceof List<?> items ? items : Collections.singletonList(document)) {
                    if (record != null && !wantsMore.test(record)) {
                        return;
                    }
                }
            }
        } catch (MarkedYAMLException e) {
            // The library's own message quotes the line, which in a configuration file may hold a password.
            String place = e.getProblemMark() == null
                    ? ""
                    : " at line " + (e.getProblemMark().getLine() + 1);
            throw new IOException("not valid YAML" + place + ": " + e.getProblem(), e);
        } catch (YAMLException e) {
            boolean isEncoding = e.getCause() instanceof CharacterCodingException;
            throw new IOException(isEncoding ? "not " + charset + " text. Set Encoding" : e.getMessage(), e);
        }
    }

    /** As in Kettle, an item that has no keys is the value of the first field, and an empty path gives it whole. */
    private void addRow(Object record, DocumentRows rows) {
        Map<String, @Nullable Object> members = record instanceof Map<?, ?> map ? byName(map) : null;
        for (int field = 0; field < keys.size(); field++) {
            if (keys.get(field).isEmpty() || (members == null && field == 0)) {
                set(rows, field, record);
            } else if (members != null) {
                set(rows, field, members.get(keys.get(field)));
            }
        }
        rows.endRow();
    }

    private static Map<String, @Nullable Object> byName(Map<?, ?> members) {
        Map<String, @Nullable Object> named = new LinkedHashMap<>();
        members.forEach((key, value) -> named.put(String.valueOf(key), value));
        return named;
    }

    private void set(DocumentRows rows, int field, @Nullable Object value) {
        switch (value) {
            case null -> rows.setText(field, null);
            case Number number when rows.type(field).isNumeric() -> rows.setNumber(field, number);
            case Date date when rows.type(field).isTemporal() -> rows.setInstant(field, date.toInstant());
            case List<?> items -> rows.setText(field, yaml.dump(items));
            default ->
                rows.setText(field, appendText(new StringBuilder(), value, 0).toString());
        }
    }

    /** Kettle's spelling of a nested value, which a second YAML input can read. */
    private static StringBuilder appendText(StringBuilder text, @Nullable Object value, int depth) {
        if (depth > DEEPEST || text.length() > LONGEST_TEXT) {
            throw new LadleException("A value refers to itself, or its aliases expand past 64 MB.");
        }
        String separator = "";
        if (value instanceof Map<?, ?> members) {
            text.append('{');
            for (Map.Entry<?, ?> member : members.entrySet()) {
                appendText(text.append(separator), member.getKey(), depth + 1).append(":  ");
                appendText(text, member.getValue(), depth + 1);
                separator = ",";
            }
            return text.append('}');
        }
        if (value instanceof Collection<?> items) {
            text.append('[');
            for (Object item : items) {
                appendText(text.append(separator), item, depth + 1);
                separator = ", ";
            }
            return text.append(']');
        }
        return text.append(value instanceof byte[] bytes ? new String(bytes, UTF_8) : value);
    }
}
