package dev.ladle.server.service;

import dev.ladle.dataservice.QueryOptions;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.http.Refused;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a client asks of the {@code sql} endpoint. The original driver may send the SQL and MaxRows as headers. */
record SqlRequest(String sql, QueryOptions options) {
    private static final String PARAMETER = "PARAMETER_";
    private static final String ARGUMENT = "Argument";

    static SqlRequest of(Exchange exchange) {
        String sql = given(exchange, "SQL")
                .or(() -> exchange.parameter("sql"))
                .filter(text -> !text.isBlank())
                .orElseThrow(() -> new Refused(400, "SQL not specified"));
        Map<String, String> all = exchange.parameters();
        Map<String, String> parameters = new HashMap<>();
        all.forEach((name, value) -> {
            if (name.startsWith(PARAMETER)) {
                parameters.put(name.substring(PARAMETER.length()), value);
            }
        });
        List<@Nullable Object> arguments = new ArrayList<>();
        String next;
        while ((next = all.get(ARGUMENT + (arguments.size() + 1))) != null) {
            arguments.add(argument(arguments.size() + 1, next));
        }
        return new SqlRequest(
                sql,
                QueryOptions.DEFAULTS
                        .withMaxRows(maxRows(given(exchange, "MaxRows").orElse("0")))
                        .withParameters(parameters)
                        .withArguments(arguments));
    }

    private static Optional<String> given(Exchange exchange, String name) {
        return exchange.parameter(name).or(() -> exchange.header(name));
    }

    private static long maxRows(String text) {
        if (!text.matches("-?\\d{1,18}")) {
            throw new Refused(400, "MaxRows is " + RowErrors.quote(text) + ", which is not a whole number.");
        }
        long rows = Long.parseLong(text);
        return rows > 0 ? rows : -1;
    }

    private static @Nullable Object argument(int number, String typed) {
        int colon = typed.indexOf(':');
        String text = typed.substring(colon + 1);
        try {
            return switch (typed.substring(0, colon + 1)) {
                case "null:" -> null;
                case "text:" -> text;
                case "integer:" -> Long.valueOf(text);
                case "number:" -> Double.valueOf(text);
                case "decimal:" -> new BigDecimal(text);
                case "boolean:" ->
                    switch (text) {
                        case "true", "false" -> Boolean.valueOf(text);
                        default -> throw new IllegalArgumentException();
                    };
                case "timestamp:" -> Instant.parse(text);
                case "binary:" -> Base64.getDecoder().decode(text);
                default -> throw new IllegalArgumentException();
            };
        } catch (IllegalArgumentException | DateTimeException _) {
            throw new Refused(
                    400,
                    ARGUMENT + number + " is " + RowErrors.quote(typed)
                            + ". Write a type and a value, such as text:South, integer:12 or timestamp:2024-02-29T13:05:00Z.");
        }
    }
}
