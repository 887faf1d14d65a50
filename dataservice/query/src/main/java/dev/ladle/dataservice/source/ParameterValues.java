package dev.ladle.dataservice.source;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.service.ParameterPushdown;
import dev.ladle.engine.step.RowFilter;
import dev.ladle.engine.variable.Variables;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What a query sets of a service's parameters, by name or through Parameter Pushdown.
 *
 * @param templates parameters that hold a Value Format's own text, and refer to the value through a variable
 * @param marked the variables whose values came from the query
 */
record ParameterValues(Map<String, String> templates, Map<String, String> marked) {
    static final ParameterValues NONE = new ParameterValues(Map.of(), Map.of());

    static ParameterValues of(ScanRequest request, Consumer<Explanation.Optimization> report) {
        Service service = request.service();
        Map<String, String> templates = new HashMap<>();
        Map<String, String> marked = new HashMap<>();
        for (Parameter declared : service.transformation().parameters()) {
            String given = request.parameters().getOrDefault(declared.name(), "");
            if (!given.isEmpty()) {
                marked.put(declared.name(), given);
            }
        }
        ParameterValues values = new ParameterValues(templates, marked);
        for (ParameterPushdown pushdown : service.definition().parameterPushdowns()) {
            report.accept(values.push(pushdown, request));
        }
        return values;
    }

    RunOptions in(RunOptions options) {
        return options.parameters(templates).queryValues(marked);
    }

    private Explanation.Optimization push(ParameterPushdown pushdown, ScanRequest request) {
        Service service = request.service();
        String parameter = pushdown.parameter();
        Variables variables = service.environment(this).variables();
        String before = parameter + " = " + variables.get(parameter).orElse("");
        String title = "Parameter Pushdown of " + pushdown.column();
        Optional<Object> value = onlyValue(request.predicate().whenTrue(), pushdown.column());
        if (value.isEmpty()) {
            String reason = "The query does not require '" + pushdown.column() + "' to equal one value.";
            return new Explanation.Optimization(title, before, before, List.of(), List.of(reason));
        }
        String text = text(value.get(), Conversions.of(variables).zone());
        set(parameter, pushdown.formatted(text));
        String after = parameter + " = " + service.environment(this).expand("${" + parameter + "}");
        return new Explanation.Optimization(title, before, after, List.of(text), List.of());
    }

    private void set(String parameter, List<Variables.Part> parts) {
        if (parts.size() == 1 && parts.getFirst().fromQuery()) {
            marked.put(parameter, parts.getFirst().text());
            return;
        }
        StringBuilder template = new StringBuilder();
        for (Variables.Part part : parts) {
            if (part.fromQuery()) {
                String variable = "Internal.Query." + parameter + "." + template.length();
                marked.put(variable, part.text());
                template.append("${").append(variable).append('}');
            } else {
                template.append(part.text());
            }
        }
        marked.remove(parameter);
        templates.put(parameter, template.toString());
    }

    private static Optional<Object> onlyValue(RowFilter filter, String column) {
        return switch (filter) {
            case RowFilter.All all ->
                all.parts().reversed().stream()
                        .flatMap(part -> onlyValue(part, column).stream())
                        .findFirst();
            case RowFilter.Test(String field, RowFilter.In in)
            when field.equalsIgnoreCase(column) && !in.negated() && in.values().size() == 1 ->
                Optional.of(in.values().getFirst());
            default -> Optional.empty();
        };
    }

    /** In forms that databases and web services read, whatever the field's mask. */
    private static String text(Object value, ZoneId zone) {
        return switch (value) {
            case BigDecimal number -> number.stripTrailingZeros().toPlainString();
            case Double number when Double.isFinite(number) -> text(BigDecimal.valueOf(number), zone);
            case Instant instant -> {
                LocalDateTime local = LocalDateTime.ofInstant(instant, zone);
                yield local.toLocalTime().equals(LocalTime.MIDNIGHT)
                        ? local.toLocalDate().toString()
                        : local.toLocalDate() + " " + DateTimeFormatter.ISO_LOCAL_TIME.format(local);
            }
            default -> value.toString();
        };
    }
}
