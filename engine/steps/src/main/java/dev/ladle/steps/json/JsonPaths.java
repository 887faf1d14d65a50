package dev.ladle.steps.json;

import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.variable.Variables.Part;
import dev.ladle.steps.documents.DocumentParser;
import java.util.List;

/** Chooses how a step's paths are read, by their shape. */
public final class JsonPaths {
    /**
     * What is done about values that are missing.
     *
     * @param required a path that finds nothing but nulls fails the document
     * @param leavesAreNull an object that lacks the last name of a path gives a null, rather than nothing
     * @param keepsNullRows rows of nothing but nulls are put out
     */
    public record Rules(boolean required, boolean leavesAreNull, boolean keepsNullRows) {}

    private JsonPaths() {}

    public static DocumentParser parser(List<String> paths, Rules rules) {
        List<PathSteps> parsed = paths.stream().map(PathSteps::of).toList();
        boolean sameRecords = parsed.stream()
                .allMatch(path -> path.isPlain()
                        && path.toRecords().equals(parsed.getFirst().toRecords()));
        Matches matches = new Matches(paths, rules);
        return sameRecords ? new RecordParser(parsed, matches) : new GeneralParser(parsed, matches);
    }

    /** A value from a query stays a value, and a leading {@code $[10]} is an index, not a character's code. */
    public static String expand(String path, Variables variables) {
        QuotedText expanded = new QuotedText();
        int start = path.startsWith("$[") ? 1 : 0;
        expanded.addSource(path.substring(0, start));
        for (Part part : variables.expandToParts(path.substring(start))) {
            boolean isName = !expanded.isQuoted()
                    && expanded.toString().endsWith(".")
                    && part.text().matches("[\\p{L}\\p{N}_]+");
            if (part.fromQuery() && !isName) {
                expanded.addValue(part.text());
            } else {
                expanded.addSource(part.text());
            }
        }
        return expanded.toString();
    }
}
