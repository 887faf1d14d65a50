package dev.ladle.server.run;

import dev.ladle.engine.remote.FlowKind;
import dev.ladle.engine.remote.LogPart;
import dev.ladle.engine.remote.RemoteResult;
import dev.ladle.engine.remote.RunState;
import dev.ladle.engine.remote.RunStatus;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.server.account.User;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * A run at one moment, as a line of a list.
 *
 * @param source its path in the repository, its file, or empty if it was uploaded
 * @param schedule the id of the schedule that started it, or empty
 * @param since when it was started or, while it waits, registered
 */
public record RunSummary(
        String id,
        FlowKind kind,
        String name,
        String source,
        String owner,
        String schedule,
        RunState state,
        Outcome outcome,
        String error,
        Instant since,
        Optional<Instant> ended) {

    /** Its log and its result may hold the owner's parameters, so no right on the flow is enough. */
    public boolean isVisibleTo(User user) {
        return user.actsFor(owner);
    }

    public RunStatus status(List<StepMetrics> steps, LogPart log, Optional<RemoteResult> result) {
        return new RunStatus(
                kind,
                name,
                id,
                state,
                error,
                Optional.of(since).filter(_ -> state != RunState.WAITING),
                steps,
                log,
                result);
    }

    RunSummary going(RunState now, Instant started) {
        return new RunSummary(
                id, kind, name, source, owner, schedule, now, Outcome.NONE_YET, "", started, Optional.empty());
    }

    RunSummary after(Ending ending) {
        return new RunSummary(
                id,
                kind,
                name,
                source,
                owner,
                schedule,
                ending.state(kind),
                ending.outcome(),
                ending.error(),
                since,
                Optional.of(ending.time()));
    }
}
