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

/** Which files may be run by their path. A refusal never tells whether a file outside the allowed folders exists. */
record AllowedFiles(ServerSettings settings) {
    Path require(User user, String name) {
        Path file = realPath(name).orElseThrow(() -> refusal(name));
        if (settings.repository() instanceof FolderRepository files) {
            Optional<Path> inside = within(files.place(), file);
            if (inside.isPresent()) {
                String path = inside.get().toString();
                user.require(
                        Right.EXECUTE, ItemPath.ofFile(ItemKind.ofFile(path).orElseThrow(() -> refusal(name)), path));
                return file;
            }
        }
        if (settings.allowedFolders().stream()
                .noneMatch(folder -> within(folder, file).isPresent())) {
            throw refusal(name);
        }
        user.require(Right.EXECUTE, ItemPath.ROOT);
        return file;
    }

    private static Optional<Path> realPath(String name) {
        try {
            return Location.of(name).path().flatMap(AllowedFiles::real);
        } catch (LadleException | InvalidPathException _) {
            return Optional.empty();
        }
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

    private static Refused refusal(String name) {
        return new Refused(
                403,
                "'" + name + "' is no file in a folder from which this server may run files. Its administrator names"
                        + " those with --allow or LADLE_ALLOWED_FOLDERS.");
    }
}
