package dev.ladle.engine.run;

import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a step copy's rows leave it: they are tapped, routed, counted and logged here. */
final class Outlet {
    final Router router;

    private final StepCopy copy;
    private final Tally tally;
    private final Log log;
    private final @Nullable ErrorHop errorHop;

    Outlet(StepCopy copy, Router router, @Nullable ErrorHop errorHop) {
        this.copy = copy;
        this.tally = copy.tally;
        this.log = copy.context.log();
        this.router = router;
        this.errorHop = errorHop;
    }

    boolean hasErrorHop() {
        return errorHop != null;
    }

    void send(@Nullable String target, Batch rows, @Nullable Channel fused) {
        copy.step.tell(copy.number, Port.OUTPUT, rows);
        long written = 0;
        Excerpt excerpt = copy.run.options().excerpt();
        if (excerpt != null && excerpt.last().equals(copy.name())) {
            excerpt.sink().accept(target, rows);
            written = rows.size();
        } else if (fused == null) {
            written = router.send(target, rows);
        } else if (router.carries(target)) {
            fused.countSent(rows.size());
            written = rows.size();
        }
        logProgress(tally.written.getAndAdd(written), written, rows);
    }

    void reject(Batch input, RowErrors errors, long rowsBefore) {
        ErrorHop hop = Objects.requireNonNull(errorHop);
        Batch rows = hop.rows(input, errors);
        tally.rejected.addAndGet(rows.size());
        copy.step.tell(copy.number, Port.ERRORS, rows);
        hop.target.send(rows, false);
        hop.count(rowsBefore, errors);
    }

    /** The rows that passed after the last rejected one can bring a limit into force. */
    void checkErrorLimits() {
        if (errorHop != null) {
            errorHop.passed(tally.read.get());
        }
    }

    private void logProgress(long before, long written, Batch rows) {
        long every = copy.run.plan().feedbackRows();
        if (every > 0 && (before + written) / every > before / every) {
            log.basic("Linenr " + (before + written) / every * every);
        }
        if (log.shows(LogLevel.ROW)) {
            Batch parsed = rows.parsed(new RowErrors());
            for (int row = 0; row < rows.size(); row++) {
                log.write(LogLevel.ROW, "Wrote row: " + parsed.row(row));
            }
        }
    }
}
