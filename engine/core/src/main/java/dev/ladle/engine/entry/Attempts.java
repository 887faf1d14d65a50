package dev.ladle.engine.entry;

import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.time.Duration;
import java.util.Optional;

/** Ladle's own settings of every entry, beside those of its type: {@code Binding.read(Attempts.class, element)}. */
public record Attempts(
        @Setting(tag = Setting.LADLE, label = "Retries and time-out")
        Limits limits) {

    public record Limits(
            @Setting(
                    tag = "retries",
                    label = "Retries",
                    kind = Kind.VARIABLE_TEXT,
                    help = "How often to try again after an error. A test that comes out false is no error.")
            String retries,

            @Setting(
                    tag = "retry_delay",
                    label = "Seconds between tries",
                    kind = Kind.VARIABLE_TEXT,
                    appliesIf = "retries")
            String delay,

            @Setting(
                    tag = "timeout",
                    label = "Time-out in seconds",
                    kind = Kind.VARIABLE_TEXT,
                    help = "A try that takes longer is stopped, and fails.")
            String timeout) {}

    public long retries(Environment environment) {
        return environment.wholeNumber("number of retries", limits.retries(), 0);
    }

    public Duration delay(Environment environment) {
        return Duration.ofSeconds(environment.wholeNumber("time between tries", limits.delay(), 0));
    }

    public Optional<Duration> timeout(Environment environment) {
        return Optional.of(Duration.ofSeconds(environment.wholeNumber("time-out", limits.timeout(), 0)))
                .filter(Duration::isPositive);
    }
}
