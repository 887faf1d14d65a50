package dev.ladle.server.run;

import dev.ladle.engine.call.Running;
import dev.ladle.engine.remote.RunDetails;
import dev.ladle.engine.remote.RunDetails.EntryStatus;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.jobs.run.EntryRun;
import dev.ladle.jobs.run.JobRun;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes the details of a run that go beyond Carte's status. */
final class Details {
    /** Of all levels together, since jobs in loops multiply. */
    private static final int MOST_ENTRIES = 2000;

    private int room = MOST_ENTRIES;

    private Details() {}

    static RunDetails of(Running running) {
        return switch (running) {
            case Run run ->
                new RunDetails(
                        run.hopRows(),
                        run.metrics().stream().map(StepMetrics::times).toList(),
                        List.of());
            case JobRun job -> new RunDetails(List.of(), List.of(), new Details().entriesOf(job));
            default -> RunDetails.NONE;
        };
    }

    /** When room runs out, the oldest entries lose their children. */
    private List<EntryStatus> entriesOf(JobRun job) {
        List<EntryRun> runs = job.entryRuns();
        room -= runs.size();
        List<EntryStatus> entries = new ArrayList<>();
        for (EntryRun run : runs.reversed()) {
            Optional<EntryRun.End> end = run.end();
            entries.add(new EntryStatus(
                    run.entry().id(),
                    run.started(),
                    Duration.between(run.started(), end.map(EntryRun.End::time).orElseGet(Instant::now)),
                    end.map(EntryRun.End::success),
                    end.map(EntryRun.End::errors).orElse(0L),
                    room > 0 && run.child().orElse(null) instanceof JobRun called ? entriesOf(called) : List.of()));
        }
        return entries.reversed();
    }
}
