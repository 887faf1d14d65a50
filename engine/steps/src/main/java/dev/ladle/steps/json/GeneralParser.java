package dev.ladle.steps.json;

import com.fasterxml.jackson.core.JsonParser;
import com.jayway.jsonpath.Configuration;
import com.jayway.jsonpath.JsonPath;
import com.jayway.jsonpath.JsonPathException;
import com.jayway.jsonpath.Option;
import dev.ladle.engine.LadleException;
import dev.ladle.steps.documents.DocumentParser;
import dev.ladle.steps.documents.DocumentRows;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads any paths with the JsonPath library; the n-th match of each makes the n-th row. Only the part of the document
 * that the paths start in is held, and if that is an array, one item at a time where the paths allow it.
 */
final class GeneralParser implements DocumentParser {
    private static final Pattern TAKES_ITEMS_ALONE = Pattern.compile("\\.?\\[(\\*]|\\?)|\\.\\*|\\.\\.[^\\[*]");
    private static final Pattern NEEDS_ALL = Pattern.compile("\\?.*\\$[.\\[]|\\.\\w+\\([^)]*\\)$");
    private static final Object NULL = new Object();
    private static final long HEAP_PER_VALUE = 48;

    private final List<Object> start;
    private final boolean byItem;
    private final Matches matches;
    private final Configuration configuration;
    private final List<JsonPath> paths = new ArrayList<>();
    private final List<Deque<Object>> waiting = new ArrayList<>();
    private final long[] counts;
    private long waitingBytes;

    GeneralParser(List<PathSteps> steps, Matches matches) {
        this.matches = matches;
        boolean needsAll = matches.paths.stream().anyMatch(NEEDS_ALL.asPredicate());
        start = needsAll ? List.of() : commonStart(steps);
        List<String> rests =
                steps.stream().map(path -> path.rests().get(start.size())).toList();
        byItem = !needsAll
                && rests.stream()
                        .allMatch(rest -> TAKES_ITEMS_ALONE.matcher(rest).lookingAt());
        for (String rest : rests) {
            try {
                paths.add(JsonPath.compile("$" + rest));
            } catch (JsonPathException | IndexOutOfBoundsException e) {
                throw new LadleException(
                        "'" + matches.paths.get(paths.size()) + "' is not a JSON path: " + e.getMessage(), e);
            }
            waiting.add(new ArrayDeque<>());
        }
        counts = new long[paths.size()];
        Configuration basic =
                Configuration.defaultConfiguration().addOptions(Option.SUPPRESS_EXCEPTIONS, Option.ALWAYS_RETURN_LIST);
        configuration = matches.rules.leavesAreNull() ? basic.addOptions(Option.DEFAULT_PATH_LEAF_TO_NULL) : basic;
    }

    private static List<Object> commonStart(List<PathSteps> paths) {
        List<Object> common = new ArrayList<>();
        for (Object step : paths.getFirst().steps()) {
            int depth = common.size();
            if (step == PathSteps.Wildcard.ALL
                    || !paths.stream()
                            .allMatch(path -> path.steps().size() > depth
                                    && path.steps().get(depth).equals(step))) {
                break;
            }
            common.add(step);
        }
        return common;
    }

    @Override
    public void parse(InputStream content, DocumentRows rows) throws IOException {
        matches.startDocument();
        JsonValues.forEachRoot(content, root -> {
            waiting.forEach(Deque::clear);
            waitingBytes = 0;
            rows.tree().clear();
            Arrays.fill(counts, 0);
            JsonValues.forEachAt(root, start, at -> read(at, rows));
            requireEqualCounts();
            while (waiting.stream().anyMatch(values -> !values.isEmpty())) {
                putRow(rows);
            }
        });
        matches.endDocument(rows);
    }

    private void read(JsonParser parser, DocumentRows rows) throws IOException {
        if (!byItem || !parser.isExpectedStartArrayToken()) {
            match(JsonValues.read(parser, rows.tree()::add));
            return;
        }
        while (JsonValues.nextChild(parser)) {
            match(Collections.singletonList(JsonValues.read(parser, rows.tree()::add)));
            while (waiting.stream().noneMatch(Deque::isEmpty)) {
                putRow(rows);
            }
            // The item is gone, but for the values that wait for those of other paths.
            rows.tree().clear();
            rows.tree().add(waitingBytes);
        }
    }

    private void match(@Nullable Object tree) throws IOException {
        for (int field = 0; tree != null && field < paths.size(); field++) {
            for (Object value : find(field, tree)) {
                waiting.get(field).add(value == null ? NULL : value);
                waitingBytes += bytesOf(value);
                counts[field]++;
            }
        }
    }

    private List<?> find(int field, Object tree) throws IOException {
        JsonPath path = paths.get(field);
        try {
            if (matches.paths.get(field).strip().endsWith(")")) {
                // The library refuses to wrap the result of a function, such as length(), in a list.
                Object result = path.read(tree, configuration.setOptions(Option.SUPPRESS_EXCEPTIONS));
                return result instanceof List<?> all && !path.isDefinite() ? all : Collections.singletonList(result);
            }
            return path.<List<?>>read(tree, configuration);
        } catch (JsonPathException e) {
            throw new IOException("the path " + matches.paths.get(field) + " fails: " + e.getMessage(), e);
        }
    }

    private void putRow(DocumentRows rows) {
        for (int field = 0; field < paths.size(); field++) {
            Object value = waiting.get(field).poll();
            waitingBytes -= value == null ? 0 : bytesOf(value);
            Matches.set(rows, field, value == NULL ? null : value);
        }
        matches.endRow(rows);
    }

    private static long bytesOf(@Nullable Object value) {
        return HEAP_PER_VALUE + (value instanceof String text ? text.length() : 0);
    }

    /** A path that finds nothing gives nulls. Any other difference would put values in the wrong rows. */
    private void requireEqualCounts() throws IOException {
        int first = -1;
        for (int field = 0; field < counts.length; field++) {
            if (first < 0 && counts[field] > 0) {
                first = field;
            } else if (counts[field] > 0 && counts[field] != counts[first]) {
                throw new IOException("%s finds %d values but %s finds %d. Read one of them in a second step"
                        .formatted(matches.paths.get(first), counts[first], matches.paths.get(field), counts[field]));
            }
        }
    }
}
