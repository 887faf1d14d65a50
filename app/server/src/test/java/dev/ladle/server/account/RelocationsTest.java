package dev.ladle.server.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.repository.Conflict;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repositories;
import dev.ladle.repository.Repository;
import dev.ladle.repository.Trashed;
import dev.ladle.repository.store.StoreFile;
import dev.ladle.server.Limits;
import dev.ladle.server.TestServer;
import dev.ladle.server.repository.UsersRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A kill is played by announcing a change, making it or not, and starting the server again. */
class RelocationsTest {
    private static final ItemPath SALES = ItemPath.ofFolder("/sales");
    private static final ItemPath OLD = ItemPath.ofFolder("/old");
    private static final Grant ON_SALES = new Grant(Right.READ, SALES);

    @TempDir
    Path folder;

    private Repository repository;
    private TestServer server;

    @AfterEach
    void stop() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void afterAKillRightsAreWhereTheirFolderIs(boolean inFiles) throws IOException {
        repository =
                Repositories.at(inFiles ? Files.createDirectory(folder.resolve("files")) : folder.resolve("store.db"));
        repository.createFolder(SALES);
        start();
        server.addUser("ann", ON_SALES);

        relocations().announceMove(SALES, OLD);
        assertThat(grantsAfterRestart()).containsExactly(ON_SALES);
        relocations().announceMove(SALES, OLD);
        repository.move(SALES, OLD);
        Grant moved = new Grant(Right.READ, OLD);
        assertThat(grantsAfterRestart()).containsExactly(moved);

        relocations().announceTrash(OLD);
        assertThat(grantsAfterRestart()).containsExactly(moved);
        relocations().announceTrash(OLD);
        repository.trash(OLD);
        assertThat(grantsAfterRestart()).isEmpty();

        Trashed trashed = repository.trashed().getFirst();
        relocations().announceRecovery(trashed);
        assertThat(grantsAfterRestart()).isEmpty();
        relocations().announceRecovery(trashed);
        repository.recover(trashed);
        assertThat(grantsAfterRestart()).containsExactly(moved);
    }

    @Test
    void aRefusedChangeMovesNoRight() throws IOException {
        repository = Repositories.at(Files.createDirectory(folder.resolve("files")));
        repository.createFolder(SALES);
        repository.createFolder(OLD);
        start();
        server.addUser("ann", ON_SALES);
        Repository served = new UsersRepository(
                server.context(),
                server.context().accounts().find(TestServer.ADMIN).orElseThrow());

        assertThatThrownBy(() -> served.move(SALES, OLD)).isInstanceOf(Conflict.class);
        assertThatThrownBy(() -> served.move(SALES, ItemPath.ofFolder("/.ladle/trash/x")))
                .hasMessageContaining("not a place");
        assertThatThrownBy(() -> served.move(SALES, ItemPath.ofFolder("/sales/inner")))
                .hasMessageContaining("into itself");
        assertThatThrownBy(() -> served.trash(ItemPath.ROOT)).hasMessageContaining("stays where it is");
        assertThat(grantsAfterRestart()).containsExactly(ON_SALES);
    }

    @Test
    void anUpgradeTakesRightsOffTrashedPathsOnly() throws IOException {
        repository = Repositories.at(folder.resolve("store.db"));
        for (ItemPath path : List.of(SALES, OLD)) {
            repository.createFolder(path);
            repository.trash(path);
        }
        repository.createFolder(SALES);
        StoreFile released = new StoreFile(
                folder.resolve("state/accounts.db"),
                new StoreFile.Format("account store", 0x4C616441, 2, Accounts.class));
        released.prepare();
        released.writing(sql -> sql.change("INSERT INTO principal (id, name, password_hash) VALUES (1, 'ann', 'x')")
                + sql.change(
                        "INSERT INTO granted VALUES (1, 'FOLDER', '/sales', 'READ'), (1, 'JOB', '/OLD/j', 'WRITE'),"
                                + " (1, 'FOLDER', '/tomorrow', 'READ')"));
        Grant ahead = Grant.of(Right.READ, "/tomorrow");

        start();
        assertThat(grantsAfterRestart()).containsExactly(ON_SALES, ahead);
        Trashed old = repository.trashed().stream()
                .filter(item -> item.path().equals(OLD))
                .findFirst()
                .orElseThrow();
        relocations().announceRecovery(old);
        repository.recover(old);
        assertThat(grantsAfterRestart()).containsExactly(Grant.of(Right.WRITE, "/OLD/j.kjb"), ON_SALES, ahead);
    }

    private void start() {
        server = TestServer.start(folder, Limits.DEFAULT, repository);
    }

    private Relocations relocations() {
        return server.context().relocations();
    }

    private List<Grant> grantsAfterRestart() {
        server.close();
        start();
        return server.context().accounts().find("ann").orElseThrow().grants();
    }
}
