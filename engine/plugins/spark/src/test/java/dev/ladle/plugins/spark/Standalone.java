package dev.ladle.plugins.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;
import org.slf4j.Logger;

/** A Spark master and two workers of one core each, on loopback. They have Spark's jars and nothing of Ladle. */
final class Standalone implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";

    private final Path home;
    private final String master;
    private final List<Path> jars = new ArrayList<>();
    private final Map<String, Process> processes = new LinkedHashMap<>();

    Standalone(Path home) throws IOException, URISyntaxException {
        this.home = home;
        Stream.of(Files.readString(Path.of("target/spark.classpath")).split(File.pathSeparator, -1))
                .map(Path::of)
                .forEach(jars::add);
        Files.createDirectories(home.resolve("jars"));
        Files.createDirectories(home.resolve("conf"));
        Files.createFile(home.resolve("RELEASE"));
        Path slf4j = Path.of(
                Logger.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        for (Path jar :
                Stream.concat(jars.stream(), Stream.of(slf4j)).distinct().toList()) {
            Files.createSymbolicLink(home.resolve("jars").resolve(jar.hashCode() + "-" + jar.getFileName()), jar);
        }
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            master = "spark://" + LOOPBACK + ":" + free.getLocalPort();
        }
    }

    String master() {
        return master;
    }

    /** Those of the test's own class path that are Spark's. */
    List<Path> jars() {
        return jars;
    }

    void start() throws IOException, InterruptedException {
        launch("master", "master.Master", "--port", master.substring(master.lastIndexOf(':') + 1));
        awaitLog("master", "ALIVE");
        for (String worker : List.of("one", "two")) {
            launch(
                    worker,
                    "worker.Worker",
                    "--cores",
                    "1",
                    "--memory",
                    "1g",
                    "--work-dir",
                    home.resolve(worker).toString(),
                    master);
        }
        awaitLog("one", "Successfully registered");
        awaitLog("two", "Successfully registered");
    }

    private void launch(String name, String main, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptions().split(" ", -1)));
        command.addAll(List.of(
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-Dspark.master.rest.enabled=false",
                "-cp",
                home.resolve("jars") + "/*",
                "org.apache.spark.deploy." + main,
                "--host",
                LOOPBACK,
                "--webui-port",
                "0"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(home.resolve(name + ".log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "SPARK_HOME", home.toString(),
                        "JAVA_HOME", System.getProperty("java.home"),
                        "SPARK_SCALA_VERSION", "2.13",
                        "SPARK_LOCAL_IP", LOOPBACK,
                        "SPARK_LOCAL_HOSTNAME", LOOPBACK,
                        "SPARK_LOCAL_DIRS", home.resolve("scratch").toString(),
                        "LADLE_HOME", home.resolve("ladle").toString()));
        processes.put(name, builder.start());
    }

    private void awaitLog(String name, String text) throws IOException, InterruptedException {
        Path log = home.resolve(name + ".log");
        for (int tries = 0; !Files.readString(log).contains(text); tries++) {
            assertThat(processes.get(name).isAlive() && tries < 1200)
                    .as(Files.readString(log))
                    .isTrue();
            Thread.sleep(100);
        }
    }

    long tasksDoneBy(String worker) throws IOException {
        return logsUnder(home.resolve(worker))
                .lines()
                .filter(line -> line.contains("Finished task"))
                .count();
    }

    /** Those of the master, the workers and their executors. */
    String logs() throws IOException {
        return logsUnder(home);
    }

    private static String logsUnder(Path folder) throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files =
                Files.find(folder, 4, (file, _) -> file.getFileName().toString().matches("stderr|stdout|.*\\.log"))) {
            for (Path file : files.toList()) {
                all.append(Files.readString(file));
            }
        }
        return all.toString();
    }

    /** With its executor, and without warning, as a machine fails. */
    void kill(String name) {
        Process process = processes.remove(name);
        List<ProcessHandle> executors = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        executors.forEach(ProcessHandle::destroyForcibly);
        executors.forEach(executor -> executor.onExit().join());
    }

    @Override
    public void close() {
        List.copyOf(processes.keySet()).reversed().forEach(this::kill);
    }
}
