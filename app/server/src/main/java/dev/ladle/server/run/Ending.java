package dev.ladle.server.run;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.remote.FlowKind;
import dev.ladle.engine.remote.RemoteResult;
import dev.ladle.engine.remote.RunState;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.jobs.run.EntryRun;
import dev.ladle.jobs.run.JobRun;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** How a run ended. */
record Ending(Outcome outcome, String error, Instant time, List<StepMetrics> steps, RemoteResult result) {
    private static final String INTERRUPTION = "Interrupted: the server stopped while this was running.";

    static Ending of(RunResult ran, Result handed, Transformation transformation) {
        Outcome outcome =
                ran.failure().isPresent() ? Outcome.FAILED : ran.succeeded() ? Outcome.SUCCEEDED : Outcome.STOPPED;
        Result result = ran.after(handed, transformation);
        return new Ending(
                outcome,
                ran.failure().map(RunResult.Failure::describe).orElse(""),
                Instant.now(),
                ran.metrics(),
                new RemoteResult(
                        result.with(ran.succeeded(), result.errors()),
                        outcome == Outcome.STOPPED,
                        0,
                        "",
                        ran.elapsed()));
    }

    static Ending of(JobRun job, JobRun.Outcome ran, Duration elapsed) {
        boolean stopped = ran.status() == RunResult.Status.STOPPED;
        Outcome outcome = stopped ? Outcome.STOPPED : ran.result().success() ? Outcome.SUCCEEDED : Outcome.FAILED;
        // To be stopped is no error.
        Result result = stopped ? ran.result().with(false, 0) : ran.result();
        int lastEntry =
                job.entryRuns().isEmpty() ? 0 : job.entryRuns().getLast().number();
        return new Ending(
                outcome,
                outcome == Outcome.FAILED ? errorOf(job) : "",
                Instant.now(),
                List.of(),
                new RemoteResult(result, stopped, lastEntry, "", elapsed));
    }

    /** Of a run that gave no result. */
    static Ending failed(String error, Instant time) {
        return new Ending(Outcome.FAILED, error, time, List.of(), RemoteResult.of(Result.EMPTY.failed()));
    }

    Ending interrupted() {
        RemoteResult failed =
                new RemoteResult(result.result().failed(), true, result.entryNumber(), "", result.elapsed());
        return new Ending(Outcome.INTERRUPTED, INTERRUPTION, time, steps, failed);
    }

    /** Only states that Kettle's clients know for the kind. */
    RunState state(FlowKind kind) {
        return switch (outcome) {
            case STOPPED -> RunState.STOPPED;
            case INTERRUPTED -> kind == FlowKind.JOB ? RunState.STOPPED_WITH_ERRORS : RunState.FAILED;
            default -> result.result().errors() > 0 ? RunState.FAILED : RunState.FINISHED;
        };
    }

    /** The first error of the last entry that had one. */
    private static String errorOf(JobRun job) {
        Instant since = job.entryRuns().reversed().stream()
                .filter(entry -> entry.end().filter(end -> end.errors() > 0).isPresent())
                .map(EntryRun::started)
                .findFirst()
                .orElse(Instant.MIN);
        return job.logLines().stream()
                .filter(line -> line.error() && !line.message().time().isBefore(since))
                .map(line -> line.message().subject() + ": "
                        + line.message().text().lines().findFirst().orElse(""))
                .findFirst()
                .orElse("The job ended with the result false.");
    }
}
