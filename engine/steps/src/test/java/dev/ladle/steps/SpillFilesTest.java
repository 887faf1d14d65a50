package dev.ladle.steps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Spill files have no names, so they are looked for among the open files of a process. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class SpillFilesTest {
    /** Enough that the step has spilled by the time that the last has left the input. */
    private static final int BATCHES = 60;

    private static final Map<String, String> SPILLING_STEPS = Map.of(
            "SortRows", "<fields><field><name>text</name></field></fields>",
            "MemoryGroupBy", "<group><field><name>text</name></field></group>",
            "UniqueRowsByHashSet", "<fields><field><name>text</name></field></fields>",
            "BlockingStep", "<pass_all_rows>Y</pass_all_rows>");

    @TempDir
    Path folder;

    @Test
    void noneOutlivesARunThatEndsFailsOrIsStopped() {
        String usual = System.setProperty("java.io.tmpdir", folder.toString());
        try {
            SPILLING_STEPS.forEach((type, settings) -> {
                assertThat(end(new ManyRows(type, settings), _ -> {})).isEqualTo(RunResult.Status.SUCCEEDED);
                assertThat(end(new ManyRows(type, settings), Run::stop)).isEqualTo(RunResult.Status.STOPPED);
                assertThat(end(new ManyRows(type, settings), _ -> {
                            throw new LadleException("The input breaks.");
                        }))
                        .isEqualTo(RunResult.Status.FAILED);
            });
        } finally {
            System.setProperty("java.io.tmpdir", usual);
        }
    }

    @Test
    void noneOutlivesAKilledRun() throws Exception {
        Process process = start(List.of(), Hanging.class);
        try {
            assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("spilled");
            assertThat(openFiles(process.pid(), folder)).hasSizeGreaterThanOrEqualTo(SPILLING_STEPS.size());
        } finally {
            process.destroyForcibly().waitFor();
        }
        // A new file has a name for an instant, before anything is written to it, and the kill may come just then.
        try (Stream<Path> left = Files.list(folder)) {
            assertThat(left)
                    .hasSizeLessThanOrEqualTo(SPILLING_STEPS.size())
                    .allSatisfy(file -> assertThat(file).isEmptyFile());
        }
    }

    @Test
    void aFullDiskIsAClearErrorAndIsEmptyAgainAfterIt() throws Exception {
        // The mount is private to the process, and goes with it.
        List<String> onSmallDisk = List.of(
                "sh",
                "-c",
                "exec unshare -rm sh -c 'mount -t tmpfs -o size=256k tmpfs \"$0\" && exec \"$@\"' \"$0\" \"$@\"",
                folder.toString());
        Process trial = new ProcessBuilder(
                        Stream.concat(onSmallDisk.stream(), Stream.of("true")).toList())
                .start();
        assumeTrue(trial.waitFor() == 0, "This user may not mount a small file system.");

        Process process = start(onSmallDisk, Filling.class);

        assertThat(process.inputReader(UTF_8).lines())
                .hasSize(SPILLING_STEPS.size())
                .allSatisfy(line -> assertThat(line)
                        .contains("step", "could not be kept in " + folder + ": No space left on device")
                        .endsWith("; 0 bytes left behind"));
        assertThat(process.waitFor()).isZero();
    }

    /** Has each step spill, and then waits. */
    static final class Hanging {
        private Hanging() {}

        public static void main(String[] args) throws InterruptedException {
            CountDownLatch spilled = new CountDownLatch(SPILLING_STEPS.size());
            SPILLING_STEPS.forEach((type, settings) -> new ManyRows(type, settings).start(BATCHES, () -> {
                spilled.countDown();
                while (true) {
                    LockSupport.park();
                }
            }));
            spilled.await();
            System.out.println("spilled");
            Thread.sleep(Duration.ofMinutes(2));
        }
    }

    /** Prints how each step ends. */
    static final class Filling {
        private Filling() {}

        public static void main(String[] args) throws IOException {
            var disk = Files.getFileStore(Path.of(System.getProperty("java.io.tmpdir")));
            for (Map.Entry<String, String> step : SPILLING_STEPS.entrySet()) {
                RunResult result = new ManyRows(step.getKey(), step.getValue())
                        .start(BATCHES, () -> {})
                        .await();
                System.out.println(result.failure().map(RunResult.Failure::describe) + "; "
                        + (disk.getTotalSpace() - disk.getUnallocatedSpace()) + " bytes left behind");
            }
        }
    }

    private RunResult.Status end(ManyRows step, Consumer<Run> ending) {
        long self = ProcessHandle.current().pid();
        CompletableFuture<Run> run = new CompletableFuture<>();
        CompletableFuture<List<Path>> meanwhile = new CompletableFuture<>();
        run.complete(step.start(BATCHES, () -> {
            meanwhile.complete(openFiles(self, folder));
            ending.accept(run.join());
        }));
        RunResult result = run.join().await();

        assertThat(meanwhile.getNow(List.of())).isNotEmpty();
        assertThat(openFiles(self, folder)).isEmpty();
        assertThat(folder).isEmptyDirectory();
        assertThat(step.budget.used()).isZero();
        return result.status();
    }

    private Process start(List<String> wrapper, Class<?> main) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(
                ProcessHandle.current().info().command().orElseThrow(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("LC_ALL", "C");
        return builder.start();
    }

    private static List<Path> openFiles(long process, Path folder) {
        List<Path> open = new ArrayList<>();
        try (Stream<Path> descriptors = Files.list(Path.of("/proc/" + process + "/fd"))) {
            for (Path descriptor : descriptors.toList()) {
                try {
                    open.add(Files.readSymbolicLink(descriptor));
                } catch (NoSuchFileException _) {
                    // It has been closed since it was listed.
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return open.stream().filter(file -> file.startsWith(folder)).toList();
    }
}
