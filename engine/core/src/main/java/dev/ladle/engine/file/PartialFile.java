package dev.ladle.engine.file;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;

/**
 * A name beside a target, for a file that takes the target's place once it is whole. Closing deletes what is still under
 * that name. What a killed process left there is deleted by a later one that writes into the same folder.
 */
public final class PartialFile implements Closeable {
    private final FolderClaim claim;
    private final Path path;
    private final Path target;
    private boolean ended;

    /** The caller creates the file. */
    public PartialFile(Path target) {
        this.target = target;
        claim = FolderClaim.join(Objects.requireNonNull(target.toAbsolutePath().getParent()));
        path = claim.newName();
    }

    public Path path() {
        return path;
    }

    public void replaceTarget() throws IOException {
        if (!ended) {
            Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
            ended = true;
            claim.leave();
        }
    }

    @Override
    public void close() throws IOException {
        if (!ended) {
            ended = true;
            try {
                Files.deleteIfExists(path);
            } finally {
                claim.leave();
            }
        }
    }
}
