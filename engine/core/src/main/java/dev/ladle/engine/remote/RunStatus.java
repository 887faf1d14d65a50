package dev.ladle.engine.remote;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.xml.Element;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * Carte's {@code <transstatus>} or {@code <jobstatus>}.
 *
 * @param error why it failed; Kettle leaves it empty
 * @param steps none for a job
 */
public record RunStatus(
        FlowKind kind,
        String name,
        String id,
        RunState state,
        String error,
        Optional<Instant> started,
        List<StepMetrics> steps,
        LogPart log,
        Optional<RemoteResult> result) {
    private static final String STEPS = "stepstatuslist";

    public Element toXml() {
        Tags tags = new Tags()
                .text(kind.brief() + "name", name)
                .text("id", id)
                .text("status_desc", state.code())
                .text("error_desc", error)
                .date("log_date", started);
        if (kind == FlowKind.JOB) {
            tags.text("logging_string", log.loggingString());
        } else {
            tags.flag("paused", state == RunState.PAUSED)
                    .add(Element.of(
                            STEPS, steps.stream().map(StepStatusXml::write).toList()));
        }
        tags.number("first_log_line_nr", log.from()).number("last_log_line_nr", log.next());
        result.map(RemoteResult::toXml).ifPresent(tags::add);
        if (kind == FlowKind.TRANSFORMATION) {
            tags.text("logging_string", log.loggingString());
        }
        return tags.in(kind.brief() + "status");
    }

    public static RunStatus read(Element xml) {
        FlowKind kind = xml.isNamed("jobstatus") ? FlowKind.JOB : FlowKind.TRANSFORMATION;
        if (!xml.isNamed(kind.brief() + "status")) {
            throw new LadleException("A <" + xml.name() + "> is not the status of a run.");
        }
        return new RunStatus(
                kind,
                xml.text(kind.brief() + "name"),
                xml.text("id"),
                Tags.choiceIn(xml, "status_desc", RunState.values()),
                xml.text("error_desc"),
                Tags.dateIn(xml, "log_date"),
                xml.all(STEPS + "/" + StepStatusXml.TAG).stream()
                        .map(StepStatusXml::read)
                        .toList(),
                LogPart.read(xml),
                xml.find(RemoteResult.TAG).map(RemoteResult::read));
    }
}
