package dev.ladle.server.repository;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.remote.Tags;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.xml.Element;
import dev.ladle.repository.Change;
import dev.ladle.repository.Content;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Missing;
import dev.ladle.repository.Repository;
import dev.ladle.repository.remote.RepositoryXml;
import dev.ladle.repository.remote.ServerRepository;
import dev.ladle.server.Feature;
import dev.ladle.server.ServerContext;
import dev.ladle.server.http.Access;
import dev.ladle.server.http.Effect;
import dev.ladle.server.http.Endpoint;
import dev.ladle.server.http.Exchange;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The other end of {@link ServerRepository}. */
public record RepositoryEndpoints(ServerContext context) implements Feature {
    private interface Question {
        Stream<Element> answer(Repository repository, Element request);
    }

    @Override
    public List<Endpoint> endpoints() {
        return List.of(
                new Endpoint("repository/about", Access.ACCOUNT, Effect.READS, this::about),
                question(
                        "list", (in, request) -> in.list(path(request)).stream().map(RepositoryXml::of)),
                question("read", RepositoryEndpoints::read),
                question("connections", (in, _) -> in.connections().stream().map(RepositoryXml::of)),
                question(
                        "history",
                        (in, request) -> in.history(path(request)).stream().map(RepositoryXml::of)),
                question("trashed", (in, _) -> in.trashed().stream().map(RepositoryXml::of)),
                endpoint("write", Effect.CHANGES, RepositoryEndpoints::write),
                order("createFolder", (in, request) -> in.createFolder(path(request))),
                order("move", (in, request) -> in.move(path(request), RepositoryXml.pathIn(request, "to"))),
                order("trash", (in, request) -> in.trash(path(request))),
                order("recover", RepositoryEndpoints::recover),
                order("emptyTrash", (in, _) -> in.emptyTrash()));
    }

    private void about(Exchange exchange) throws IOException {
        exchange.reply(
                200,
                new Tags()
                        .flag("history", context.settings().repository().keepsHistory())
                        .in("repository"));
    }

    private static Stream<Element> read(Repository repository, Element request) {
        int revision = request.number("revision", 0);
        return (revision == 0 ? repository.find(path(request)) : Optional.of(repository.read(path(request), revision)))
                .map(RepositoryXml::of).stream();
    }

    private static Stream<Element> write(Repository repository, Element request) {
        Optional<String> basedOn = Optional.of(request.text("change/based_on")).filter(version -> !version.isEmpty());
        Content saved = repository.write(
                path(request), RepositoryXml.bytesIn(request), new Change("", request.text("change/comment"), basedOn));
        Map<String, String> secrets = new HashMap<>();
        for (Element secret : request.all("secrets/secret")) {
            secrets.put(secret.text("id"), new String(RepositoryXml.bytesIn(secret), UTF_8));
        }
        Secrets.adopt(new String(saved.bytes(), UTF_8), secrets);
        return Stream.of(RepositoryXml.of(saved));
    }

    private static void recover(Repository repository, Element request) {
        repository.recover(repository.trashed().stream()
                .filter(trashed -> trashed.id().equals(request.text("id")))
                .findFirst()
                .orElseThrow(() -> new Missing(repository, "such item in the trash")));
    }

    private Endpoint question(String name, Question question) {
        return endpoint(name, Effect.READS, question);
    }

    private Endpoint order(String name, BiConsumer<Repository, Element> order) {
        return endpoint(name, Effect.CHANGES, (repository, request) -> {
            order.accept(repository, request);
            return Stream.empty();
        });
    }

    private Endpoint endpoint(String name, Effect effect, Question question) {
        return new Endpoint("repository/" + name, Access.ACCOUNT, effect, exchange -> {
            Stream<Element> answer = question.answer(new UsersRepository(context, exchange.user()), exchange.xml());
            exchange.reply(200, Element.of("reply", answer.toList()));
        });
    }

    private static ItemPath path(Element request) {
        return RepositoryXml.pathIn(request, "path");
    }
}
