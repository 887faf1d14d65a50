package dev.ladle.designer.service;

import dev.ladle.dataservice.QueryPlan;
import dev.ladle.designer.run.Rows;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.picture.Figures;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A test of a query at one moment. */
record Report(
        State state,
        String sql,
        Duration elapsed,
        Optional<QueryPlan> plan,
        Optional<Rows> rows,
        Side service,
        Side generated,
        Optional<Throwable> failure) {

    static final Report NONE = of(State.IDLE, "");

    enum State {
        IDLE,
        RUNNING,
        PREVIEWED,
        ANSWERED,
        STOPPED,
        FAILED
    }

    /** Of the service transformations, or of the generated one. */
    record Side(List<LogTail.Line> log, List<StepMetrics> metrics) {
        static final Side NONE = new Side(List.of(), List.of());
    }

    static Report of(State state, String sql) {
        return new Report(
                state, sql, Duration.ZERO, Optional.empty(), Optional.empty(), Side.NONE, Side.NONE, Optional.empty());
    }

    static Report failed(String sql, Throwable failure) {
        return new Report(
                State.FAILED,
                sql,
                Duration.ZERO,
                Optional.empty(),
                Optional.empty(),
                Side.NONE,
                Side.NONE,
                Optional.of(failure));
    }

    String summary() {
        String count = Figures.rows(rows.map(Rows::size).orElse(0));
        String time = Figures.exact(elapsed.toMillis()) + " ms";
        return switch (state) {
            case IDLE -> "Not run yet";
            case RUNNING -> "Running  " + Figures.time(elapsed);
            case PREVIEWED -> "Previewed. No rows were read";
            case ANSWERED -> "Query returned " + count + " in " + time;
            case STOPPED -> "Stopped after " + count + " and " + time;
            case FAILED -> "The query failed";
        };
    }

    /** Why a transformation has no log and no metrics. */
    String whyNoRun() {
        return switch (state) {
            case IDLE, PREVIEWED -> "Press Execute SQL.";
            case RUNNING -> "Starting…";
            case ANSWERED, STOPPED, FAILED ->
                plan.filter(known -> !known.scans().isEmpty()).isPresent()
                        ? "The rows came from the Service Cache, so the service transformation did not run."
                        : "The transformation did not run.";
        };
    }
}
