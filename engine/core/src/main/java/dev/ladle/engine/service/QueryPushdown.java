package dev.ladle.engine.service;

import java.util.List;
import java.util.Locale;

/** Lets an input step filter at its source: a query's WHERE goes where the step's own query names the parameter. */
public record QueryPushdown(String parameter, String step, boolean enabled, List<Mapping> mappings) {

    /** A Data Service Field and its Step Field. */
    public record Mapping(String serviceField, String stepField) {}

    public QueryPushdown {
        mappings = List.copyOf(mappings);
    }

    public static String suggestedParameter(String step) {
        return "DATA_SERVICE_QUERY_" + step.replaceAll("\\s", "_").toUpperCase(Locale.ROOT);
    }
}
