package dev.ladle.bench.steps;

import dev.ladle.engine.LadleException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/**
 * One step with its settings and rows.
 *
 * @param name the step's type, a slash and a title
 * @param mustRun false for a case that was written for another purpose, and may be meant to fail
 */
public record Case(String name, boolean mustRun, Measurement measurement) {
    @FunctionalInterface
    public interface Measurement {
        /** Works in the empty folder. A {@link LadleException} says why there is no figure. */
        Figure take(Path folder, Duration time) throws IOException;
    }

    public String type() {
        return name.substring(0, name.indexOf('/'));
    }
}
