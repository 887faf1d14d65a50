package dev.ladle.designer.service;

import dev.ladle.dataservice.QueryEngine;
import dev.ladle.dataservice.QueryOptions;
import dev.ladle.dataservice.parse.SqlError;
import dev.ladle.designer.workspace.Background;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.LogLevel;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** What the Test Data Service window shows and does. */
final class TrialModel {
    static final List<Integer> ROW_LIMITS = List.of(100, 500, 1000);

    final String service;
    final StringProperty sql;
    final ObjectProperty<LogLevel> logLevel = new SimpleObjectProperty<>(LogLevel.DETAILED);
    final ObjectProperty<Integer> maxRows = new SimpleObjectProperty<>(ROW_LIMITS.getFirst());

    private final Supplier<Transformation> transformation;
    private final Engines engines;
    private final Background background;
    private final ObjectProperty<Report> report = new SimpleObjectProperty<>(Report.NONE);
    private final ObjectProperty<Optional<SqlError>> mistake = new SimpleObjectProperty<>(Optional.empty());
    private Vocabulary vocabulary = Vocabulary.NONE;
    private Optional<Trial> running = Optional.empty();
    /** Learning a service's columns may reach a database or a web service, so typing alone does not begin it. */
    private boolean mayAskSources;

    private boolean checking;

    private interface Work {
        Report on(Trial trial, QueryEngine engine, Consumer<Report> listener) throws InterruptedException;
    }

    TrialModel(String service, Supplier<Transformation> transformation, Engines engines, Background background) {
        this.service = service;
        this.transformation = transformation;
        this.engines = engines;
        this.background = background;
        sql = new SimpleStringProperty("SELECT * FROM " + Vocabulary.quoted(service));
        sql.subscribe(() -> mistake.set(Optional.empty()));
        warmUp();
    }

    ObservableValue<Report> report() {
        return report;
    }

    /** The fault in the query as it now reads. */
    ObservableValue<Optional<SqlError>> mistake() {
        return mistake;
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    void execute() {
        start(Trial::execute);
    }

    void preview() {
        start(Trial::preview);
    }

    void stop() {
        running.ifPresent(Trial::stop);
    }

    /** Finds out the columns of the services. A service that cannot tell them is left to Execute SQL to explain. */
    void learnNames(Runnable then) {
        mayAskSources = true;
        Transformation flow = transformation.get();
        background.call(
                () -> Vocabulary.withColumns(engines.of(flow)),
                learnt -> {
                    vocabulary = learnt;
                    then.run();
                },
                _ -> then.run());
    }

    /** Looks for a mistake without running the query. One check at a time. */
    void check() {
        String text = sql.get();
        if (mayAskSources && !checking && !text.isBlank()) {
            checking = true;
            Transformation flow = transformation.get();
            background.call(
                    () -> engines.of(flow).describe(text, QueryOptions.DEFAULTS),
                    _ -> checked(text, Optional.empty()),
                    failure -> checked(text, Optional.of(failure)));
        }
    }

    private void checked(String text, Optional<Throwable> failure) {
        checking = false;
        if (!mark(text, failure)) {
            check();
        }
    }

    /** False if the query has been edited since. */
    private boolean mark(String text, Optional<Throwable> failure) {
        boolean current = text.equals(sql.get());
        if (current) {
            mistake.set(failure.filter(SqlError.class::isInstance).map(SqlError.class::cast));
        }
        return current;
    }

    /** Loads the planner while the user writes, so that the first query's time is the query's own. */
    private void warmUp() {
        Transformation flow = transformation.get();
        background.call(
                () -> {
                    QueryEngine engine = engines.of(flow);
                    Vocabulary words = Vocabulary.of(engine);
                    background.onUi(() -> vocabulary = mayAskSources ? vocabulary : words);
                    return engine.describe("SELECT 1", QueryOptions.DEFAULTS);
                },
                _ -> {},
                failure -> report.set(running.isEmpty() ? Report.failed("", failure) : report.get()));
    }

    private void start(Work work) {
        if (running.isPresent()) {
            return;
        }
        String text = sql.get();
        Transformation flow = transformation.get();
        Trial trial = new Trial(text, logLevel.get(), maxRows.get());
        running = Optional.of(trial);
        report.set(Report.of(Report.State.RUNNING, text));
        background.call(
                () -> work.on(trial, engines.of(flow), now -> background.onUi(() -> report.set(now))),
                this::end,
                failure -> end(Report.failed(text, failure)));
    }

    private void end(Report last) {
        running = Optional.empty();
        report.set(last);
        mark(last.sql(), last.failure());
        if (last.plan().isPresent() || mistake.get().isPresent()) {
            learnNames(() -> {});
        }
    }
}
