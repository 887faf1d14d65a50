package dev.ladle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds examples/embedding as a user would, from what {@code mvn install} puts in a local repository. */
@Tag("slow")
class SeparateProjectTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("ladle.checkout"));
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String PASSWORD = "a long enough password";

    @TempDir
    Path folder;

    /** JUnit would warn of each link that leads out of its folder. */
    @AfterEach
    void removeLinks() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path link : files.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        }
    }

    @Test
    void usesTheEngineAndTheDriver() throws Exception {
        Path source = folder.resolve("source");
        copy(CHECKOUT, source);
        Path repository = folder.resolve("repository");
        share(Path.of(System.getProperty("localRepository")), repository, List.of("dev", "ladle"));
        String local = "-Dmaven.repo.local=" + repository;
        run(source, "mvn", "-B", "-q", local, "install", "-Dmaven.test.skip", "-pl", "api,dataservice/jdbc", "-am");
        Path project = source.resolve("examples/embedding");
        run(project, "mvn", "-B", "-q", local, "package");
        assertThat(project.resolve("target/lib"))
                .isDirectoryContaining("glob:**/ladle-jdbc-*")
                .isDirectoryNotContaining("glob:**/javafx-*");

        String classes = System.getProperty("java.class.path");
        Process server = start(
                source, JAVA, "-cp", classes, Main.class.getName(), "serve", "--port=0", "--repository=./examples");
        try (BufferedReader said = server.inputReader(UTF_8)) {
            String url = "jdbc:pdi://127.0.0.1:" + portIn(said) + "/kettle";
            assertThat(run(project, JAVA, "-jar", "target/example-embedding-1.0.jar", url, "admin"))
                    .containsSubsequence(
                            "Total[region=East, revenue=27.0]", "Regions in process: 4", "Regions on the server: 4");
        } finally {
            server.destroyForcibly().waitFor();
        }
    }

    private static String portIn(BufferedReader said) {
        Pattern address = Pattern.compile("http://[^:]+:(\\d+)");
        return said.lines()
                .flatMap(line -> address.matcher(line).results())
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private String run(Path where, String... command) throws IOException, InterruptedException {
        Process process = start(where, command);
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    private Process start(Path where, String... command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(where.toFile()).redirectErrorStream(true);
        builder.environment()
                .putAll(Map.of(
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "LADLE_HOME",
                        folder.resolve("home").toString(),
                        "LADLE_ADMIN_PASSWORD",
                        PASSWORD,
                        "LADLE_PASSWORD",
                        PASSWORD));
        return builder.start();
    }

    /** A copy, since building in the checkout would rewrite the classes that the other tests are using. */
    private static void copy(Path from, Path to) throws IOException {
        Files.copy(from, to);
        if (Files.isDirectory(from)) {
            for (Path child : list(from)) {
                String name = child.getFileName().toString();
                if (!name.equals("target") && !name.equals(".git")) {
                    copy(child, to.resolve(name));
                }
            }
        }
    }

    /** Links to all of the user's repository but one group, so that Ladle's jars stay out of it and nothing is fetched twice. */
    private static void share(Path users, Path own, List<String> group) throws IOException {
        Files.createDirectories(own);
        if (group.isEmpty() || !Files.isDirectory(users)) {
            return;
        }
        for (Path child : list(users)) {
            String name = child.getFileName().toString();
            if (name.equals(group.getFirst())) {
                share(child, own.resolve(name), group.subList(1, group.size()));
            } else {
                Files.createSymbolicLink(own.resolve(name), child);
            }
        }
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.toList();
        }
    }
}
