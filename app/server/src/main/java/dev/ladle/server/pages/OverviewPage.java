package dev.ladle.server.pages;

import static dev.ladle.server.pages.Attribute.ARIA_LABEL;
import static dev.ladle.server.pages.Attribute.MAX;
import static dev.ladle.server.pages.Attribute.NAME;
import static dev.ladle.server.pages.Attribute.PLACEHOLDER;
import static dev.ladle.server.pages.Attribute.ROLE;
import static dev.ladle.server.pages.Attribute.TYPE;
import static dev.ladle.server.pages.Attribute.VALUE;
import static dev.ladle.server.pages.Tag.A;
import static dev.ladle.server.pages.Tag.BUTTON;
import static dev.ladle.server.pages.Tag.FORM;
import static dev.ladle.server.pages.Tag.INPUT;
import static dev.ladle.server.pages.Tag.METER;
import static dev.ladle.server.pages.Tag.P;
import static dev.ladle.server.pages.Tag.SELECT;

import dev.ladle.engine.Version;
import dev.ladle.picture.Figures;
import dev.ladle.server.Limits;
import dev.ladle.server.ServerContext;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.run.Outcome;
import dev.ladle.server.run.RunSummary;
import dev.ladle.server.run.Runs;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The runs that a user knows, and how the server is doing. */
public record OverviewPage(ServerContext context, Runs runs) {
    private static final int FIRST_ENDED = 100;
    private static final int MOST_ENDED = 1000;

    public void send(Exchange exchange) throws IOException {
        String words = exchange.parameter("find").orElse("").strip();
        String outcome = exchange.parameter("outcome").orElse("");
        int shown = exchange.flag("more") ? MOST_ENDED : FIRST_ENDED;
        boolean filtered = !words.isEmpty() || !outcome.isEmpty();
        Map<Boolean, List<RunSummary>> byEnd =
                runs
                        .list(
                                exchange.user(),
                                filtered ? context.settings().limits().keptRuns() : shown + 1)
                        .stream()
                        .filter(run -> mentions(run, words))
                        .collect(Collectors.partitioningBy(run -> run.state().isFinal()));
        List<RunSummary> ended = byEnd.getOrDefault(true, List.of()).stream()
                .filter(run -> outcome.isEmpty() || run.outcome().code().equals(outcome))
                .toList();
        Link self = Link.to(exchange, Page.Area.RUNS.endpoint);
        Html more = P.of(
                Parts.muted("These are the latest " + Figures.exact(shown) + ". "),
                shown == MOST_ENDED
                        ? Parts.muted("The filter finds older ones.")
                        : A.of(
                                Attribute.href(self.with("find", words)
                                        .with("outcome", outcome)
                                        .with("more", "Y")),
                                "Show more"));
        new Page(Page.Area.RUNS, "Runs", Duration.ofSeconds(2))
                .send(
                        exchange,
                        200,
                        Parts.heading("Runs", filter(self, words, outcome)),
                        Parts.live("server", server()),
                        Parts.live(
                                "runs",
                                Parts.section(
                                        "Running and waiting",
                                        table(exchange, byEnd.getOrDefault(false, List.of()))
                                                .orElse(
                                                        words.isEmpty()
                                                                ? "Nothing is running."
                                                                : "None matches the filter.")),
                                Parts.section(
                                        "Ended",
                                        table(
                                                        exchange,
                                                        ended.stream()
                                                                .limit(shown)
                                                                .toList())
                                                .orElse(
                                                        filtered
                                                                ? "None matches the filter."
                                                                : "No run has ended yet."),
                                        Html.when(ended.size() > shown, more))));
    }

    private static boolean mentions(RunSummary run, String words) {
        return String.join("\n", run.name(), run.source(), run.owner(), run.id())
                .toLowerCase(Locale.ROOT)
                .contains(words.toLowerCase(Locale.ROOT));
    }

    private static Html filter(Link self, String words, String chosen) {
        return FORM.of(
                Attribute.action(self),
                ROLE.is("search"),
                INPUT.of(
                        TYPE.is("search"),
                        NAME.is("find"),
                        VALUE.is(words),
                        ARIA_LABEL.is("Find runs"),
                        PLACEHOLDER.is("Name, path, owner or id")),
                SELECT.of(
                        NAME.is("outcome"),
                        ARIA_LABEL.is("Outcome of ended runs"),
                        Parts.option("", "Any outcome", chosen),
                        Stream.of(Outcome.values())
                                .filter(outcome -> outcome != Outcome.NONE_YET)
                                .map(outcome -> Parts.option(outcome.code(), outcome.label(), chosen))),
                BUTTON.of("Filter"));
    }

    private Table<RunSummary> table(Exchange exchange, List<RunSummary> listed) {
        return new Table<>(listed)
                .identified(run -> "run-" + run.id())
                .wrapping(
                        "Name",
                        run -> Html.of(
                                A.of(
                                        Attribute.href(Link.to(exchange, run)),
                                        run.name().isBlank() ? "(no name)" : run.name()),
                                " ",
                                Parts.muted(run.source().isEmpty() ? "uploaded" : run.source()),
                                Parts.detail(run.error())))
                .brief("Kind", run -> run.kind().label())
                .brief("State", RunParts::state)
                .brief(
                        "Owner",
                        run -> Html.of(run.owner(), Html.when(!run.schedule().isEmpty(), Parts.muted(" (scheduled)"))))
                .brief("Started", RunParts::started)
                .figure("Time", RunParts::duration)
                .actions(run -> RunParts.buttons(exchange, run, runs.isInMemory(run.id()), Optional.empty()));
    }

    private Html server() {
        Runtime runtime = Runtime.getRuntime();
        Limits limits = context.settings().limits();
        Instant started =
                Instant.ofEpochMilli(ManagementFactory.getRuntimeMXBean().getStartTime());
        return Parts.facts(
                Parts.fact("Repository", context.settings().repository().name()),
                share("Runs and queries", context.slots().used(), limits.concurrentRuns(), ""),
                share("Memory", (runtime.totalMemory() - runtime.freeMemory()) >> 20, runtime.maxMemory() >> 20, " MB"),
                Parts.fact("History", Figures.exact(limits.keptRuns()), " runs"),
                Parts.fact("Log of a run", Figures.exact(limits.keptLogLines()), " lines"),
                Parts.fact("Largest request", Figures.exact(limits.requestBytes() >> 20), " MB"),
                Parts.fact("Up since", Parts.time(started), " ", Parts.muted(ZoneId.systemDefault())),
                Parts.fact("Version", Version.NUMBER));
    }

    private static Html share(String name, long used, long limit, String unit) {
        return Parts.fact(
                name,
                Figures.exact(used) + " of " + Figures.exact(limit) + unit,
                METER.of(VALUE.is(used), MAX.is(limit), ARIA_LABEL.is(name)));
    }
}
