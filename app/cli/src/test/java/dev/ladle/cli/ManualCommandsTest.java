package dev.ladle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the shell examples of the manual in bash, a page at a time, in a folder that manual.sh furnishes with the files
 * that they name. Port 8080 becomes a free one.
 */
@Tag("slow")
class ManualCommandsTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("ladle.checkout"));

    /** A line, with those that a backslash joins to it, that starts with a command of these. */
    private static final Pattern COMMAND = Pattern.compile(
            "(?m)^(?: {4}|\\$ )?((?:\\./ladle|ladle|\\w+\\.sh|curl|git config|printf|mkdir|cp|export) (?:.*\\\\\n)*.*)$");

    private static final Pattern CODE = Pattern.compile("(?ms)^```(?:sh)?\n.*?^```$|^```\\w+\n.*?^```$|^ {4}\\S[^\n]*");

    /** These open the designer, which TutorialTest and tools/test-clone drive, or need a second machine or an earlier answer. */
    private static final Pattern ELSEWHERE = Pattern.compile(
            "^ladle &|^\\./ladle \\S+\\.ktr|--host|://(?!(localhost|127\\.0\\.0\\.1):8080)|id=ID|--resume");

    private static final List<Page> PAGES = List.of(
            new Page("README.md", "", "South"),
            new Page("docs/tutorial.md", "", "1 passed"),
            new Page("docs/moving-from-kettle.md", "", "The reports are in"),
            new Page("docs/command-line.md", "", "The reports are in"),
            new Page("docs/comparing.md", "", "renamed step"),
            new Page("docs/data-services.md", "", "Olive oil"),
            new Page("docs/sql.md", "", "South"),
            new Page("docs/jobs.md", "", "The reports are in"),
            new Page("docs/testing.md", "", "1 passed"),
            new Page("docs/repository.md", "make_export", "nightly.kjb"),
            new Page("docs/server.md", "make_repository", "analysts"),
            new Page("docs/carte.md", "serve_as ana", "<result>OK</result>"),
            new Page("docs/clients.md", "serve_as ann", "South"));

    @TempDir
    Path scratch;

    /** The preparation is a function of manual.sh. */
    private record Page(String file, String preparation, String said) {}

    @TestFactory
    Stream<DynamicTest> pages() {
        return PAGES.stream().map(page -> dynamicTest(page.file(), () -> follow(page)));
    }

    private void follow(Page page) throws IOException, InterruptedException {
        String text = Files.readString(CHECKOUT.resolve(page.file()));
        String port = freePort();
        String commands = CODE.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(code -> !code.matches("(?s)```(?!sh\n)\\w.*"))
                .flatMap(code -> COMMAND.matcher(code).results())
                .map(command -> command.group(1))
                .filter(command -> !ELSEWHERE.matcher(command).find())
                .map(command -> command.replaceFirst("^\\./", "")
                        .replace("8080", port)
                        .replace("/opt/ladle", "\"$CHECKOUT\"")
                        .replaceFirst(" &$", ""))
                .collect(Collectors.joining("\n"));
        Path folder = Files.createTempDirectory(scratch, "page");
        Path log = folder.resolveSibling("said");
        String script =
                String.join("\n", ". \"$CHECKOUT/app/cli/src/test/resources/manual.sh\"", page.preparation(), commands);
        ProcessBuilder bash = new ProcessBuilder("bash", "-ec", script)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        bash.environment()
                .putAll(Map.of(
                        "CHECKOUT", CHECKOUT.toString(),
                        "JAVA_HOME", System.getProperty("java.home"),
                        "CLASSPATH", System.getProperty("java.class.path"),
                        "PORT", port));
        int code = bash.start().waitFor();
        String said = Files.readString(log, UTF_8).replace("\r", "");
        assertThat(code).as(said).isZero();
        assertThat(said).contains(page.said());
        Pattern.compile("(?s)prints:\n\n```text\n(.*?)```")
                .matcher(text)
                .results()
                .forEach(shown -> assertThat(said).contains(shown.group(1)));
    }

    private static String freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return String.valueOf(socket.getLocalPort());
        }
    }
}
