package dev.ladle.jobs.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.logtable.Ancestry;
import dev.ladle.engine.logtable.Ledger;
import dev.ladle.engine.logtable.Ledger.Standing;
import dev.ladle.engine.logtable.Ledger.Status;
import dev.ladle.engine.logtable.LogField;
import dev.ladle.engine.logtable.LogRow;
import dev.ladle.engine.logtable.LogTableKind;
import dev.ladle.engine.run.Halt;
import dev.ladle.engine.step.Environment;
import java.util.UUID;
import java.util.function.Consumer;

/** Turns the results of a job and its entries into the rows of its log tables. */
final class JobLedger {
    private final Ledger ledger;
    private final Halt beginning = new Halt();
    private volatile LogRow latest = new LogRow().counting(Result.Lines.NONE, 0);

    JobLedger(Environment job, LogTail log, Ancestry above) {
        ledger = new Ledger(job, log, above);
    }

    void begin(Log log, Consumer<RuntimeException> onFailure) {
        Throwable thrown =
                beginning.run(() -> ledger.begin(log, () -> new Standing(Status.RUNNING, latest), onFailure));
        if (thrown != null) {
            throw new LadleException(LadleException.describe(thrown), thrown);
        }
    }

    /** Ends the wait for a database that does not answer. */
    void stop() {
        beginning.raise(Halt.Reason.STOPPED);
    }

    Ancestry below(UUID entryChannel) {
        return ledger.below(entryChannel);
    }

    void add(JobEntry entry, UUID channel, Result result, long firstLogLine) {
        latest = counts(result);
        ledger.addChannel("JOBENTRY", entry.name(), entry.number(), channel);
        ledger.add(
                LogTableKind.JOB_ENTRY,
                counts(result)
                        .with(LogField.CHANNEL_ID, channel.toString())
                        .with(LogField.JOBENTRYNAME, entry.name())
                        .with(LogField.COPY_NR, (long) entry.number())
                        .with(LogField.RESULT, result.success())
                        .with(LogField.NR_RESULT_ROWS, (long) result.rows().size())
                        .with(LogField.NR_RESULT_FILES, (long) result.files().size())
                        .with(
                                LogField.LOG_FIELD,
                                ledger.logText(LogTableKind.JOB_ENTRY, line -> line.number() >= firstLogLine)));
    }

    /** A job that failed counts an error, so that the next run's date range covers this one's. */
    void end(Result result, boolean stopped) {
        ledger.end(
                new Standing(stopped ? Status.STOP : Status.END, counts(result.success() ? result : result.failed())));
    }

    private static LogRow counts(Result result) {
        return new LogRow().counting(result.lines(), result.errors());
    }
}
