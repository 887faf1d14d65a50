package dev.ladle.server.account;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.remote.ServerLink;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.server.TestServer;
import dev.ladle.server.http.Refused;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccountsTest {
    @TempDir
    Path folder;

    private TestServer server;
    private RemoteAccounts book;

    @BeforeEach
    void start() {
        server = TestServer.start(folder);
        book = as(TestServer.ADMIN, TestServer.PASSWORD);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aUserHasTheRightsOfTheirGroupsWhileInThem() {
        Principal group =
                Principal.group("analysts").withUpload(true).withGrants(List.of(Grant.of(Right.EXECUTE, "/sales")));
        Principal ana = Principal.user("Ána").withGroups(List.of("analysts"));
        book.save(group, Optional.empty());
        book.save(ana, Optional.of("long enough"));
        assertThat(book.all()).contains(ana, group);
        User user = server.context().accounts().find("Ána").orElseThrow();
        assertThat(user.mayUpload()).isTrue();
        assertThat(user.may(Right.EXECUTE, ItemPath.of(ItemKind.JOB, "/sales/a/b")))
                .isTrue();
        assertThat(user.may(Right.EXECUTE, ItemPath.of(ItemKind.JOB, "/sales"))).isFalse();
        assertThat(user.may(Right.EXECUTE, ItemPath.of(ItemKind.JOB, "/sales2/b")))
                .isFalse();
        book.remove("analysts");
        assertThat(server.context().accounts().find("Ána").orElseThrow().grants())
                .isEmpty();
    }

    @Test
    void aChangedPasswordHoldsAtOnceAndIsNeitherStoredNorLogged() throws IOException {
        RemoteAccounts own = as(server.addUser("ana"), TestServer.PASSWORD);
        own.changeOwnPassword("sësame: open");
        assertThatThrownBy(() -> own.changeOwnPassword("once again")).hasMessageContaining("does not take");
        for (var charset : List.of(UTF_8, ISO_8859_1)) {
            String header = "Basic " + Base64.getEncoder().encodeToString("ANA:sësame: open".getBytes(charset));
            assertThat(server.send(HttpRequest.newBuilder(server.url("metrics")).header("Authorization", header))
                            .statusCode())
                    .isEqualTo(200);
        }
        assertThatThrownBy(() -> as("typed same here", "x").all()).hasMessageContaining("does not take");
        assertThat(Files.readString(folder.resolve("state/accounts.db"), ISO_8859_1) + server.log())
                .contains("pbkdf2-sha256$", "Wrong password for an unknown user")
                .doesNotContain("same", TestServer.PASSWORD);
    }

    @Test
    void refusesWhatWouldLeaveTheServerOpenOrOrphaned() {
        assertThatThrownBy(() -> book.remove(TestServer.ADMIN)).hasMessageContaining("without an administrator");
        assertThatThrownBy(() -> book.save(Principal.user("ADMIN"), Optional.empty()))
                .hasMessageContaining("without an administrator");
        assertThatThrownBy(() -> book.save(Principal.user("new"), Optional.empty()))
                .hasMessageContaining("needs a password");
        assertThatThrownBy(() -> book.save(Principal.user("new"), Optional.of("short")))
                .hasMessageContaining("at least 8");
        assertThatThrownBy(() -> book.save(Principal.user("a:b"), Optional.of("long enough")))
                .hasMessageContaining("cannot be a name");
        book.save(Principal.group("everyone").withAdmin(true), Optional.empty());
        assertThatThrownBy(() -> as("everyone", "").all()).hasMessageContaining("does not take");
    }

    @Test
    void eachMissAddsToTheWait() {
        GuessBrake brake = new GuessBrake();
        for (int miss = 0; miss < 5; miss++) {
            brake.countMiss();
        }
        assertThat(brake.nextWait()).isPositive();
        assertThat(new GuessBrake().nextWait()).isNegative();
    }

    @Test
    void aCrowdOfGuessersIsRefusedAndHoldsNoThreads() {
        GuessBrake brake = new GuessBrake();
        for (int miss = 0; miss < 1000; miss++) {
            brake.countMiss();
        }
        CompletableFuture<Integer> firstRefusal = new CompletableFuture<>();
        List<Thread> guessers = new ArrayList<>();
        while (!firstRefusal.isDone() && guessers.size() < 200) {
            guessers.add(Thread.ofPlatform().start(() -> {
                try {
                    var _ = brake.inTurn(() -> true);
                } catch (Refused refused) {
                    firstRefusal.complete(refused.status());
                }
            }));
        }
        assertThat(firstRefusal).succeedsWithin(Duration.ofSeconds(10)).isEqualTo(429);
        guessers.forEach(Thread::interrupt);
    }

    private RemoteAccounts as(String user, String password) {
        return new RemoteAccounts(ServerLink.to(server.server().address().toString(), user, password));
    }
}
