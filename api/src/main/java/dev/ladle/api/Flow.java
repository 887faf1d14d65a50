package dev.ladle.api;

import dev.ladle.dataservice.Query;
import dev.ladle.dataservice.QueryEngine;
import dev.ladle.dataservice.QueryOptions;
import dev.ladle.dataservice.source.Catalog;
import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.RunVariables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * A transformation or a job, and how to run it. It is immutable: each method that sets something returns a new flow, and
 * any number of threads may run one at once. Mistakes and failures are {@link LadleException}s, worded for the user.
 */
public final class Flow {
    private final Document document;
    private final @Nullable Plan plan;
    private final RunOptions options;
    private final boolean fed;
    private @Nullable QueryEngine queries;

    private Flow(Document document, @Nullable Plan plan, RunOptions options, boolean fed) {
        this.document = document;
        this.plan = plan;
        this.options = options;
        this.fed = fed;
    }

    /** Reads a {@code .ktr} or {@code .kjb} file. */
    public static Flow load(Path file) {
        return of(KettleFiles.read(file));
    }

    /** From the text of such a file. */
    public static Flow parse(String xml) {
        return of(KettleFiles.parse(xml));
    }

    public static FlowBuilder newTransformation(String name) {
        return FlowBuilder.transformation(name);
    }

    /** It begins with an entry named START. */
    public static FlowBuilder newJob(String name) {
        return FlowBuilder.job(name);
    }

    static Flow of(Document document) {
        return new Flow(
                document,
                document instanceof Transformation transformation ? Plan.of(transformation) : null,
                RunOptions.defaults().variables(Homes.variables()).logging(LogLevel.ERROR, _ -> {}),
                false);
    }

    public String name() {
        return document.name();
    }

    /** Writes the file that the designer opens. Nothing that was set for running is in it. */
    public void save(Path file) {
        KettleFiles.save(document, file);
    }

    /** Sets a parameter that the flow declares. */
    public Flow parameter(String name, String value) {
        List<String> undeclared = Parameter.undeclared(document, Set.of(name));
        if (!undeclared.isEmpty()) {
            throw new LadleException(undeclared.getFirst());
        }
        Map<String, String> all = new HashMap<>(options.parameters());
        all.put(name, value);
        return with(options.parameters(all));
    }

    /** Sets a variable for this flow's runs alone, above kettle.properties and the system properties. */
    public Flow variable(String name, String value) {
        return with(options.variables(options.variables().with(name, value)));
    }

    /** Has the basic log go to the sink, which is called from many threads. Otherwise nothing is logged. */
    public Flow log(Consumer<String> sink) {
        return log(LogLevel.BASIC, sink);
    }

    public Flow log(LogLevel level, Consumer<String> sink) {
        return with(options.logging(level, line -> sink.accept(line.format())));
    }

    /**
     * Puts rows in the place of a step; it and the steps that only feed it do not run.
     *
     * @param rows records of one class, or maps by the names of the step's fields. They are read while the flow runs,
     *     on another thread, and once for each run
     */
    public Flow feed(String step, Iterable<?> rows) {
        String name = running(step);
        Schema declared = Fields.of(
                        plan().transformation(), RunVariables.of(document, options.variables(), options.parameters()))
                .output(name);
        return new Flow(document, plan, options.replacing(name, new Feed(declared, rows)), true);
    }

    /** Hands the flow result rows, as an earlier job entry would: for Get rows from result, or a job's first entry. */
    public Flow feed(Iterable<? extends Record> rows) {
        Result handed = Result.EMPTY.withRows(new Feed(Schema.EMPTY, rows).asResultRows());
        return new Flow(document, plan, options.caller(options.caller().handing(handed)), true);
    }

    /** Gives each row that a step puts out to the taker, one at a time. While the taker works, the step waits. */
    public Flow take(String step, Consumer<Row> taker) {
        return with(options.tapping(
                running(step), Port.OUTPUT, rows -> Row.allOf(rows).forEachOrdered(taker)));
    }

    /** Returns at once. */
    public FlowRun start() {
        return document instanceof Job job ? FlowRun.of(job, options) : FlowRun.of(plan(), options);
    }

    /** Runs to the end, and throws {@link FlowFailure} if it fails. */
    public FlowRun.Outcome run() {
        return start().await();
    }

    /** Runs a step and those that feed it, and collects its rows in memory. */
    public List<Row> rows(String step) {
        List<Row> rows = new ArrayList<>();
        var _ = with(options.upTo(running(step))).take(step, rows::add).run();
        return rows;
    }

    /**
     * Asks the transformation's data services. The rows come as they are read; close the stream to end the query
     * early. The services' cache belongs to this object.
     *
     * @param arguments a value for each question mark
     */
    public Stream<Row> query(String sql, @Nullable Object... arguments) {
        if (fed) {
            throw new LadleException("A data service reads its own rows, so a flow that is fed cannot be queried.");
        }
        List<@Nullable Object> values = new ArrayList<>();
        for (Object argument : arguments) {
            values.add(JavaValues.toEngine(argument));
        }
        Query query = queries()
                .execute(
                        sql,
                        QueryOptions.DEFAULTS
                                .withParameters(options.parameters())
                                .withArguments(values)
                                .withLogging(options.logLevel(), options.logSink(), options.logSink()));
        return StreamSupport.stream(query.spliterator(), false)
                .flatMap(Row::allOf)
                .onClose(query::close);
    }

    private synchronized QueryEngine queries() {
        if (queries == null) {
            queries = new QueryEngine(Catalog.of(
                    plan().transformation(),
                    options.variables().vouchingFor(options.parameters().values())));
        }
        return queries;
    }

    private String running(String step) {
        Transformation transformation = plan().transformation();
        if (!transformation.runs(transformation.requireStep(step))) {
            throw new LadleException("The step '" + step + "' does not run, since no enabled hop touches it.");
        }
        return transformation.spelling(step);
    }

    private Plan plan() {
        if (plan == null) {
            throw new LadleException("'" + name() + "' is a job, which has no steps and no data services.");
        }
        return plan;
    }

    private Flow with(RunOptions changed) {
        return new Flow(document, plan, changed, fed);
    }
}
