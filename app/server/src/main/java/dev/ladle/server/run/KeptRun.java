package dev.ladle.server.run;

import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.remote.FlowKind;
import dev.ladle.engine.remote.LogPart;
import dev.ladle.engine.remote.RemoteResult;
import dev.ladle.engine.remote.RunDetails;
import dev.ladle.engine.remote.RunStatus;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.server.account.User;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A run that the server knows: one in memory, or one of which only the history tells. */
public sealed interface KeptRun permits LiveRun, PastRun {
    RunSummary summary();

    /** The kept lines with this number or a higher one. Each start numbers its lines from 0. */
    List<LogTail.Line> log(long from);

    default boolean isVisibleTo(User user) {
        return summary().isVisibleTo(user);
    }

    /** None for a job. */
    List<StepMetrics> steps();

    /** Once it has ended. With no rows and no files unless it is to be whole. */
    Optional<RemoteResult> result(boolean whole);

    /** The history keeps none. */
    default RunDetails details(User user) {
        return RunDetails.NONE;
    }

    /** Carte's status document. One that tells of the end has the log's last line. */
    default RunStatus status(long from, boolean wholeResult) {
        RunSummary run = summary();
        List<LogTail.Line> lines = log(0);
        LogPart log = new LogPart(from, lines.isEmpty() ? 0 : lines.getLast().number() + 1, text(lines, from));
        Optional<RemoteResult> result = run.state().isFinal() ? result(wholeResult) : Optional.empty();
        return run.status(
                steps(), log, run.kind() == FlowKind.JOB ? result.map(job -> job.withLog(text(lines, 0))) : result);
    }

    private static String text(List<LogTail.Line> lines, long from) {
        return lines.stream()
                .filter(line -> line.number() >= from)
                .map(line -> line.text() + "\n")
                .collect(Collectors.joining());
    }
}
