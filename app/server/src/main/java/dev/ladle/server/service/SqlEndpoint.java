package dev.ladle.server.service;

import dev.ladle.dataservice.Query;
import dev.ladle.dataservice.source.Explanation;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import dev.ladle.server.ServerContext;
import dev.ladle.server.http.Endpoint;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.http.Refused;
import dev.ladle.server.service.RunningQueries.Running;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Answers a query, or one of the two commands that drivers send in the place of SQL. */
final class SqlEndpoint implements Endpoint.Handler {
    private static final Pattern COMMAND = Pattern.compile("\\s*\\[ ?(errors|stop) ([\\w-]{1,64}) ?]\\s*");
    private static final Duration WAIT_FOR_SLOT = Duration.ofSeconds(30);

    private final ServerContext context;
    private final RunningQueries queries;

    private enum Outcome {
        ANSWERED,
        FAILED,
        STOPPED,
        STALLED
    }

    SqlEndpoint(ServerContext context, RunningQueries queries) {
        this.context = context;
        this.queries = queries;
    }

    @Override
    public void handle(Exchange exchange) throws IOException {
        SqlRequest request = SqlRequest.of(exchange);
        Matcher command = COMMAND.matcher(request.sql());
        if (command.matches()) {
            RunningQueries.Key key =
                    new RunningQueries.Key(exchange.user().name(), Objects.requireNonNull(command.group(2)));
            boolean answer = "stop".equals(command.group(1)) ? queries.stop(key) : queries.isIncomplete(key);
            exchange.reply(200, Layout.ORIGINAL.contentType, Layout.texts(List.of(Boolean.toString(answer))));
        } else if (exchange.flag("Describe")) {
            Schema columns = context.services().engineOf(exchange.user()).describe(request.sql(), request.options());
            Layout.of(exchange).send(exchange, List.of(), columns, List.of());
        } else {
            run(exchange, request, Layout.of(exchange));
        }
    }

    private void run(Exchange exchange, SqlRequest request, Layout layout) throws IOException {
        String id =
                exchange.parameter("QueryId").orElseGet(() -> UUID.randomUUID().toString());
        if (!id.matches("[\\w-]{1,64}")) {
            throw new Refused(400, "A QueryId has up to 64 letters, digits and hyphens.");
        }
        RunningQueries.Key key = new RunningQueries.Key(exchange.user().name(), id);
        Running running = queries.begin(key);
        long started = System.nanoTime();
        Outcome outcome = Outcome.FAILED;
        try {
            exchange.onClientGone(running::stop);
            running.holds(context.slots().take(exchange.user(), WAIT_FOR_SLOT)::close);
            Query query = context.services().engineOf(exchange.user()).execute(request.sql(), request.options());
            running.holds(query::close);
            query.plan().scans().forEach(this::count);
            layout.send(exchange, heading(query, request.sql(), id), query.schema(), counted(query));
            outcome = Outcome.ANSWERED;
        } catch (IOException | UncheckedIOException e) {
            outcome = isStall(e) ? Outcome.STALLED : Outcome.STOPPED;
            throw e;
        } catch (LadleException e) {
            outcome = running.isStopped() ? Outcome.STOPPED : Outcome.FAILED;
            if (outcome == Outcome.FAILED && e instanceof Query.Failure) {
                context.log().error("A query of " + key.user() + " failed. " + e.getMessage());
            }
            if (layout != Layout.COLUMNS || !exchange.isCommitted()) {
                throw e;
            }
            new Frames(exchange.stream(layout.contentType)).fail(e);
        } finally {
            // Before the connection ends, since the original driver then asks how the query went.
            running.stop();
            queries.end(key, outcome == Outcome.ANSWERED);
            count(outcome, Duration.ofNanos(System.nanoTime() - started));
        }
    }

    private static boolean isStall(Throwable failure) {
        return failure instanceof TimeoutException || (failure.getCause() != null && isStall(failure.getCause()));
    }

    /** The original's names of the service and of two runs; none for a query that reads no service. */
    private static List<String> heading(Query query, String sql, String id) {
        if (query.plan().scans().isEmpty()) {
            return List.of();
        }
        String name = query.plan().scans().getFirst().service();
        return List.of(
                name,
                name + " - Service - " + sql.hashCode(),
                id,
                name + " - SQL - " + sql.hashCode(),
                UUID.randomUUID().toString());
    }

    private Source<Batch> counted(Query query) {
        return () -> {
            Batch rows = query.next();
            context.metrics().add("ladle_query_rows_total", "Rows given to queries.", rows == null ? 0 : rows.size());
            return rows;
        };
    }

    private void count(Explanation scan) {
        context.metrics().count("ladle_service_reads_total", "Reads of data services.", "cache", label(scan.cache()));
    }

    private void count(Outcome outcome, Duration time) {
        context.metrics().count("ladle_queries_total", "Queries that have ended.", "outcome", label(outcome));
        context.metrics().add("ladle_query_milliseconds_total", "The time that those queries took.", time.toMillis());
    }

    private static String label(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
