package dev.ladle.designer.service;

import dev.ladle.engine.service.ParameterPushdown;
import dev.ladle.engine.service.QueryPushdown;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.util.List;

/** The parts of the Data Service dialog, as the records that their forms are generated from. */
final class ServiceForms {
    private ServiceForms() {}

    record Table(
            @Setting(tag = "name", label = "Service Name", help = "The name of the virtual table in SQL.")
            String serviceName,

            @Setting(tag = "step", label = "Output Step") String outputStep,

            @Setting(
                    tag = "limit",
                    label = "Row Limit",
                    help = "The table has no more of the step's rows than this. 0 means all.")
            long rowLimit,

            @Setting(
                    tag = "streaming",
                    label = "Streaming",
                    appliesIf = "streaming",
                    help = "Ladle cannot query a streaming service.")
            boolean streaming) {}

    record Caching(
            @Setting(
                    tag = "enabled",
                    label = "Enable Caching",
                    help = "The service's complete result is kept, and answers later queries that need no other rows.")
            boolean caching,

            @Setting(
                    tag = "seconds",
                    label = "Cache Duration (seconds)",
                    appliesIf = "caching",
                    help = "Counted from when the cache was filled.")
            long seconds) {}

    record NewParameter(
            @Setting(tag = "name", label = "Parameter Name", help = "For WHERE ${countryParam}, enter countryParam.")
            String parameterName) {}

    record Pushdown(
            @Setting(tag = "parameter", label = "Parameter") String parameter,
            @Setting(tag = "step", label = "Step Name") String inputStep,

            @Setting(tag = "disabled", label = "Disable This Parameter")
            boolean disabled,

            @Setting(tag = "mapping", label = "Definitions") List<Mapping> mappings) {

        static Pushdown of(QueryPushdown stored) {
            List<Mapping> mappings = stored.mappings().stream()
                    .map(each -> new Mapping(each.serviceField(), each.stepField()))
                    .toList();
            return new Pushdown(stored.parameter(), stored.step(), !stored.enabled(), mappings);
        }

        QueryPushdown stored() {
            List<QueryPushdown.Mapping> filled = mappings.stream()
                    .filter(each -> !each.equals(new Mapping("", "")))
                    .map(each -> new QueryPushdown.Mapping(each.serviceField, each.stepField))
                    .toList();
            return new QueryPushdown(parameter, inputStep, !disabled, filled);
        }
    }

    record Mapping(
            @Setting(tag = "service", label = "Data Service Field", kind = Kind.ANY_FIELD)
            String serviceField,

            @Setting(tag = "step", label = "Step Field", kind = Kind.ANY_FIELD)
            String stepField) {}

    record Captures(
            @Setting(
                    tag = "definition",
                    label = "Definitions",
                    help =
                            "WHERE column = 'value' sets the parameter, which any step can use. In Value Format, %s stands for the value.")
            List<Capture> captures) {

        static Captures of(List<ParameterPushdown> stored) {
            return new Captures(stored.stream()
                    .map(each -> new Capture(each.column(), each.parameter(), each.format()))
                    .toList());
        }

        Captures withSuggestedNames() {
            return new Captures(
                    captures.stream().map(Capture::withSuggestedName).toList());
        }

        List<ParameterPushdown> stored() {
            return captures.stream()
                    .filter(each -> !each.column.isEmpty() || !each.parameter.isEmpty())
                    .map(each -> new ParameterPushdown(each.column, each.parameter, each.format))
                    .toList();
        }
    }

    record Capture(
            @Setting(tag = "column", label = "WHERE Clause Column", kind = Kind.ANY_FIELD)
            String column,

            @Setting(tag = "parameter", label = "Transformation Parameter")
            String parameter,

            @Setting(tag = "format", label = "Value Format", initial = ParameterPushdown.PLAIN_FORMAT)
            String format) {

        Capture withSuggestedName() {
            return column.isEmpty() || !parameter.isEmpty()
                    ? this
                    : new Capture(column, ParameterPushdown.of(column).parameter(), format);
        }
    }
}
