package dev.ladle.repository.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.file.AtomicFile;
import dev.ladle.engine.xml.Element;
import dev.ladle.engine.xml.XmlFile;
import dev.ladle.repository.Change;
import dev.ladle.repository.Conflict;
import dev.ladle.repository.Content;
import dev.ladle.repository.Item;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Missing;
import dev.ladle.repository.Repository;
import dev.ladle.repository.Revision;
import dev.ladle.repository.Trashed;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Kettle's file repository: a folder of .ktr, .kjb and .kdb files. Its history is left to version control.
 *
 * @param plainFiles a flow's own directory is its folder on the disk, where in Kettle it is that in the repository
 */
public record FolderRepository(String name, Path place, boolean readOnly, boolean hidesHidden, boolean plainFiles)
        implements Repository {
    /** Holds the lock and the trash. */
    private static final String OWN = ".ladle";

    private static final String TRASHED_ITEM = "item";
    private static final String TRASHED_FROM = "from";

    /** A file lock keeps out only other processes. */
    private static final Object WRITING = new Object();

    private interface Work<T> {
        T run() throws IOException;
    }

    public static FolderRepository open(String name, Path folder, boolean readOnly, boolean hidesHidden) {
        if (!Files.isDirectory(folder)) {
            throw new LadleException("The folder of the repository " + name + ", " + folder + ", does not exist.");
        }
        return new FolderRepository(name, folder.toAbsolutePath().normalize(), readOnly, hidesHidden, false);
    }

    public FolderRepository ofPlainFiles() {
        return new FolderRepository(name, place, readOnly, hidesHidden, true);
    }

    @Override
    public Optional<Path> plainFile(ItemPath path) {
        return plainFiles ? Optional.of(fileOf(path)) : Optional.empty();
    }

    @Override
    public String location() {
        return place.toString();
    }

    @Override
    public Optional<Path> localPath() {
        return Optional.of(place);
    }

    @Override
    public boolean keepsHistory() {
        return false;
    }

    @Override
    public List<Item> list(ItemPath folder) {
        return reading(() -> {
            List<Item> items = new ArrayList<>();
            for (Path file : filesIn(require(folder))) {
                Optional<ItemPath> path = pathOf(folder, file);
                if (path.isPresent()) {
                    items.add(
                            new Item(path.get(), path.get() + path.get().kind().extension(), "", modified(file)));
                }
            }
            items.sort(Item.BY_KIND_AND_NAME);
            return items;
        });
    }

    @Override
    public Optional<Content> find(ItemPath path) {
        return reading(() -> {
            Path file = fileOf(path);
            if (!Files.isRegularFile(file)) {
                return Optional.empty();
            }
            try (InputStream in = Files.newInputStream(file)) {
                byte[] bytes = in.readNBytes(XmlFile.MOST_BYTES + 1);
                // A file's time may not change between two quick saves; a digest does.
                Revision only = new Revision(1, UUID.nameUUIDFromBytes(bytes).toString(), "", "", modified(file));
                return Optional.of(new Content(path, only, bytes));
            }
        });
    }

    @Override
    public Content read(ItemPath path, int revision) {
        return find(path)
                .filter(_ -> revision == 1)
                .orElseThrow(() -> new Missing(this, "revision " + revision + " of the " + path.describe()));
    }

    @Override
    public List<Content> connections() {
        return list(ItemPath.ROOT).stream()
                .map(Item::path)
                .filter(path -> path.kind() == ItemKind.CONNECTION)
                .map(this::read)
                .toList();
    }

    @Override
    public List<Element> schemas() {
        return reading(() -> filesIn(place).stream()
                .filter(file ->
                        file.toString().endsWith(".kps") || file.toString().endsWith(".kcs"))
                .map(file -> KettleFiles.readXml(file).root())
                .toList());
    }

    @Override
    public List<Revision> history(ItemPath path) {
        return List.of(read(path).revision());
    }

    @Override
    public Content write(ItemPath path, byte[] bytes, Change change) {
        return writing(() -> {
            change.requireBasedOn(find(path).map(Content::revision), path);
            Files.createDirectories(fileOf(path.folder()));
            AtomicFile.write(fileOf(path), bytes);
            return read(path);
        });
    }

    @Override
    public void createFolder(ItemPath folder) {
        writing(() -> Files.createDirectories(fileOf(folder)));
    }

    @Override
    public void move(ItemPath from, ItemPath to) {
        Moves.requirePossible(from, to);
        writing(() -> place(require(from), to));
    }

    @Override
    public void trash(ItemPath path) {
        Moves.requireNotRoot(path);
        writing(() -> {
            Path file = require(path);
            Path bin = Files.createDirectories(
                    trashFolder().resolve(UUID.randomUUID().toString()));
            AtomicFile.write(bin.resolve(TRASHED_FROM), (path.kind().name() + path).getBytes(UTF_8));
            return Files.move(file, bin.resolve(TRASHED_ITEM));
        });
    }

    @Override
    public List<Trashed> trashed() {
        return reading(() -> {
            List<Trashed> all = new ArrayList<>();
            for (Path bin : filesIn(trashFolder())) {
                if (Files.exists(bin.resolve(TRASHED_ITEM), LinkOption.NOFOLLOW_LINKS)) {
                    String[] from = Files.readString(bin.resolve(TRASHED_FROM)).split("/", 2);
                    all.add(new Trashed(
                            String.valueOf(bin.getFileName()),
                            ItemPath.of(ItemKind.valueOf(from[0]), from[1]),
                            modified(bin)));
                }
            }
            all.sort(Comparator.comparing(Trashed::time).reversed());
            return all;
        });
    }

    @Override
    public void recover(Trashed trashed) {
        writing(() -> {
            if (!trashed().contains(trashed)) {
                throw new Missing(this, "trashed " + trashed.path().describe());
            }
            Path bin = trashFolder().resolve(trashed.id());
            place(bin.resolve(TRASHED_ITEM), trashed.path());
            return delete(bin);
        });
    }

    @Override
    public void emptyTrash() {
        writing(() -> delete(Files.createDirectories(trashFolder())));
    }

    private Path trashFolder() {
        return place.resolve(OWN).resolve("trash");
    }

    private Path fileOf(ItemPath path) {
        Path file = place.resolve(String.join("/", path.names()) + path.kind().extension());
        // On Windows a name such as C: would lead elsewhere.
        if (!file.startsWith(place) || path.names().stream().anyMatch(OWN::equalsIgnoreCase)) {
            throw new LadleException(path + " is not a place in the repository " + name + ".");
        }
        return file;
    }

    private Path require(ItemPath path) {
        Path file = fileOf(path);
        if (path.isFolder() ? !Files.isDirectory(file) : !Files.isRegularFile(file)) {
            throw new Missing(this, path.describe());
        }
        return file;
    }

    /** Empty for a file that is no part of the repository. */
    private Optional<ItemPath> pathOf(ItemPath folder, Path file) throws IOException {
        String fileName = String.valueOf(file.getFileName());
        if (fileName.equalsIgnoreCase(OWN) || (hidesHidden && Files.isHidden(file)) || !Files.exists(file)) {
            return Optional.empty();
        }
        if (Files.isDirectory(file)) {
            boolean loops =
                    Files.isSymbolicLink(file) && fileOf(folder).toRealPath().startsWith(file.toRealPath());
            return loops ? Optional.empty() : child(folder, ItemKind.FOLDER, fileName);
        }
        return ItemKind.ofFile(fileName).flatMap(kind -> child(folder, kind, fileName));
    }

    private static Optional<ItemPath> child(ItemPath folder, ItemKind kind, String fileName) {
        try {
            return Optional.of(folder.child(
                    kind,
                    fileName.substring(0, fileName.length() - kind.extension().length())));
        } catch (LadleException _) {
            // Such as a connection below the root, which Kettle does not see either.
            return Optional.empty();
        }
    }

    private Path place(Path file, ItemPath to) throws IOException {
        Path target = fileOf(to);
        if (Files.exists(target) && !Files.isSameFile(file, target)) {
            throw Conflict.taken(to);
        }
        Files.createDirectories(fileOf(to.folder()));
        return Files.move(file, target);
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private static Instant modified(Path file) throws IOException {
        return Files.getLastModifiedTime(file).toInstant();
    }

    /** Links are removed, and not followed. */
    private static Path delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList().reversed()) {
                Files.delete(file);
            }
        }
        return folder;
    }

    private <T> T reading(Work<T> work) {
        try {
            return work.run();
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            throw new LadleException("Cannot use the repository " + name + ": " + LadleException.describe(e), e);
        }
    }

    private <T> T writing(Work<T> work) {
        if (readOnly) {
            throw new LadleException("The repository " + name + " is read-only.");
        }
        synchronized (WRITING) {
            return reading(() -> {
                Path own = Files.createDirectories(place.resolve(OWN));
                try (FileChannel lock = FileChannel.open(
                                own.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                        var _ = lock.lock()) {
                    if (!Files.exists(own.resolve(".gitignore"))) {
                        Files.writeString(own.resolve(".gitignore"), "*\n");
                    }
                    return work.run();
                }
            });
        }
    }
}
