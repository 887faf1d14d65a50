package dev.ladle.jobs.common;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.file.Location;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Counts what an entry does to many files, logs what fails, and judges the whole by a {@link SuccessRule}. */
public final class Tally {
    private final EntryContext context;
    private final long fewestDone;
    private final long mostErrors;
    private final long givesUpAt;
    private final List<ResultFile> files = new ArrayList<>();
    private long done;
    private long errors;
    private boolean gaveUp;

    @FunctionalInterface
    public interface Work {
        void run() throws IOException;
    }

    private Tally(EntryContext context, long fewestDone, long mostErrors, long givesUpAt) {
        this.context = context;
        this.fewestDone = fewestDone;
        this.mostErrors = mostErrors;
        this.givesUpAt = givesUpAt;
    }

    public static Tally of(EntryContext context, SuccessRule rule, String limitSetting) {
        long limit = rule == SuccessRule.NO_ERRORS ? 0 : context.wholeNumber("limit", limitSetting, 10);
        return rule == SuccessRule.AT_LEAST
                ? new Tally(context, limit, Long.MAX_VALUE, Long.MAX_VALUE)
                : new Tally(context, 0, limit, Math.max(1, limit));
    }

    /** Goes on after a failure, and fails at the end. */
    public static Tally tryingAll(EntryContext context) {
        return new Tally(context, 0, 0, Long.MAX_VALUE);
    }

    /** Does the work, unless too much has failed already. */
    public void attempt(Work work) {
        context.checkpoint();
        if (errors >= givesUpAt) {
            gaveUp = true;
            return;
        }
        try {
            work.run();
        } catch (LadleException | IOException | UncheckedIOException e) {
            context.checkpoint();
            context.log().error(LadleException.describe(e));
            errors++;
        }
    }

    public void done(String message) {
        context.log().detailed(message);
        done++;
    }

    public void addToResult(Location file) {
        files.add(context.resultFile(file));
    }

    public Result result(Result previous) {
        if (done < fewestDone) {
            context.log().error(done + " succeeded, and at least " + fewestDone + " had to.");
        }
        boolean success = !gaveUp && done >= fewestDone && errors <= mostErrors;
        return previous.plusFiles(files).with(success, success ? 0 : errors);
    }

    /** As {@link #result}, with what was done counted as lines written. */
    public Result written(Result previous) {
        return result(previous).withLines(previous.lines().withWritten(done));
    }

    public Result retrieved(Result previous) {
        return result(previous).withLines(previous.lines().withFilesRetrieved(done));
    }

    public Result deleted(Result previous) {
        return result(previous).withLines(previous.lines().withDeleted(done));
    }
}
