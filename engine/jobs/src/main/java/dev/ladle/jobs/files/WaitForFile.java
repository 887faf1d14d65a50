package dev.ladle.jobs.files;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

@Entry(
        id = "WAIT_FOR_FILE",
        title = "Wait for file",
        folder = EntryFolder.FILE_MANAGEMENT,
        help = "Waits until a file or folder exists.")
public record WaitForFile(
        @Setting(tag = "filename", label = "File", kind = Kind.INPUT_FILE, required = true)
        String name,

        @Setting(tag = "check_cycle_time", label = "Look every (seconds)", kind = Kind.VARIABLE_TEXT, initial = "60")
        String interval,

        @Setting(
                tag = "maximum_timeout",
                label = "Give up after (seconds)",
                help = "0 waits for ever.",
                kind = Kind.VARIABLE_TEXT,
                initial = "0")
        String timeout,

        @Setting(tag = "success_on_timeout", label = "Succeed when giving up")
        boolean succeedOnTimeout,

        @Setting(tag = "file_size_check", label = "Wait until it stops growing")
        boolean awaitSteadySize,

        @Setting(tag = "add_filename_result", label = "Add it to the result")
        boolean addToResult)
        implements EntrySettings {

    private static final long USUAL_SECONDS = 60;

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        Location file = context.locate(context.expand(name));
        long given = context.wholeNumber("time between looks", interval, USUAL_SECONDS);
        long pause = given < 1 ? USUAL_SECONDS : given;
        long limit = context.wholeNumber("time to give up after", timeout, 0);
        long left = limit > 0 ? limit : Long.MAX_VALUE;
        while (!file.exists()) {
            if (left <= 0) {
                context.log().basic(file + " did not appear within " + limit + " s.");
                return previous.decided(succeedOnTimeout);
            }
            context.sleep(Duration.ofSeconds(Math.min(pause, left)));
            left -= pause;
        }
        long size = -1;
        while (awaitSteadySize && size != file.size()) {
            size = file.size();
            context.sleep(Duration.ofSeconds(pause));
        }
        return previous.succeeded()
                .plusFiles(addToResult && !file.isFolder() ? List.of(context.resultFile(file)) : List.of());
    }
}
