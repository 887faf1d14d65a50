package dev.ladle.repository.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.remote.Tags;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.xml.Element;
import dev.ladle.repository.Change;
import dev.ladle.repository.Conflict;
import dev.ladle.repository.Content;
import dev.ladle.repository.Item;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Missing;
import dev.ladle.repository.Repository;
import dev.ladle.repository.Revision;
import dev.ladle.repository.Trashed;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The repository of a Ladle server, as far as one account may see it. Saving there publishes. */
public record ServerRepository(String name, ServerLink server, boolean keepsHistory) implements Repository {
    /** Signs in, so that a wrong address or password shows at once. */
    public static ServerRepository open(String name, ServerLink server) {
        return new ServerRepository(name, server, server.get("repository/about").flag("history", false));
    }

    @Override
    public String location() {
        return server.base().toString();
    }

    @Override
    public Optional<Path> localPath() {
        return Optional.empty();
    }

    @Override
    public List<Item> list(ItemPath folder) {
        return ask("list", RepositoryXml::item, path(folder));
    }

    @Override
    public Optional<Content> find(ItemPath path) {
        return ask("read", RepositoryXml::content, path(path)).stream().findFirst();
    }

    @Override
    public Content read(ItemPath path, int revision) {
        return ask("read", RepositoryXml::content, path(path), Element.of("revision", Integer.toString(revision)))
                .getFirst();
    }

    @Override
    public List<Content> connections() {
        return ask("connections", RepositoryXml::content);
    }

    @Override
    public List<Revision> history(ItemPath path) {
        return ask("history", RepositoryXml::revision, path(path));
    }

    /** The passwords that were typed here go along, since the server has to run what is saved. */
    @Override
    public Content write(ItemPath path, byte[] bytes, Change change) {
        Tags secrets = new Tags();
        Secrets.knownIn(new String(bytes, UTF_8))
                .forEach((id, password) -> secrets.add(new Tags()
                        .text("id", id)
                        .add(RepositoryXml.of(password.getBytes(UTF_8)))
                        .in("secret")));
        return ask(
                        "write",
                        RepositoryXml::content,
                        path(path),
                        RepositoryXml.of(bytes),
                        new Tags()
                                .text("comment", change.comment())
                                .text("based_on", change.basedOn().orElse(""))
                                .in("change"),
                        secrets.in("secrets"))
                .getFirst();
    }

    @Override
    public void createFolder(ItemPath folder) {
        send("createFolder", path(folder));
    }

    @Override
    public void move(ItemPath from, ItemPath to) {
        send("move", path(from), RepositoryXml.of("to", to));
    }

    @Override
    public void trash(ItemPath path) {
        send("trash", path(path));
    }

    @Override
    public List<Trashed> trashed() {
        return ask("trashed", RepositoryXml::trashed);
    }

    @Override
    public void recover(Trashed trashed) {
        send("recover", Element.of("id", trashed.id()));
    }

    @Override
    public void emptyTrash() {
        send("emptyTrash");
    }

    private <T> List<T> ask(String operation, Function<Element, T> reader, Element... arguments) {
        return send(operation, arguments).children().stream().map(reader).toList();
    }

    private Element send(String operation, Element... arguments) {
        try {
            return server.post("repository/" + operation, Element.of("request", List.of(arguments)));
        } catch (ServerLink.Refusal refusal) {
            String message = LadleException.describe(refusal);
            throw switch (refusal.status()) {
                case 404 -> new Missing(message);
                case 409 -> new Conflict(message);
                default -> refusal;
            };
        }
    }

    private static Element path(ItemPath path) {
        return RepositoryXml.of("path", path);
    }
}
