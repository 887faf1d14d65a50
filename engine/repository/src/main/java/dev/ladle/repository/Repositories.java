package dev.ladle.repository;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.file.AtomicFile;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.xml.Element;
import dev.ladle.engine.xml.XmlFile;
import dev.ladle.repository.remote.ServerRepository;
import dev.ladle.repository.store.FolderRepository;
import dev.ladle.repository.store.SqliteRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The repositories that have a name: Ladle's own, and those in Kettle's repositories.xml. Each call reads the lists anew. */
public record Repositories(Path ladleHome, Path kettleList) {
    public static final String DEFAULT = "default";

    private static final String LIST = "repositories.xml";
    private static final String STORE = "LadleRepository";
    private static final String SERVER = "LadleServer";
    private static final String FOLDER = "KettleFileRepository";

    /** An entry of a list. */
    public record Known(Element element) {
        public String name() {
            return element.text("name");
        }

        public String description() {
            return element.text("description");
        }

        public boolean isDefault() {
            return element.text("is_default").equalsIgnoreCase("true");
        }

        public boolean isServer() {
            return element.text("id").equals(SERVER);
        }

        /** The way to its server, if it {@link #isServer}. */
        public ServerLink link() {
            return ServerLink.to(
                    element.text("address"),
                    element.text("username"),
                    Passwords.resolve(element.text("password"), Homes.variables()));
        }

        Repository open() {
            return switch (element.text("id")) {
                case SERVER -> ServerRepository.open(name(), link());
                case STORE -> SqliteRepository.open(name(), path("file"));
                case FOLDER ->
                    FolderRepository.open(
                            name(),
                            path("base_directory"),
                            element.flag("read_only", false),
                            element.flag("hides_hidden_files", false));
                default ->
                    throw new LadleException("The repository " + name()
                            + " is in a database or on a server, which Ladle does not read. Export it from Kettle with"
                            + " pan -exprep=FILE, then run 'ladle repository create " + name()
                            + "' and 'ladle repository import -r "
                            + name() + " FILE'.");
            };
        }

        private Path path(String tag) {
            String named = Homes.variables().expand(element.text(tag));
            return Optional.of(named)
                    .filter(text -> !text.isBlank())
                    .flatMap(text -> Location.of(text).path())
                    .orElseThrow(
                            () -> new LadleException("The repository " + name() + " names no place on this machine."));
        }
    }

    /** Kettle's list is the working folder's if that has one. */
    public static Repositories ofUser() {
        Path local = Path.of(LIST);
        return new Repositories(
                Homes.ladle(), Files.exists(local) ? local : Homes.kettle().resolve(LIST));
    }

    /** A folder of files, or else a store, which is created if there is none. */
    public static Repository at(Path path) {
        return entry(String.valueOf(path.toAbsolutePath().normalize().getFileName()), "", path)
                .open();
    }

    /** Kettle's, then Ladle's. One of Ladle's hides Kettle's of the same name, so that old command lines reach it. */
    public List<Known> all() {
        List<Known> all = new ArrayList<>(entries(kettleList));
        for (Known own : entries(ladleHome.resolve(LIST))) {
            all.removeIf(other -> other.name().equalsIgnoreCase(own.name()));
            all.add(own);
        }
        if (named(all, DEFAULT).isEmpty()) {
            all.add(entry(DEFAULT, "Ladle's own repository", ladleHome.resolve("repository.db")));
        }
        return all;
    }

    /** By its name, or by the path of its file or folder. A path has a slash or a dot in it. */
    public Repository open(String name) {
        return open(name, Optional.empty(), Optional.empty());
    }

    /** A server is asked as the user given, if there is a password too. No other repository has a login. */
    public Repository open(String name, Optional<String> user, Optional<String> password) {
        List<Known> all = all();
        return named(all, name)
                .map(known -> user.isEmpty() || password.isEmpty()
                        ? known
                        : new Known(
                                known.element.withText("username", user.get()).withText("password", password.get())))
                .map(Known::open)
                .orElseGet(() -> {
                    if (name.matches(".*[./\\\\].*") && Files.exists(Path.of(name))) {
                        return at(Path.of(name));
                    }
                    throw new LadleException("There is no repository '" + name + "'. The known ones are: "
                            + String.join(", ", all.stream().map(Known::name).toList()) + ".");
                });
    }

    /** Gives a name to a folder of files or a store. A store that is not there is created, by default in Ladle's home. */
    public Repository create(String name, String description, Optional<Path> place) {
        String fileName = ItemPath.ROOT.child(ItemKind.FOLDER, name).name() + ".db";
        return add(entry(
                name,
                description,
                place.orElseGet(() -> ladleHome.resolve("repositories").resolve(fileName))));
    }

    /**
     * Gives a name to a server's repository, once the server has taken the login. The password is kept among the user's
     * {@link Secrets}. A server that has the name already is replaced.
     */
    public Repository connect(String name, String description, ServerLink server) {
        return add(new Known(Element.of("repository")
                .withText("id", SERVER)
                .withText("name", ItemPath.ROOT.child(ItemKind.FOLDER, name).name())
                .withText("description", description)
                .withText("address", server.base().toString())
                .withText("username", server.user())
                .withText("password", Secrets.hold(server.password()))));
    }

    private Repository add(Known known) {
        Path list = ladleHome.resolve(LIST);
        String name = known.name();
        if (name.equalsIgnoreCase(DEFAULT)
                || named(entries(list), name)
                        .filter(old -> !old.isServer() || !known.isServer())
                        .isPresent()) {
            throw new LadleException("There is already a repository named '" + name + "'.");
        }
        Repository repository = known.open();
        Secrets.saveThoseIn(known.element);
        XmlFile xml = read(list);
        Element others =
                xml.root().without("repository", old -> old.text("name").equalsIgnoreCase(name));
        try {
            Files.createDirectories(ladleHome);
            AtomicFile.write(list, xml.withRoot(others.plus(known.element())).bytes());
        } catch (IOException e) {
            throw new LadleException("Cannot write " + list + ": " + LadleException.describe(e), e);
        }
        return repository;
    }

    private static Known entry(String name, String description, Path place) {
        Element element = Element.of("repository")
                .withText("id", Files.isDirectory(place) ? FOLDER : STORE)
                .withText("name", name)
                .withText("description", description);
        String path = place.toAbsolutePath().normalize().toString();
        return new Known(
                Files.isDirectory(place)
                        ? element.withText("base_directory", path).withText("hides_hidden_files", "Y")
                        : element.withText("file", path));
    }

    private static Optional<Known> named(List<Known> all, String name) {
        return all.stream().filter(known -> known.name().equalsIgnoreCase(name)).findFirst();
    }

    private static List<Known> entries(Path list) {
        return read(list).root().all("repository").stream().map(Known::new).toList();
    }

    private static XmlFile read(Path list) {
        return Files.exists(list) ? KettleFiles.readXml(list) : Session.fileOf("<repositories>\n</repositories>");
    }
}
