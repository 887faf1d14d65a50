package dev.ladle.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.LadleException;
import dev.ladle.repository.Repositories;
import dev.ladle.server.account.Grant;
import dev.ladle.server.account.Right;
import dev.ladle.server.account.User;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AllowedFilesTest {
    @Test
    void onlyFilesInAllowedFoldersAndTheRepositoryRun(@TempDir Path temporary) throws IOException {
        Path folder = temporary.toRealPath();
        Path files = Files.createDirectories(folder.resolve("files/sales")).getParent();
        try (TestServer server = TestServer.start(folder, Limits.DEFAULT, Repositories.at(files))) {
            Path allowed = Files.createFile(folder.resolve("allowed/a.ktr"));
            Path outside = Files.createFile(folder.resolve("allowed-not.ktr"));
            Path sales = Files.createFile(files.resolve("sales/s.ktr"));
            Path other = Files.createFile(files.resolve("o.ktr"));
            Path link = Files.createSymbolicLink(folder.resolve("allowed/link.ktr"), outside);
            ServerContext context = server.context();
            User all = context.accounts()
                    .find(server.addUser("all", Grant.of(Right.EXECUTE, "/")))
                    .orElseThrow();
            User some = context.accounts()
                    .find(server.addUser("some", Grant.of(Right.EXECUTE, "/sales")))
                    .orElseThrow();

            assertThat(context.allowedFile(all, allowed.toUri().toString())).isEqualTo(allowed);
            assertThat(context.allowedFile(some, sales.toString())).isEqualTo(sales);
            for (Path path : List.of(allowed, other)) {
                assertThatThrownBy(() -> context.allowedFile(some, path.toString()))
                        .hasMessageContaining("may not execute");
            }
            for (String place :
                    List.of("allowed/%s.ktr", "files/%s.ktr", "files/sales/%s.kdb", "%s/../files/sales/s.ktr")) {
                String name = folder + "/" + place.formatted("probe");
                String whileAbsent = answerTo(context, some, name);
                Files.createDirectory(place.startsWith("%s") ? folder.resolve("probe") : Path.of(name));
                assertThat(answerTo(context, some, name)).isEqualTo(whileAbsent);
            }
            for (Object name : List.of(
                    outside,
                    link,
                    folder + "/allowed/../allowed-not.ktr",
                    folder + "/none.ktr",
                    "zip:" + allowed.toUri() + "!/a.ktr",
                    "a\0")) {
                assertThatThrownBy(() -> context.allowedFile(all, name.toString()))
                        .hasMessageContaining("is no file in a folder from which this server may run files");
            }
        }
    }

    private static String answerTo(ServerContext context, User user, String name) {
        try {
            return context.allowedFile(user, name).toString();
        } catch (LadleException e) {
            return e.toString();
        }
    }
}
