package dev.ladle.engine.remote;

import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.xml.Element;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Carte's {@code <stepstatus>}, which has all of a step copy's metrics but the times other than the elapsed one. */
final class StepStatusXml {
    static final String TAG = "stepstatus";

    private static final double NANOS_PER_SECOND = 1e9;
    private static final Pattern BUFFERS = Pattern.compile("\\s*(\\d{1,18})/(\\d{1,18})\\s*");

    private StepStatusXml() {}

    static Element write(StepMetrics copy) {
        StepMetrics.State state = copy.state();
        long nanos = state == StepMetrics.State.STARTING ? 0 : copy.elapsed().toNanos();
        boolean going = state == StepMetrics.State.RUNNING || state == StepMetrics.State.PAUSED;
        return new Tags()
                .text("stepname", copy.step())
                .number("copy", copy.copy())
                .number("linesRead", copy.read())
                .number("linesWritten", copy.written())
                .number("linesInput", copy.input())
                .number("linesOutput", copy.output())
                .number("linesUpdated", copy.updated())
                .number("linesRejected", copy.rejected())
                .number("errors", copy.errors())
                .text("statusDescription", describe(state))
                .text("seconds", String.format(Locale.ROOT, "%.1f", nanos / NANOS_PER_SECOND))
                .text("speed", nanos <= 0 ? "-" : String.format(Locale.ROOT, " %,.0f", copy.rowsPerSecond()))
                .text("priority", going ? "   " + copy.waitingIn() + "/" + copy.waitingOut() : "-")
                .flag("stopped", state == StepMetrics.State.STOPPED || state == StepMetrics.State.FAILED)
                .flag("paused", state == StepMetrics.State.PAUSED)
                .in(TAG);
    }

    static StepMetrics read(Element xml) {
        Matcher buffers = BUFFERS.matcher(xml.text("priority"));
        boolean going = buffers.matches();
        String seconds = xml.text("seconds").strip();
        long nanos = seconds.matches("\\d+(\\.\\d+)?(E\\d+)?")
                ? Math.round(Double.parseDouble(seconds) * NANOS_PER_SECOND)
                : 0;
        return new StepMetrics(
                xml.text("stepname"),
                xml.number("copy", 0),
                state(xml, going),
                Tags.numberIn(xml, "linesInput"),
                Tags.numberIn(xml, "linesOutput"),
                Tags.numberIn(xml, "linesRead"),
                Tags.numberIn(xml, "linesWritten"),
                Tags.numberIn(xml, "linesUpdated"),
                Tags.numberIn(xml, "linesRejected"),
                going ? Long.parseLong(Objects.requireNonNull(buffers.group(1))) : 0,
                going ? Long.parseLong(Objects.requireNonNull(buffers.group(2))) : 0,
                new StepMetrics.Times(0, 0, nanos, 0));
    }

    private static String describe(StepMetrics.State state) {
        return switch (state) {
            case STARTING -> "Initializing";
            case RUNNING -> "Running";
            case PAUSED -> "Paused";
            case FINISHED -> "Finished";
            case STOPPED, FAILED -> "Stopped";
        };
    }

    /** Kettle translates the description, so the flags come first. */
    private static StepMetrics.State state(Element xml, boolean going) {
        if (Tags.numberIn(xml, "errors") > 0) {
            return StepMetrics.State.FAILED;
        }
        if (xml.flag("stopped", false)) {
            return StepMetrics.State.STOPPED;
        }
        if (going) {
            return xml.flag("paused", false) ? StepMetrics.State.PAUSED : StepMetrics.State.RUNNING;
        }
        return Set.of("Empty", "Initializing", "Idle").contains(xml.text("statusDescription"))
                ? StepMetrics.State.STARTING
                : StepMetrics.State.FINISHED;
    }
}
