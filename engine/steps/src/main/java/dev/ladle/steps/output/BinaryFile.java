package dev.ladle.steps.output;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.step.StepContext;
import java.io.IOException;
import java.io.OutputStream;

/** A file of a running step that takes the place of an older one once it is complete. */
final class BinaryFile {
    private final Location location;
    private final StepContext context;
    private final PendingFile file;

    BinaryFile(Location location, StepContext context) throws IOException {
        this.location = location;
        this.context = context;
        FileClaims.of(context).claim(location, context.name(), false);
        this.file = context.own(location.write());
    }

    /** Does no buffering. Closing it gives the file up. */
    OutputStream stream() {
        return file;
    }

    void commit(boolean addsToResult) throws IOException {
        file.commit();
        FileClaims.of(context).committed(location, context.name());
        if (addsToResult) {
            context.addResultFile(location.url());
        }
    }
}
