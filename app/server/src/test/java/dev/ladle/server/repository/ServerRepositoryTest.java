package dev.ladle.server.repository;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.edit.SetInfoTag;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.xml.Element;
import dev.ladle.repository.Conflict;
import dev.ladle.repository.Item;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Missing;
import dev.ladle.repository.Repositories;
import dev.ladle.repository.Repository;
import dev.ladle.repository.Session;
import dev.ladle.repository.remote.RepositoryXml;
import dev.ladle.repository.remote.ServerRepository;
import dev.ladle.server.TestServer;
import dev.ladle.server.account.Grant;
import dev.ladle.server.account.Right;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServerRepositoryTest {
    private static final ItemPath LOAD = ItemPath.of(ItemKind.TRANSFORMATION, "/sales/lóad <1>");
    private static final ItemPath PAY = ItemPath.of(ItemKind.TRANSFORMATION, "/staff/pay");
    private static final String FLOW = "<transformation><info><name>x</name></info></transformation>";

    @TempDir
    Path folder;

    private TestServer server;

    @BeforeEach
    void start() {
        server = TestServer.start(folder);
        server.save(LOAD.toString(), FLOW);
        server.save(PAY.toString(), FLOW);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void worksAsALocalOneDoes() {
        Session session = as(server.addUser("ana", Grant.of(Right.WRITE, "/")));
        Repository remote = session.repository();
        Document first = session.open(LOAD);
        session.save(new SetInfoTag("description", "two").applyTo(first), LOAD, "second\ntry");
        assertThatThrownBy(() -> session.save(first, LOAD, "")).isInstanceOf(Conflict.class);
        assertThat(remote.history(LOAD)).isEqualTo(server.repository().history(LOAD));
        assertThat(remote.history(LOAD).getFirst().author()).isEqualTo("ana");
        assertThat(remote.read(LOAD, 1).bytes())
                .isEqualTo(server.repository().read(LOAD, 1).bytes());
        assertThatThrownBy(() -> remote.read(LOAD, 9)).isInstanceOf(Missing.class);

        remote.createFolder(ItemPath.ofFolder("/new"));
        remote.trash(PAY);
        assertThat(remote.find(PAY)).isEmpty();
        remote.recover(remote.trashed().getFirst());
        remote.emptyTrash();
        assertThat(remote.walk(ItemPath.ROOT))
                .hasSize(5)
                .isEqualTo(server.repository().walk(ItemPath.ROOT));
    }

    @Test
    void eachRightAllowsNoMoreThanItSays() {
        Repository runner =
                as(server.addUser("runner", Grant.of(Right.EXECUTE, "/sales"))).repository();
        Session reader = as(server.addUser("reader", Grant.of(Right.READ, "/SALES")));
        Repository writer =
                as(server.addUser("writer", Grant.of(Right.WRITE, "/sales"))).repository();
        ItemPath connection = ItemPath.ROOT.child(ItemKind.CONNECTION, "shop");
        Session.of(server.repository()).write(connection, Session.fileOf("<connection/>"), "", Optional.empty());
        server.repository().trash(PAY);
        server.save(PAY.toString(), FLOW);

        assertThat(runner.walk(ItemPath.ROOT)).map(Item::path).containsExactly(LOAD.folder(), LOAD);
        assertThat(writer.connections()).isEmpty();
        assertThat(writer.trashed()).isEmpty();
        Document document = reader.open(LOAD);
        List<Runnable> refused = List.of(
                () -> runner.find(LOAD),
                () -> runner.read(LOAD, 1),
                () -> runner.history(LOAD),
                () -> runner.list(PAY.folder()),
                () -> reader.save(document, LOAD, ""),
                () -> reader.repository().trash(LOAD),
                () -> reader.repository().createFolder(ItemPath.ofFolder("/sales/new")),
                () -> writer.find(PAY),
                () -> writer.move(PAY, LOAD.folder().child(ItemKind.TRANSFORMATION, "mine")),
                () -> writer.move(LOAD, PAY.folder().child(ItemKind.TRANSFORMATION, "theirs")),
                writer::emptyTrash);
        refused.forEach(attempt -> assertThatThrownBy(attempt::run).hasMessageContaining(" may not "));
        assertThatThrownBy(() -> writer.recover(server.repository().trashed().getFirst()))
                .isInstanceOf(Missing.class);
    }

    @Test
    void rightsFollowAMove() {
        Repository reader =
                as(server.addUser("reader", new Grant(Right.READ, LOAD))).repository();
        ItemPath moved = LOAD.afterMove(LOAD.folder(), ItemPath.ofFolder("/old"));
        as(TestServer.ADMIN).repository().move(LOAD.folder(), moved.folder());
        assertThat(reader.find(moved)).isPresent();
        assertThatThrownBy(() -> reader.find(LOAD)).hasMessageContaining("may not read");
    }

    @Test
    void rightsGoToTheTrashAndComeBack() {
        Repository reader =
                as(server.addUser("reader", new Grant(Right.READ, LOAD))).repository();
        Repository writer =
                as(server.addUser("writer", Grant.of(Right.WRITE, "/SALES"))).repository();
        Repository admin = as(TestServer.ADMIN).repository();

        writer.trash(LOAD.folder());
        server.save(LOAD.toString(), FLOW);
        assertThatThrownBy(() -> reader.find(LOAD)).hasMessageContaining("may not read");
        assertThatThrownBy(() -> writer.find(LOAD)).hasMessageContaining("may not read");
        assertThatThrownBy(() -> writer.recover(writer.trashed().getFirst())).isInstanceOf(Conflict.class);
        assertThatThrownBy(() -> reader.find(LOAD)).hasMessageContaining("may not read");

        admin.trash(LOAD.folder());
        assertThat(reader.trashed()).isEmpty();
        assertThat(writer.trashed()).hasSize(1);
        writer.recover(writer.trashed().getFirst());
        assertThat(reader.find(LOAD)).isPresent();
        assertThat(writer.find(LOAD)).isPresent();
    }

    @Test
    void aNamedServerKeepsItsPasswordOutOfTheList() throws IOException {
        Repositories known = new Repositories(folder.resolve("home"), folder.resolve("none.xml"));
        assertThatThrownBy(() -> known.connect("Main", "", link(TestServer.ADMIN, "wrong")))
                .hasMessageContaining("does not take that user name and password");
        known.connect("Main", "", link(TestServer.ADMIN, TestServer.PASSWORD));
        assertThat(Files.readString(folder.resolve("home/repositories.xml")))
                .doesNotContain(TestServer.PASSWORD, "Encrypted");
        assertThat(known.open("main").find(PAY)).isPresent();
        Repository other = known.open("main", Optional.of(server.addUser("plain")), Optional.of(TestServer.PASSWORD));
        assertThatThrownBy(() -> other.find(PAY)).hasMessageContaining("plain may not read");
    }

    @Test
    void typedPasswordsReachTheServerButReplaceNone() {
        String id = UUID.randomUUID().toString();
        String reference = "${Ladle.Secret." + id + "}";
        for (String password : List.of("first", "second")) {
            Element request = Element.of("request")
                    .plus(RepositoryXml.of("path", ItemPath.of(ItemKind.JOB, password)))
                    .withText("bytes", base64("<job><password>" + reference + "</password></job>"))
                    .withText("secrets/secret/id", id)
                    .withText("secrets/secret/bytes", base64(password));
            link(TestServer.ADMIN, TestServer.PASSWORD).post("repository/write", request);
        }
        assertThat(Secrets.knownIn(reference)).isEqualTo(Map.of(id, "first"));
    }

    private static String base64(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }

    private Session as(String user) {
        return Session.of(ServerRepository.open("Server", link(user, TestServer.PASSWORD)));
    }

    private ServerLink link(String user, String password) {
        return ServerLink.to(server.server().address() + "/pentaho", user, password);
    }
}
