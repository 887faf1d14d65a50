package dev.ladle.engine.step;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Schema;
import java.util.List;
import java.util.regex.Pattern;

/** The settings of an input step whose source can filter the rows, for a data service's Query Pushdown. */
public interface Filterable {

    /** The parameter's default: a filter, in the source's language, that every row passes. */
    String everyRow();

    /** The step's query as it is written. */
    String queryText();

    /**
     * Finds the place of a parameter in the step's query. It may ask the source about its columns, but reads no rows.
     *
     * @param output the fields that the step gives with no filter
     * @throws LadleException with the reason, if a filter there might change other rows than those that it drops
     */
    Slot slot(String parameter, Schema output, Environment environment);

    /** Finds the uses of a parameter in a query. */
    static Pattern uses(String parameter) {
        return Pattern.compile(Pattern.quote("${" + parameter + "}") + "|" + Pattern.quote("%%" + parameter + "%%"));
    }

    /**
     * Where a filter can go. Its tests name the step's output fields, and have constants of their kinds; a number is a
     * Long or a BigDecimal that a double holds without loss. Any thread may use it.
     */
    @FunctionalInterface
    interface Slot {
        /** Throws a {@link LadleException} with the reason, if the source might drop a row that passes a test. */
        Filtered fill(RowFilter filter);
    }

    /**
     * A step that gives at least the rows that pass a filter.
     *
     * @param query as the source gets it
     * @param bound the values that go with it
     */
    record Filtered(Opener opener, String query, List<Object> bound) {}
}
