package dev.ladle.designer.run;

import dev.ladle.engine.document.TransformationSettings;
import dev.ladle.engine.run.StepMetrics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The metrics of a run over time. */
public final class Performance {
    private static final int MOST_SAMPLES = 240;

    private final List<Sample> samples = new ArrayList<>(List.of(new Sample(Duration.ZERO, List.of())));
    private final int most;
    private final boolean keepsWholeRun;
    private Duration gap;

    private record Sample(Duration time, List<StepMetrics> metrics) {
        long total(String step, Measure measure) {
            return metrics.stream()
                    .filter(copy -> copy.step().equals(step))
                    .mapToLong(measure::of)
                    .sum();
        }
    }

    public record Point(double seconds, double value) {}

    public enum Measure {
        PROCESSED("Rows per second"),
        READ("Read per second"),
        WRITTEN("Written per second"),
        INPUT("Input per second"),
        OUTPUT("Output per second"),
        UPDATED("Updated per second"),
        REJECTED("Rejected per second"),
        WAITING_IN("Rows waiting before the step"),
        WAITING_OUT("Rows waiting after the step");

        private final String label;

        Measure(String label) {
            this.label = label;
        }

        @Override
        public String toString() {
            return label;
        }

        long of(StepMetrics step) {
            return switch (this) {
                case PROCESSED -> step.processed();
                case READ -> step.read();
                case WRITTEN -> step.written();
                case INPUT -> step.input();
                case OUTPUT -> step.output();
                case UPDATED -> step.updated();
                case REJECTED -> step.rejected();
                case WAITING_IN -> step.waitingIn();
                case WAITING_OUT -> step.waitingOut();
            };
        }
    }

    /** With Monitoring on, the last samples at its pace. Otherwise the whole run, ever more thinly. */
    Performance(TransformationSettings.Monitoring monitoring) {
        keepsWholeRun = !monitoring.enabled() || monitoring.mostSamples() <= 0;
        most = keepsWholeRun ? MOST_SAMPLES : monitoring.mostSamples() + 1;
        gap = Duration.ofMillis(monitoring.enabled() ? monitoring.milliseconds() : 0);
    }

    /** Summed over the step's copies. */
    public List<Point> points(String step, Measure measure) {
        List<Point> points = new ArrayList<>();
        for (int index = 1; index < samples.size(); index++) {
            Sample before = samples.get(index - 1);
            Sample now = samples.get(index);
            double value = now.total(step, measure);
            if (measure != Measure.WAITING_IN && measure != Measure.WAITING_OUT) {
                value = (value - before.total(step, measure))
                        * 1e9
                        / Math.max(1, now.time().minus(before.time()).toNanos());
            }
            points.add(new Point(now.time().toMillis() / 1000.0, value));
        }
        return points;
    }

    void add(Progress progress) {
        if (progress.result().isEmpty()
                && progress.elapsed().minus(samples.getLast().time()).compareTo(gap) < 0) {
            return;
        }
        samples.add(new Sample(progress.elapsed(), progress.metrics()));
        if (samples.size() > most && !keepsWholeRun) {
            samples.removeFirst();
        } else if (samples.size() > most) {
            for (int index = samples.size() - 2; index > 0; index -= 2) {
                samples.remove(index);
            }
            gap = progress.elapsed().dividedBy(samples.size());
        }
    }
}
