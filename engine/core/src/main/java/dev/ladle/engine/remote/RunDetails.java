package dev.ladle.engine.remote;

import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.run.HopRows;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.xml.Element;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a Ladle server adds to a run's status when asked, so that a designer can draw the run as it does a local one.
 *
 * @param times of the step copies, in the order of the status
 * @param entries of a job, in the order in which they began
 */
public record RunDetails(List<HopRows> hops, List<StepMetrics.Times> times, List<EntryStatus> entries) {
    public static final RunDetails NONE = new RunDetails(List.of(), List.of(), List.of());
    /** The request's parameter. */
    public static final String ASKING = "ladleDetails";

    private static final String TAG = "ladle_details_1";

    /**
     * One run of a job entry.
     *
     * @param success empty while it runs
     * @param children the entries of the job that it called last
     */
    public record EntryStatus(
            EntryId entry,
            Instant started,
            Duration elapsed,
            Optional<Boolean> success,
            long errors,
            List<EntryStatus> children) {
        private Element toXml() {
            Tags tags = new Tags()
                    .text("name", entry.name())
                    .number("nr", entry.number())
                    .text("started", started.toString())
                    .number("nanos", elapsed.toNanos())
                    .number("errors", errors);
            success.ifPresent(outcome -> tags.flag("result", outcome));
            return tags.addAll(children.stream().map(EntryStatus::toXml).toList())
                    .in("entry");
        }

        private static List<EntryStatus> allIn(Element parent) {
            return parent.all("entry").stream()
                    .map(xml -> new EntryStatus(
                            new EntryId(xml.text("name"), xml.number("nr", 0)),
                            Instant.parse(xml.text("started")),
                            Duration.ofNanos(Tags.numberIn(xml, "nanos")),
                            xml.find("result").map(result -> result.flag("", false)),
                            Tags.numberIn(xml, "errors"),
                            allIn(xml)))
                    .toList();
        }
    }

    public Element toXml() {
        Tags tags = new Tags();
        hops.forEach(hop -> tags.add(new Tags()
                .text("from", hop.from())
                .text("to", hop.to())
                .number("rows", hop.rows())
                .number("waiting", hop.waiting())
                .in("hop")));
        times.forEach(copy -> tags.add(new Tags()
                .number("opened", copy.opened())
                .number("started", copy.started())
                .number("ended", copy.ended())
                .number("busy", copy.busy())
                .in("times")));
        return tags.addAll(entries.stream().map(EntryStatus::toXml).toList()).in(TAG);
    }

    public static Optional<RunDetails> in(Element status) {
        return status.find(TAG)
                .map(xml -> new RunDetails(
                        xml.all("hop").stream()
                                .map(hop -> new HopRows(
                                        hop.text("from"),
                                        hop.text("to"),
                                        Tags.numberIn(hop, "rows"),
                                        Tags.numberIn(hop, "waiting")))
                                .toList(),
                        xml.all("times").stream()
                                .map(copy -> new StepMetrics.Times(
                                        Tags.numberIn(copy, "opened"),
                                        Tags.numberIn(copy, "started"),
                                        Tags.numberIn(copy, "ended"),
                                        Tags.numberIn(copy, "busy")))
                                .toList(),
                        EntryStatus.allIn(xml)));
    }

    /** The metrics of a status, with the times that Carte's layout has no place for. */
    public List<StepMetrics> timed(List<StepMetrics> steps) {
        return steps.size() != times.size()
                ? steps
                : IntStream.range(0, steps.size())
                        .mapToObj(i -> steps.get(i).withTimes(times.get(i)))
                        .toList();
    }
}
