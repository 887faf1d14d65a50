package dev.ladle.engine.call;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Job;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What a run knows of whatever started it.
 *
 * @param previous the result that it is handed
 * @param arguments Kettle's positional arguments
 * @param entry the nearest job entry above it
 * @param flows where it finds the transformations and jobs that it calls
 * @param depth how many runs are above it
 */
public record Caller(Result previous, List<String> arguments, Optional<CallingEntry> entry, Flows flows, int depth) {
    private static final int DEEPEST = 100;

    /**
     * A running entry, as the runs below it see it.
     *
     * @param number how many hops lead from START to the entry, on the path that was taken
     * @param above the entry that runs its job
     */
    public record CallingEntry(
            Job job, JobVariables variables, int number, Supplier<String> jobLog, Optional<CallingEntry> above) {

        public boolean isWithin(Job other) {
            return (job.equals(other) && job.isPlacedLike(other))
                    || above.filter(entry -> entry.isWithin(other)).isPresent();
        }
    }

    public static Caller user(Flows flows, List<String> arguments) {
        return new Caller(Result.EMPTY, arguments, Optional.empty(), flows, 0);
    }

    /** Whether a job or another transformation started the run. */
    public boolean isFlow() {
        return depth > 0 || entry.isPresent();
    }

    /** The variables of the nearest job above the run. */
    public Optional<JobVariables> job() {
        return entry.map(CallingEntry::variables);
    }

    /** The caller of a run that this caller's run starts. */
    public Caller calling(Result handed, List<String> arguments) {
        if (depth == DEEPEST) {
            throw new LadleException("Runs are nested " + DEEPEST + " deep. Does a transformation or job call itself?");
        }
        return new Caller(handed, arguments, entry, flows, depth + 1);
    }

    public Caller handing(Result handed) {
        return new Caller(handed, arguments, entry, flows, depth);
    }

    public Caller inside(CallingEntry calling) {
        return new Caller(previous, arguments, Optional.of(calling), flows, depth);
    }
}
