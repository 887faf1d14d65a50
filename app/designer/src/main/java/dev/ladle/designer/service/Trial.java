package dev.ladle.designer.service;

import dev.ladle.dataservice.Query;
import dev.ladle.dataservice.QueryEngine;
import dev.ladle.dataservice.QueryOptions;
import dev.ladle.dataservice.QueryPlan;
import dev.ladle.dataservice.expression.SqlFunctions;
import dev.ladle.designer.run.Rows;
import dev.ladle.designer.service.Report.Side;
import dev.ladle.designer.service.Report.State;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.memory.FirstBatches;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.value.Batch;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One execution or preview of a query. It lives off the UI thread, and any thread may stop it. */
final class Trial {
    private static final Duration BETWEEN_REPORTS = Duration.ofMillis(250);
    /** A service's run may go on for another query that shares it. */
    private static final long SECONDS_FOR_RUNS_TO_END = 2;

    private final String sql;
    private final QueryOptions options;
    private final LogTail serviceLog = new LogTail();
    private final LogTail generatedLog = new LogTail();
    private final FirstBatches batches = new FirstBatches(Long.MAX_VALUE, Long.MAX_VALUE);
    private final long startNanos = System.nanoTime();
    private volatile Optional<Query> query = Optional.empty();
    private volatile Optional<QueryPlan> plan = Optional.empty();
    private volatile Optional<Throwable> failure = Optional.empty();
    private volatile Optional<Duration> answeredIn = Optional.empty();
    private volatile boolean stopped;

    Trial(String sql, LogLevel logLevel, long maxRows) {
        this.sql = sql;
        this.options = QueryOptions.DEFAULTS.withMaxRows(maxRows).withLogging(logLevel, serviceLog, generatedLog);
    }

    Report execute(QueryEngine engine, Consumer<Report> listener) throws InterruptedException {
        return watch(() -> read(engine), State.ANSWERED, listener);
    }

    Report preview(QueryEngine engine, Consumer<Report> listener) throws InterruptedException {
        return watch(() -> plan = Optional.of(engine.explain(sql, options)), State.PREVIEWED, listener);
    }

    void stop() {
        stopped = true;
        query.ifPresent(Query::stop);
    }

    /** Stop does not wait for the planning, which may hang on a database that does not answer. */
    private Report watch(Runnable work, State success, Consumer<Report> listener) throws InterruptedException {
        Thread worker = Thread.ofPlatform()
                .daemon()
                .name("query")
                .uncaughtExceptionHandler((_, thrown) -> failure = Optional.of(thrown))
                .start(work);
        while (!worker.join(BETWEEN_REPORTS) && !(stopped && query.isEmpty())) {
            listener.accept(report(State.RUNNING));
        }
        return report(stopped ? State.STOPPED : failure.isPresent() ? State.FAILED : success);
    }

    private void read(QueryEngine engine) {
        Query started = engine.execute(sql, options);
        try (started) {
            plan = Optional.of(started.plan());
            query = Optional.of(started);
            while (!stopped) {
                Batch batch = started.next();
                if (batch == null) {
                    break;
                }
                batches.accept(batch);
            }
        } finally {
            answeredIn = Optional.of(elapsed());
            awaitRuns(started);
        }
    }

    /** Their logs and times are complete only when they have ended. */
    private static void awaitRuns(Query query) {
        CompletableFuture<?>[] ends = Stream.concat(Stream.of(query.generatedRun()), query.serviceRuns().stream())
                .map(run -> run.whenDone().toCompletableFuture())
                .toArray(CompletableFuture<?>[]::new);
        CompletableFuture.allOf(ends)
                .handle((_, _) -> true)
                .completeOnTimeout(false, SECONDS_FOR_RUNS_TO_END, TimeUnit.SECONDS)
                .join();
    }

    private Duration elapsed() {
        return answeredIn.orElseGet(() -> Duration.ofNanos(System.nanoTime() - startNanos));
    }

    private Report report(State state) {
        return new Report(
                state,
                sql,
                elapsed(),
                plan,
                query.map(_ -> Rows.of(batches, SqlFunctions.conversions())),
                side(serviceLog, query.map(Query::serviceRuns).orElse(List.of())),
                side(generatedLog, query.map(Query::generatedRun).stream().toList()),
                failure.filter(_ -> state == State.FAILED));
    }

    private static Side side(LogTail log, List<Run> runs) {
        return new Side(
                log.lines(),
                runs.stream().flatMap(run -> run.metrics().stream()).toList());
    }
}
