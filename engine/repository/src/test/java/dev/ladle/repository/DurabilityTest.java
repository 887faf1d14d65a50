package dev.ladle.repository;

import static dev.ladle.repository.Samples.LOAD;
import static dev.ladle.repository.Samples.connection;
import static dev.ladle.repository.Samples.described;
import static dev.ladle.repository.Samples.flow;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.document.Document;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Real processes that save, and are killed or race each other. */
class DurabilityTest {
    private static final String PADDING = "x".repeat(40_000);

    @TempDir
    Path folder;

    /** Adds so many words to the description, one save each, and prints each word once it is saved. */
    static final class Saver {
        public static void main(String[] arguments) throws IOException {
            Session session = Session.of(Repositories.at(Path.of(arguments[0])));
            System.out.println("ready");
            System.in.readAllBytes();
            for (int done = 0; done < Integer.parseInt(arguments[2]); ) {
                String word = arguments[1] + done;
                Document before = session.open(LOAD);
                try {
                    session.save(described(before, before.description() + " " + word), LOAD, word);
                    System.out.println(word);
                    done++;
                } catch (Conflict _) {
                    // The other process was first: read its revision and try again.
                }
            }
        }
    }

    @Test
    void killingLosesNoAcknowledgedRevision() throws Exception {
        Path file = folder.resolve("store.db");
        Session session = Session.of(Repositories.at(file));
        session.save(flow(PADDING), LOAD, "");
        Random random = new Random(5);
        List<String> acknowledged = new ArrayList<>();
        for (int round = 0; acknowledged.size() < 200; round++) {
            Process saver = start(file, "r" + round + "-", Integer.MAX_VALUE);
            try (BufferedReader out = release(saver)) {
                for (int saves = 30 + random.nextInt(30); saves > 0; saves--) {
                    acknowledged.add(out.readLine());
                }
                // The journal exists only in the middle of a save.
                while (saver.isAlive() && !Files.exists(folder.resolve("store.db-journal"))) {
                    Thread.onSpinWait();
                }
                LockSupport.parkNanos(random.nextInt(300_000));
                saver.toHandle().destroyForcibly();
                saver.waitFor();
                out.lines().forEach(acknowledged::add);
            } finally {
                saver.destroyForcibly();
            }
            assertThat(session.repository().history(LOAD))
                    .extracting(Revision::comment)
                    .containsAll(acknowledged);
        }
        for (Revision revision : session.repository().history(LOAD)) {
            assertThat(session.document(session.repository().read(LOAD, revision.number()))
                            .description())
                    .startsWith(PADDING)
                    .endsWith(revision.comment());
        }
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = connection.createStatement();
                ResultSet verdict = statement.executeQuery("PRAGMA integrity_check")) {
            assertThat(verdict.next() ? verdict.getString(1) : "").isEqualTo("ok");
        }
    }

    @ParameterizedTest
    @EnumSource
    void twoProcessesSavingAtOnceLoseNothing(Samples.Type type) throws Exception {
        Session session = type.open(folder);
        session.save(flow("start"), LOAD, "");
        List<Process> savers = List.of(start(type.place(folder), "a", 50), start(type.place(folder), "b", 50));
        List<String> acknowledged = new ArrayList<>(List.of("start"));
        try (BufferedReader first = release(savers.getFirst());
                BufferedReader second = release(savers.getLast())) {
            Stream.concat(first.lines(), second.lines()).forEach(acknowledged::add);
        } finally {
            savers.forEach(Process::destroyForcibly);
        }
        assertThat(session.open(LOAD).description().split(" ", -1))
                .hasSize(101)
                .containsExactlyInAnyOrderElementsOf(acknowledged);
    }

    private Process start(Path repository, String prefix, int saves) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "--enable-native-access=ALL-UNNAMED",
                        "-Djava.io.tmpdir=" + folder,
                        Saver.class.getName(),
                        repository.toString(),
                        prefix,
                        Integer.toString(saves))
                .redirectError(folder.resolve(prefix + ".log").toFile())
                .start();
    }

    private static BufferedReader release(Process saver) throws IOException {
        BufferedReader out = saver.inputReader(UTF_8);
        assertThat(out.readLine()).isEqualTo("ready");
        saver.getOutputStream().close();
        return out;
    }
}
