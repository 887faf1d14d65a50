package dev.ladle.engine.check;

import dev.ladle.engine.document.Document;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The variables that the jobs which call a file may set for it. It reads the jobs in the file's folder and the one above. */
public final class CallerVariables {
    private static final int MOST_FILES = 500;
    private static final long LARGEST_FILE = 4 << 20;
    private static final Pattern SETTER = Pattern.compile("<variable_name>([^<]+)<|<parameter>\\s*<name>([^<]+)<");

    private CallerVariables() {}

    /** Those that such a job declares, passes or sets, and those that the other flows that it calls set. */
    public static Set<String> of(Document document) {
        Set<String> names = new HashSet<>();
        document.file().map(Path::toAbsolutePath).ifPresent(file -> {
            List<Path> neighbours = Stream.of(
                            file.getParent(), file.resolveSibling("..").normalize())
                    .flatMap(folder -> flowsIn(folder).stream())
                    .filter(other -> !other.equals(file))
                    .toList();
            for (Path neighbour : neighbours) {
                String job = neighbour.toString().endsWith(".kjb") ? text(neighbour) : "";
                if (calls(job, file)) {
                    addSetIn(job, names);
                    neighbours.stream()
                            .filter(other -> calls(job, other))
                            .forEach(other -> addSetIn(text(other), names));
                }
            }
        });
        return names;
    }

    private static boolean calls(String job, Path file) {
        return job.contains(file.getFileName() + "</filename>");
    }

    private static void addSetIn(String xml, Set<String> names) {
        SETTER.matcher(xml)
                .results()
                .forEach(match -> names.add(Objects.requireNonNullElse(match.group(1), match.group(2))));
    }

    private static List<Path> flowsIn(@Nullable Path folder) {
        try (Stream<Path> files = folder == null ? Stream.empty() : Files.list(folder)) {
            return files.filter(file ->
                            file.toString().endsWith(".kjb") || file.toString().endsWith(".ktr"))
                    .limit(MOST_FILES)
                    .toList();
        } catch (IOException _) {
            return List.of();
        }
    }

    /** A neighbour that cannot be read is no problem of the file that is checked. */
    private static String text(Path file) {
        try {
            return Files.isRegularFile(file) && Files.size(file) <= LARGEST_FILE
                    ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
                    : "";
        } catch (IOException _) {
            return "";
        }
    }
}
