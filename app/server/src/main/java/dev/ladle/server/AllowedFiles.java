package dev.ladle.server;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.store.FolderRepository;
import dev.ladle.server.account.Right;
import dev.ladle.server.account.User;
import dev.ladle.server.http.Refused;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** Which files may be run by their path. All refusals are alike, so that none tells whether a file exists. */
record AllowedFiles(ServerSettings settings) {
    Path require(User user, String name) {
        try {
            // Normalized first, since a/../b would otherwise tell whether there is a folder a.
            return Location.of(name)
                    .path()
                    .map(path -> path.toAbsolutePath().normalize())
                    .flatMap(AllowedFiles::real)
                    .filter(file -> governing(file)
                            .filter(path -> user.may(Right.EXECUTE, path))
                            .isPresent())
                    .orElseThrow(() -> refusal(user, name));
        } catch (LadleException | InvalidPathException _) {
            throw refusal(user, name);
        }
    }

    /** The place in the repository whose rights count for a file. Empty if nobody may run it. */
    private Optional<ItemPath> governing(Path file) {
        if (settings.repository() instanceof FolderRepository files) {
            Optional<String> inside = within(files.place(), file).map(Path::toString);
            if (inside.isPresent()) {
                return ItemKind.ofFile(inside.get()).map(kind -> ItemPath.ofFile(kind, inside.get()));
            }
        }
        return settings.allowedFolders().stream()
                .flatMap(folder -> within(folder, file).stream())
                .findAny()
                .map(_ -> ItemPath.ROOT);
    }

    private static Optional<Path> within(Path folder, Path file) {
        return real(folder).filter(file::startsWith).map(root -> root.relativize(file));
    }

    private static Optional<Path> real(Path path) {
        try {
            return Optional.of(path.toRealPath());
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    private static Refused refusal(User user, String name) {
        return new Refused(
                403,
                "'" + name + "' is no file in a folder from which this server may run files, or " + user.name()
                        + " may not execute it. The administrator names those folders with --allow or LADLE_ALLOWED_FOLDERS.");
    }
}
