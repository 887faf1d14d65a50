package dev.ladle.steps.files;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Spread;
import dev.ladle.engine.step.Spreads;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.value.Schema;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/** An input step whose files a cluster's tasks can share: as whole files, and as stretches if it can cut a large one. */
public interface SplitsFiles extends StepSettings, Spreads {

    /** What it is set to read. Empty if its input says that instead. */
    Optional<FileList> ownFiles();

    /** The files that {@link #ownFiles} stands for now, in the order of reading. */
    List<Location> listed(StepContext context) throws IOException;

    /** Opens it on these in place of all listed files. */
    Operator open(StepContext context, List<Location> listed) throws IOException;

    /** Whether a file's rows depend on the files before it, as with a limit, a running number or a repeated value. */
    boolean carriesOver();

    /** Empty if, with these settings, a file can only be read from its start. */
    default Optional<Cutter> cutter() {
        return Optional.empty();
    }

    @Override
    default Operator open(StepContext context) throws IOException {
        return open(context, ownFiles().isPresent() ? listed(context) : List.of());
    }

    @Override
    default Spread spread(Schema input, Environment environment) {
        return ownFiles().map(files -> FileParts.of(this, files, environment)).orElseGet(() -> Spread.by(traits()));
    }

    /** A step that is set to read one file. */
    interface Single extends SplitsFiles {
        String file();

        @Override
        default Optional<FileList> ownFiles() {
            return Optional.of(FileList.of(file()));
        }

        @Override
        default List<Location> listed(StepContext context) {
            return List.of(context.locate(context.expand(file())));
        }

        @Override
        default boolean carriesOver() {
            return false;
        }
    }

    /** Divides one file. The rows of its stretches, put end to end, are those of the whole. */
    interface Cutter {
        /** At least one stretch, each of about that many bytes. */
        List<? extends Serializable> cut(StepContext context, Location file, long bytes) throws IOException;

        Operator open(StepContext context, Location file, Serializable stretch) throws IOException;
    }
}
