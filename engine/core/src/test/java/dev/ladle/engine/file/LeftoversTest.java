package dev.ladle.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class LeftoversTest {
    @TempDir
    Path folder;

    /** Begins a file, lets go of it as a step with many files does, and finishes it when its input ends. */
    static final class OtherRun {
        private OtherRun() {}

        public static void main(String[] arguments) throws IOException {
            try (AtomicFile file = AtomicFile.open(Path.of(arguments[0]))) {
                file.write("other".getBytes(UTF_8));
                file.release();
                System.out.println("begun");
                file.write(System.in.readAllBytes());
                file.commit();
            }
        }
    }

    @Test
    void thoseOfAKilledRunGoAndThoseOfALiveOneStay() throws Exception {
        Path target = folder.resolve("out");
        Process live = begin(target);
        try {
            List<String> ofTheLive = names();
            begin(target).destroyForcibly().waitFor();
            assertThat(names()).hasSize(2 * ofTheLive.size());

            AtomicFile.write(target, "mine".getBytes(UTF_8));
            assertThat(names()).containsAll(ofTheLive).hasSize(ofTheLive.size() + 1);
            finish(live);
            assertThat(target).hasContent("other");
            assertThat(names()).containsExactly("out");
        } finally {
            live.destroyForcibly();
        }
    }

    @Test
    void aPendingFileOutlastsOtherWritersHereAndElsewhere(@TempDir Path elsewhere) throws Exception {
        Path target = folder.resolve("out");
        Path link = Files.createSymbolicLink(elsewhere.resolve("link"), folder);
        try (AtomicFile file = AtomicFile.open(target)) {
            file.write('a');
            file.release();
            AtomicFile.write(target, new byte[1]);
            AtomicFile.write(link.resolve("out"), new byte[1]);
            finish(begin(target));
            file.write('b');
            file.commit();
        }
        assertThat(target).hasContent("ab");
        assertThat(names()).containsExactly("out");
    }

    @Test
    void filesWithoutALockFileStay() throws IOException {
        List<String> others = List.of("a.part", ".ladle-12ab.part", ".ladle-" + "0".repeat(24) + "-1.part");
        for (String name : others) {
            Files.createFile(folder.resolve(name));
        }
        AtomicFile.write(folder.resolve("out"), new byte[1]);
        assertThat(names()).containsAll(others);
    }

    @Test
    void aPartialFileThatWasDeletedDoesNotStartAgain() throws IOException {
        try (AtomicFile file = AtomicFile.open(folder.resolve("out"))) {
            file.write('a');
            file.release();
            for (String name : names()) {
                Files.delete(folder.resolve(name));
            }
            assertThatThrownBy(() -> file.write('b')).isInstanceOf(NoSuchFileException.class);
        }
    }

    private static Process begin(Path target) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process run = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), OtherRun.class.getName(), target.toString())
                .start();
        assertThat(run.inputReader(UTF_8).readLine()).isEqualTo("begun");
        return run;
    }

    private static void finish(Process run) throws IOException, InterruptedException {
        run.getOutputStream().close();
        assertThat(run.waitFor()).isZero();
    }

    private List<String> names() {
        return List.of(folder.toFile().list());
    }
}
