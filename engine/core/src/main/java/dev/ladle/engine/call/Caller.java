package dev.ladle.engine.call;

import dev.ladle.engine.LadleException;
import java.util.List;
import java.util.Optional;

/**
 * What a run knows of whatever started it.
 *
 * @param previous the result rows and files that it is handed
 * @param arguments Kettle's positional arguments
 * @param job the variables of the nearest job above it
 * @param flows where it finds the transformations and jobs that it calls
 * @param depth how many runs are above it
 */
public record Caller(Result previous, List<String> arguments, Optional<JobVariables> job, Flows flows, int depth) {
    private static final int DEEPEST = 100;

    public static Caller user(Flows flows, List<String> arguments) {
        return new Caller(Result.EMPTY, arguments, Optional.empty(), flows, 0);
    }

    /** The caller of a run that this caller's run starts. */
    public Caller calling(Result handed, List<String> arguments) {
        if (depth == DEEPEST) {
            throw new LadleException("Runs are nested " + DEEPEST + " deep. Does a transformation or job call itself?");
        }
        return new Caller(handed, arguments, job, flows, depth + 1);
    }

    public Caller inside(JobVariables variables) {
        return new Caller(previous, arguments, Optional.of(variables), flows, depth);
    }
}
