package dev.ladle.server.pages;

import static dev.ladle.server.pages.Attribute.ARIA_LABEL;
import static dev.ladle.server.pages.Attribute.CLASS;
import static dev.ladle.server.pages.Attribute.DATA_NEXT;
import static dev.ladle.server.pages.Attribute.DATA_STARTED;
import static dev.ladle.server.pages.Attribute.ID;
import static dev.ladle.server.pages.Attribute.ROLE;
import static dev.ladle.server.pages.Attribute.TABINDEX;
import static dev.ladle.server.pages.Attribute.TYPE;
import static dev.ladle.server.pages.Tag.DIV;
import static dev.ladle.server.pages.Tag.H2;
import static dev.ladle.server.pages.Tag.INPUT;
import static dev.ladle.server.pages.Tag.LABEL;
import static dev.ladle.server.pages.Tag.SECTION;

import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Tone;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.remote.RunDetails;
import dev.ladle.engine.remote.RunState;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.picture.Diagram;
import dev.ladle.picture.Figures;
import dev.ladle.picture.Overlay;
import dev.ladle.picture.Picture;
import dev.ladle.server.account.User;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.run.KeptRun;
import dev.ladle.server.run.LiveRun;
import dev.ladle.server.run.RunSummary;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** One run: its state, its graph, its steps or entries, and its log. */
public final class RunPage {
    private RunPage() {}

    /** The log begins at the line {@code from}, so that the script fetches only what is new. */
    public static void send(Exchange exchange, KeptRun run, long from) throws IOException {
        RunSummary summary = run.summary();
        List<StepMetrics> steps = run.steps();
        RunDetails details = run.details(exchange.user());
        Link overview = Link.to(exchange, Page.Area.RUNS.endpoint);
        Html buttons = RunParts.buttons(exchange, summary, run instanceof LiveRun, Optional.of(overview));
        Duration refresh = Duration.ofSeconds(summary.state().isGoing() ? 1 : 5);
        new Page(
                        Page.Area.RUNS,
                        summary.name() + ": " + summary.state().code(),
                        summary.state().isFinal() ? Duration.ZERO : refresh)
                .send(
                        exchange,
                        200,
                        Parts.live(
                                "run",
                                Parts.heading(
                                        summary.name(), RunParts.state(summary), DIV.of(CLASS.is("actions"), buttons)),
                                facts(summary),
                                Parts.problem(summary.error())),
                        graph(exchange.user(), run, RunMarks.of(summary, steps, details)),
                        Parts.live(
                                "metrics",
                                Html.when(!steps.isEmpty(), Parts.section("Steps", steps(steps))),
                                Html.when(
                                        !details.entries().isEmpty(),
                                        Parts.section("Entries", entries(details.entries())))),
                        Parts.section("Log", log(summary, run.log(from), from)));
    }

    private static Html facts(RunSummary run) {
        return Parts.facts(
                Parts.fact(run.kind().label(), run.source().isEmpty() ? "uploaded" : run.source()),
                Parts.fact("Owner", run.owner(), Html.when(!run.schedule().isEmpty(), Parts.muted(" (scheduled)"))),
                Html.when(
                        run.state() != RunState.WAITING,
                        Parts.fact("Started", RunParts.started(run)),
                        Parts.fact("Time", RunParts.duration(run))),
                Parts.fact("Id", run.id()));
    }

    /** In both themes, since only the browser knows which one it wants. */
    private static Html graph(User user, KeptRun run, Overlay marks) {
        if (!(run instanceof LiveRun live)) {
            return Parts.section("Graph", Parts.empty("The history keeps no graph."));
        }
        try {
            Graph graph = marks.on(Diagram.of(live.document(user)).graph());
            return SECTION.of(
                    CLASS.is("graph"),
                    H2.of("Graph"),
                    LABEL.of(INPUT.of(TYPE.is("checkbox")), "Actual size"),
                    DIV.of(
                            CLASS.is("box"),
                            TABINDEX.is(0),
                            ROLE.is("img"),
                            ARIA_LABEL.is("The graph of the run"),
                            Parts.live(
                                    "graph",
                                    DIV.of(CLASS.is("light"), Html.picture(new Picture(graph, false))),
                                    DIV.of(CLASS.is("dark"), Html.picture(new Picture(graph, true))))));
        } catch (LadleException e) {
            return Parts.section("Graph", Parts.empty(LadleException.describe(e)));
        }
    }

    private static Html steps(List<StepMetrics> steps) {
        return new Table<>(steps)
                .wrapping("Step", StepMetrics::step)
                .count("Copy", StepMetrics::copy)
                .brief("State", step -> Parts.state(RunMarks.tone(step.state()), RunMarks.word(step.state())))
                .count("Read", StepMetrics::read)
                .count("Written", StepMetrics::written)
                .count("Input", StepMetrics::input)
                .count("Output", StepMetrics::output)
                .count("Updated", StepMetrics::updated)
                .count("Rejected", StepMetrics::rejected)
                .count("Errors", StepMetrics::errors)
                .figure("Time", step -> Figures.time(step.elapsed()))
                // A step that took no measurable time has no rate.
                .figure("Rows/s", step -> step.elapsed().isZero() ? "" : Parts.count(Math.round(step.rowsPerSecond())))
                .html();
    }

    private static Html entries(List<RunDetails.EntryStatus> entries) {
        return new Table<>(entries)
                .wrapping("Entry", entry -> entry.entry().name())
                .brief(
                        "State",
                        entry -> entry.success()
                                .map(success -> success
                                        ? Parts.state(Tone.SUCCESS, "Succeeded")
                                        : Parts.state(Tone.DANGER, "Failed"))
                                .orElseGet(() -> Parts.state(Tone.ACCENT, "Running")))
                .count("Errors", RunDetails.EntryStatus::errors)
                .brief("Started", entry -> Parts.time(entry.started()))
                .figure("Time", entry -> Figures.time(entry.elapsed()))
                .html();
    }

    private static Html log(RunSummary run, List<LogTail.Line> lines, long from) {
        long gone = lines.isEmpty() ? 0 : lines.getFirst().number() - from;
        return DIV.of(
                ID.is("log"),
                CLASS.is("box"),
                ROLE.is("log"),
                ARIA_LABEL.is("Log"),
                TABINDEX.is(0),
                DATA_STARTED.is(run.since()),
                DATA_NEXT.is(lines.isEmpty() ? from : lines.getLast().number() + 1),
                Html.when(gone > 0, DIV.of(Parts.muted("Lines that are no longer kept: " + Figures.exact(gone)))),
                lines.stream().map(line -> DIV.of(CLASS.is("danger").when(line.error()), line.text())));
    }
}
