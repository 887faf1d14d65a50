package dev.ladle.designer.run;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.run.Port;
import java.time.Duration;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A live view of the last rows at one port of a running step. */
public final class Sniff {
    private static final int MOST_ROWS = 100;
    /** Drawing the rows costs the run far more than tapping them does. */
    private static final Duration BETWEEN_SAMPLES = Duration.ofSeconds(1);

    private final String step;
    private final Port port;
    private LatestRows latest = new LatestRows(MOST_ROWS);
    private final ObjectProperty<Optional<Sample>> sample = new SimpleObjectProperty<>(Optional.empty());
    private Runnable detach = () -> {};
    private Duration nextSample = Duration.ZERO;
    private boolean isOfEarlierRun;

    /** The rows are the newest first, out of so many seen. */
    public record Sample(Rows rows, long seen) {}

    Sniff(String step, Port port) {
        this.step = step;
        this.port = port;
    }

    public String step() {
        return step;
    }

    public Port port() {
        return port;
    }

    /** Empty until a row has passed. */
    public ObservableValue<Optional<Sample>> sample() {
        return sample;
    }

    /** Its rows stay until the next run first reports, so that a view can keep its cells for the new ones. */
    void startOver() {
        detach();
        detach = () -> {};
        latest = new LatestRows(MOST_ROWS);
        nextSample = Duration.ZERO;
        isOfEarlierRun = true;
    }

    void attach(Steered run) {
        detach = run.tap(step, port, latest);
    }

    void detach() {
        detach.run();
    }

    void refresh(Progress now, Conversions conversions) {
        if (now.result().isEmpty() && now.elapsed().compareTo(nextSample) < 0) {
            return;
        }
        long seen = latest.seen();
        if (seen == 0) {
            sample.set(Optional.empty());
        } else if (isOfEarlierRun || seen != sample.get().map(Sample::seen).orElse(0L)) {
            nextSample = now.elapsed().plus(BETWEEN_SAMPLES);
            sample.set(Optional.of(new Sample(latest.rows(conversions), seen)));
        }
        isOfEarlierRun = false;
    }
}
