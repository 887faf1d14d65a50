package dev.ladle.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each Java block of docs/embedding.md is a method's body, and prints the text block that follows it. */
class ManualTest {
    private static final Pattern SAMPLE = Pattern.compile("(?s)```java\n(.*?)```(?:\n\n```text\n(.*?)```)?");

    @Test
    void itsCodeCompilesAndPrintsWhatItSays(@TempDir Path folder) throws Exception {
        List<MatchResult> samples = SAMPLE.matcher(Files.readString(Path.of("docs/embedding.md")))
                .results()
                .toList();
        assertThat(samples).hasSizeGreaterThan(4);
        StringBuilder source =
                new StringBuilder("import dev.ladle.api.*; import module java.base; public class Manual {");
        for (int i = 0; i < samples.size(); i++) {
            source.append("public static void sample%d(PrintStream out) throws Exception {%s}"
                    .formatted(i, samples.get(i).group(1).replace("System.out", "out")));
        }
        Path file = Files.writeString(folder.resolve("Manual.java"), source + "}");
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        int code = ToolProvider.getSystemJavaCompiler()
                .run(null, said, said, "-proc:none", "-cp", System.getProperty("java.class.path"), file.toString());
        assertThat(code).as(said.toString(UTF_8)).isZero();

        try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, Flow.class.getClassLoader())) {
            for (int i = 0; i < samples.size(); i++) {
                said.reset();
                loader.loadClass("Manual")
                        .getMethod("sample" + i, PrintStream.class)
                        .invoke(null, new PrintStream(said, true, UTF_8));
                assertThat(said.toString(UTF_8))
                        .as(samples.get(i).group(1))
                        .isEqualToNormalizingNewlines(
                                Objects.requireNonNullElse(samples.get(i).group(2), ""));
            }
        }
    }
}
