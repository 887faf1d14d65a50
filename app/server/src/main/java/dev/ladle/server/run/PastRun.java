package dev.ladle.server.run;

import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.remote.RemoteResult;
import dev.ladle.engine.remote.RunStatus;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.server.http.Refused;
import java.util.List;
import java.util.Optional;

/** A run as the history has it. */
record PastRun(RunSummary summary, RunStatus stored, long resultRows, List<LogTail.Line> lines) implements KeptRun {
    @Override
    public List<LogTail.Line> log(long from) {
        return lines.stream().filter(line -> line.number() >= from).toList();
    }

    @Override
    public List<StepMetrics> steps() {
        return stored.steps();
    }

    @Override
    public Optional<RemoteResult> result(boolean whole) {
        if (whole && resultRows > 0) {
            throw new Refused(410, "The " + resultRows + " result rows of this run are no longer kept.");
        }
        return stored.result()
                .map(result -> whole ? result : result.withoutRows().withoutFiles());
    }
}
