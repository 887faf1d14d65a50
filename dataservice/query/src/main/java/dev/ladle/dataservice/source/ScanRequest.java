package dev.ladle.dataservice.source;

import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogLine;
import java.util.Map;
import java.util.function.Consumer;

/**
 * What a query needs of one service.
 *
 * @param parameters those that the client set; any that the transformation does not declare are ignored
 * @param predicate holds for every row that the query needs
 * @param logSink gets the log of the service transformation, from many threads
 */
public record ScanRequest(
        Service service,
        Map<String, String> parameters,
        Predicate predicate,
        LogLevel logLevel,
        Consumer<LogLine> logSink) {

    public ScanRequest {
        parameters = Map.copyOf(parameters);
    }

    /** With no log. */
    public ScanRequest(Service service, Map<String, String> parameters, Predicate predicate) {
        this(service, parameters, predicate, LogLevel.NOTHING, _ -> {});
    }
}
