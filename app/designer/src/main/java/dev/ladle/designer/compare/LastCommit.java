package dev.ladle.designer.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.xml.XmlFile;
import java.io.IOException;
import java.nio.file.Path;

/** Asks the user's own git for a file as it was last committed. */
final class LastCommit {
    private LastCommit() {}

    static Document of(Path file) throws IOException, InterruptedException {
        Path real = file.toRealPath();
        // Unlike "show", "cat-file" runs no program that the repository's configuration names.
        Process git = new ProcessBuilder("git", "cat-file", "blob", "HEAD:./" + real.getFileName())
                .directory(real.resolveSibling("").toFile())
                .start();
        try {
            byte[] bytes = git.getInputStream().readNBytes(XmlFile.MOST_BYTES + 1);
            if (bytes.length == 0 && git.waitFor() != 0) {
                String reason = new String(git.getErrorStream().readAllBytes(), UTF_8).strip();
                throw new LadleException("Git has no commit of " + file.getFileName() + ": " + reason);
            }
            return KettleFiles.of(XmlFile.read(bytes, "The last commit of " + file.getFileName()));
        } finally {
            git.destroy();
        }
    }
}
