package dev.ladle.engine.service;

import java.util.List;

/**
 * A step's output as a SQL table.
 *
 * @param rowLimit how many of the step's rows the table has at most; 0 for all
 */
public record DataService(
        String name,
        String step,
        long rowLimit,
        boolean streaming,
        Cache cache,
        List<QueryPushdown> queryPushdowns,
        List<ParameterPushdown> parameterPushdowns) {

    /** The Service Cache. The seconds count from when it was filled. */
    public record Cache(boolean enabled, long seconds) {
        public static final Cache DEFAULT = new Cache(true, 3600);
        public static final Cache OFF = new Cache(false, DEFAULT.seconds);
    }

    public DataService {
        queryPushdowns = List.copyOf(queryPushdowns);
        parameterPushdowns = List.copyOf(parameterPushdowns);
    }

    /** A new service: cached for an hour, with no pushdowns. */
    public static DataService of(String name, String step) {
        return new DataService(name, step, 0, false, Cache.DEFAULT, List.of(), List.of());
    }

    public DataService named(String name) {
        return new DataService(name, step, rowLimit, streaming, cache, queryPushdowns, parameterPushdowns);
    }

    public DataService withRowLimit(long rowLimit) {
        return new DataService(name, step, rowLimit, streaming, cache, queryPushdowns, parameterPushdowns);
    }

    public DataService withCache(Cache cache) {
        return new DataService(name, step, rowLimit, streaming, cache, queryPushdowns, parameterPushdowns);
    }

    public DataService withQueryPushdowns(List<QueryPushdown> queryPushdowns) {
        return new DataService(name, step, rowLimit, streaming, cache, queryPushdowns, parameterPushdowns);
    }

    public DataService withParameterPushdowns(List<ParameterPushdown> parameterPushdowns) {
        return new DataService(name, step, rowLimit, streaming, cache, queryPushdowns, parameterPushdowns);
    }
}
