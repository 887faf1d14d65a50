package dev.ladle.plugins.spark;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.cluster.Stage;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.StageRun;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.RowFailure;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.xml.Element;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;

/** Runs a stage's chains, and brings their counters, logs, result files and errors back to its steps as each task ends. */
final class Passes {
    private final StageRun run;
    private final Jobs jobs;
    private final StepContext context;
    private final List<Element> connections;
    private final TaskSetup setup;

    Passes(StageRun run, Jobs jobs) {
        this.run = run;
        this.jobs = jobs;
        context = run.context(run.stage().step());
        List<String> steps = run.stage().members().stream().map(Stage::step).toList();
        connections = steps.stream()
                .flatMap(step -> References.named(run.settings(step), Kind.CONNECTION).stream())
                .flatMap(name -> Connections.of(context).element(name).stream())
                .distinct()
                .toList();
        List<Element> used = new ArrayList<>(connections);
        steps.forEach(
                step -> used.add(context.transformation().requireStep(step).element()));
        setup = new TaskSetup(context, used);
    }

    TaskSetup setup() {
        return setup;
    }

    /**
     * Runs all tasks of a chain and keeps their rows.
     *
     * @param reader the step after the last, if only the rows along that hop are wanted
     * @param estimate the fields of the result, should it have no rows
     */
    Stored store(Chain chain, Optional<String> reader, Supplier<Schema> estimate) {
        JavaRDD<Serializable> items = jobs.keep(itemsOf(chain, reader));
        List<Report> reports = new ArrayList<>();
        for (Supplier<Report> task : jobs.start(items, Passes::reportIn)) {
            Report report = task.get();
            tell(chain, report);
            Report.Fault fault = report.fault();
            if (fault != null) {
                jobs.dropRunning();
                String step = chain.steps.contains(fault.step()) ? fault.step() : context.name();
                throw run.fail(step, asInOneStream(chain, fault, reports));
            }
            reports.add(report);
        }
        List<Long> rows = reports.stream().map(Report::rows).toList();
        return new Stored(
                items.mapPartitionsWithIndex((partition, all) -> piecesIn(all, rows.get(partition)), true),
                rows,
                reports.stream().mapToLong(Report::bytes).sum(),
                reports.stream()
                        .flatMap(report -> Stream.ofNullable(report.fields()))
                        .findFirst()
                        .orElseGet(estimate));
    }

    private JavaRDD<Serializable> itemsOf(Chain chain, Optional<String> reader) {
        Transformation excerpt = chain.asExcerpt(context.transformation(), connections);
        return chain.input.mapPartitionsWithIndex(new Pass(setup, excerpt, reader.orElse(chain.end()), chain), true);
    }

    private void tell(Chain chain, Report report) {
        for (String step : chain.steps) {
            Report.Counts counts = report.countsOf(step);
            run.count(step, counts.input(), counts.updated(), counts.written(), counts.busyNanos());
        }
        report.files().forEach(context::addResultFile);
        report.log().forEach(said -> run.context(said.step()).log().write(said.level(), said.text()));
    }

    /** Names the row as a local run does. A shuffle has lost the numbers, so its step is run once more, undivided. */
    private LadleException asInOneStream(Chain chain, Report.Fault fault, List<Report> earlier) {
        Optional<Chain> undivided = chain.undivided(fault.step());
        if (undivided.isPresent()) {
            Report whole = jobs.start(itemsOf(undivided.get(), Optional.empty()), Passes::reportIn)
                    .getFirst()
                    .get();
            return Objects.requireNonNullElse(whole.fault(), fault).failure();
        }
        long before = chain.before(fault.step())
                .map(source -> earlier.stream()
                        .mapToLong(report -> report.countsOf(source).written())
                        .sum())
                .orElse(0L);
        return fault.failure() instanceof RowFailure row ? row.after(before) : fault.failure();
    }

    private static Report reportIn(Iterator<Serializable> items) {
        return (Report) items.next();
    }

    /** A partition that was lost has been made anew by now, and must not have come out otherwise. */
    private static Iterator<Piece> piecesIn(Iterator<Serializable> items, long rows) {
        Report report = reportIn(items);
        Report.Fault fault = report.fault();
        if (fault != null || report.rows() != rows) {
            throw new LadleException("A task was repeated, and "
                    + (fault == null
                            ? "gave " + report.rows() + " rows where it had given " + rows + "."
                            : "failed in the step '" + fault.step() + "'."));
        }
        Source<Piece> pieces = () -> items.hasNext() ? (Piece) items.next() : null;
        return pieces.iterator();
    }
}
