package dev.ladle.steps.json;

import com.fasterxml.jackson.core.JsonParser;
import dev.ladle.engine.step.DiscoveringPaths.Found;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Proposes paths from the start of a JSON document: those of its longest array of objects, or else of its root. */
public final class JsonSample {
    private static final int MOST_VALUES = 200_000;

    private final List<@Nullable Object> roots = new ArrayList<>();
    private String recordsPath = "$";
    private List<?> records = List.of();
    private int values;

    private JsonSample() {}

    public static List<Found> propose(InputStream content) throws IOException {
        JsonSample sample = new JsonSample();
        JsonValues.forEachRoot(content, parser -> {
            sample.roots.add(sample.read(parser, "$", sample.roots.isEmpty()));
            if (sample.isFull()) {
                parser.close();
            }
        });
        boolean ofRoots = sample.roots.size() > 1 || sample.records.isEmpty();
        return ofRoots ? PathProposals.of("$", sample.roots) : PathProposals.of(sample.recordsPath, sample.records);
    }

    private boolean isFull() {
        return values > MOST_VALUES;
    }

    /** As {@link JsonValues#read}, but ends when the sample is full. Records are not looked for inside arrays. */
    private @Nullable Object read(JsonParser parser, String path, boolean mayHoldRecords) throws IOException {
        values++;
        if (parser.isExpectedStartObjectToken()) {
            Map<String, @Nullable Object> members = new LinkedHashMap<>();
            while (!isFull() && JsonValues.nextChild(parser)) {
                String name = parser.currentName();
                members.put(name, read(parser, mayHoldRecords ? PathSteps.member(path, name) : path, mayHoldRecords));
            }
            return members;
        }
        if (!parser.isExpectedStartArrayToken()) {
            return JsonValues.read(parser, _ -> {});
        }
        List<@Nullable Object> items = new ArrayList<>();
        while (!isFull() && JsonValues.nextChild(parser)) {
            items.add(read(parser, path, false));
        }
        if (mayHoldRecords && items.size() > records.size() && (path.equals("$") || items.getFirst() instanceof Map)) {
            records = items;
            recordsPath = path + "[*]";
        }
        return items;
    }
}
