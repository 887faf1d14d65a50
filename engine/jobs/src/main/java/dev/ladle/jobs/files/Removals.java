package dev.ladle.jobs.files;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.StoredFile;
import dev.ladle.engine.step.Environment;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.files.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Guards the names of what is about to be deleted or moved away. */
final class Removals {
    private Removals() {}

    /** Refuses a name that a missing value would turn into that of another place, and the root. */
    static Location locate(String setting, Environment environment) throws IOException {
        Set<String> unset = environment.variables().unsetIn(setting);
        if (!unset.isEmpty()) {
            throw refused(setting, "there is no variable " + String.join(" or ", unset));
        }
        List<String> parts = Stream.of(setting.replaceFirst("(?i)^file:", "").split("[/\\\\]"))
                .filter(part -> !part.isBlank())
                .toList();
        if (!parts.isEmpty()
                && (environment.expand(parts.getFirst()).isBlank()
                        || environment.expand(parts.getLast()).isBlank())) {
            throw refused(setting, "a variable in it is empty");
        }
        Location place = environment.locate(environment.expand(setting));
        if (isRoot(place)) {
            throw refused(setting, "it is the root of the file system");
        }
        return place;
    }

    /** Deletes a folder with all that it holds. Of a link, only the link goes. */
    static void deleteTree(Location folder, EntryContext context) throws IOException {
        if (!FileOperations.isLink(folder)) {
            Path working = FileOperations.local(context.locate(".")).toRealPath();
            if (!(folder instanceof StoredFile)
                    && working.startsWith(FileOperations.local(folder).toRealPath())) {
                throw refused(folder.toString(), "it is or holds the working folder");
            }
            for (FileTree.Found found : new FileTree(true, false).below(folder).reversed()) {
                context.checkpoint();
                FileOperations.delete(found.file());
            }
        }
        FileOperations.delete(folder);
    }

    private static boolean isRoot(Location place) throws IOException {
        return place instanceof StoredFile stored
                ? stored.equals(stored.root())
                : (place.exists() && FileOperations.local(place).toRealPath().getParent() == null);
    }

    private static LadleException refused(String name, String reason) {
        return new LadleException("Nothing is removed from '" + name + "', because " + reason + ".");
    }
}
