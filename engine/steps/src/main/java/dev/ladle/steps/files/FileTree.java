package dev.ladle.steps.files;

import dev.ladle.engine.file.Location;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A way to list a folder.
 *
 * @param followsLinks whether links to folders are entered; never for files that are then removed
 */
public record FileTree(boolean subfolders, boolean followsLinks) {

    /** A file or folder, with its path from the folder that was listed. */
    public record Found(Location file, String relative) {}

    /** Files and folders by name, each folder before what it holds. */
    public List<Found> below(Location folder) throws IOException {
        List<Found> found = new ArrayList<>();
        collect(folder, "", new HashSet<>(), found);
        return found;
    }

    /** The file itself, whatever its name, or the files of a folder whose names pass the test. */
    public List<Found> files(Location place, Predicate<String> names) throws IOException {
        if (!FileOperations.existing(place).isFolder()) {
            return List.of(new Found(place, place.name()));
        }
        return below(place).stream()
                .filter(found -> names.test(found.file().name())
                        && !found.file().isFolder()
                        && found.file().exists())
                .toList();
    }

    /** As {@link #files(Location, Predicate)}. Only a folder has its wildcard read, so that of a file may be anything. */
    public List<Found> matching(Location place, String wildcard) throws IOException {
        return files(place, Wildcards.including(place.isFolder() ? wildcard : ""));
    }

    /** {@code above} holds the folders on the way here, so that a link back to one of them is not followed. */
    private void collect(Location folder, String prefix, Set<Path> above, List<Found> found) throws IOException {
        Optional<Path> path = folder.path();
        Path real = path.isPresent() ? path.get().toRealPath() : null;
        if (real != null && !above.add(real)) {
            return;
        }
        List<Location> children = new ArrayList<>(folder.children());
        children.sort(Comparator.comparing(Location::name));
        for (Location child : children) {
            found.add(new Found(child, prefix + child.name()));
            if (subfolders && child.isFolder() && (followsLinks || !FileOperations.isLink(child))) {
                collect(child, prefix + child.name() + "/", above, found);
            }
        }
        above.remove(real);
    }
}
