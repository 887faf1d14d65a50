package dev.ladle.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** A server that a test starts on loopback, in a process of its own. */
public final class TestServer implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Process process;
    private final Path log;

    public TestServer(Path folder, List<String> command) throws IOException {
        log = Files.createTempFile(folder, "server", ".log");
        process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    /** Skips the test unless the variable names the program. */
    public static String program(String variable) {
        String program = System.getenv().getOrDefault(variable, "");
        assumeTrue(!program.isEmpty(), variable + " is not set; ./test --all does that");
        return program;
    }

    /** The command for a main class that only the Maven profile named slow puts on the class path. */
    public static List<String> java(String mainClass, String... arguments) {
        assumeTrue(
                TestServer.class.getResource("/" + mainClass.replace('.', '/') + ".class") != null,
                "Maven needs -Dslow; ./test --all gives that");
        return javaWith(System.getProperty("java.class.path"), mainClass, arguments);
    }

    public static List<String> javaWith(String classPath, String mainClass, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                classPath,
                mainClass));
        command.addAll(List.of(arguments));
        return command;
    }

    public static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    public void awaitPort(int port) throws Exception {
        await(() -> new Socket(InetAddress.getLoopbackAddress(), port).close());
    }

    public interface Probe {
        void run() throws Exception;
    }

    /** Repeats the probe until it does not throw. */
    public void await(Probe probe) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                probe.run();
                return;
            } catch (Exception e) {
                if (!process.isAlive() || System.nanoTime() > deadline) {
                    throw new AssertionError("Waited in vain. The server said:  " + Files.readString(log), e);
                }
                Thread.sleep(200);
            }
        }
    }

    public void until(Callable<Boolean> condition) throws Exception {
        await(() -> {
            if (!condition.call()) {
                throw new IllegalStateException("The condition does not hold.");
            }
        });
    }

    public void awaitSuccess() throws Exception {
        assertThat(process.waitFor()).as(Files.readString(log)).isZero();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
