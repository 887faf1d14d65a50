package dev.ladle.engine.step;

import dev.ladle.engine.LadleException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The settings of an input step whose source can filter the rows, for a data service's Query Pushdown. */
public interface Filterable {

    /** The parameter's default: a filter, in the source's language, that every row passes. */
    String everyRow();

    /** The step's query as it is written. */
    String queryText();

    /**
     * Finds the place of a parameter in the step's query. It may ask the source about its columns, but reads no rows.
     *
     * @throws LadleException with the reason, if a filter there might change other rows than those that it drops
     */
    Slot slot(String parameter, Environment environment);

    /** Where a filter can go. Its tests name the step's output fields. Any thread may use it. */
    interface Slot {
        /** Why the source cannot be trusted to keep every row that passes the test, if it cannot. */
        Optional<String> objection(RowFilter.Test test);

        /** The step with a filter, none of whose tests met an objection. */
        Filtered fill(RowFilter filter);
    }

    /**
     * A step that gives at least the rows that pass a filter.
     *
     * @param variables those that the settings need, which the run must have as values from a query
     * @param query as the source gets it
     * @param bound the values that go with it
     */
    record Filtered(StepSettings settings, Map<String, String> variables, String query, List<String> bound) {}
}
