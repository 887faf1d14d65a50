package dev.ladle.dataservice;

import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How to answer a query. Each {@code with} method returns changed options.
 *
 * @param maxRows the most rows to give, after the query's own LIMIT; below 0 for all
 * @param parameters for the service transformations; {@code PARAMETER('name') = 'value'} in the query beats them
 * @param arguments a value for each question mark: a String, Long, Double, BigDecimal, Boolean, Instant, byte[] or null
 * @param serviceLog like {@code generatedLog}, it is called from many threads
 * @param decimalSums whether sums and averages of Numbers are freed of rounding noise, unlike those of Pentaho
 */
public record QueryOptions(
        long maxRows,
        Map<String, String> parameters,
        List<@Nullable Object> arguments,
        LogLevel logLevel,
        Consumer<LogLine> serviceLog,
        Consumer<LogLine> generatedLog,
        boolean decimalSums) {

    public static final QueryOptions DEFAULTS =
            new QueryOptions(-1, Map.of(), List.of(), LogLevel.NOTHING, _ -> {}, _ -> {}, false);

    public QueryOptions withMaxRows(long maxRows) {
        return new QueryOptions(maxRows, parameters, arguments, logLevel, serviceLog, generatedLog, decimalSums);
    }

    public QueryOptions withParameters(Map<String, String> parameters) {
        return new QueryOptions(
                maxRows, Map.copyOf(parameters), arguments, logLevel, serviceLog, generatedLog, decimalSums);
    }

    public QueryOptions withArguments(List<? extends @Nullable Object> arguments) {
        return new QueryOptions(
                maxRows, parameters, new ArrayList<>(arguments), logLevel, serviceLog, generatedLog, decimalSums);
    }

    public QueryOptions withLogging(LogLevel logLevel, Consumer<LogLine> serviceLog, Consumer<LogLine> generatedLog) {
        return new QueryOptions(maxRows, parameters, arguments, logLevel, serviceLog, generatedLog, decimalSums);
    }

    public QueryOptions withDecimalSums() {
        return new QueryOptions(maxRows, parameters, arguments, logLevel, serviceLog, generatedLog, true);
    }
}
