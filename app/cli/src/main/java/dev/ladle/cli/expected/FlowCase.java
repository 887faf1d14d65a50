package dev.ladle.cli.expected;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One test of a flow. Its expected file lies beside the flow: FLOW.expected.json, or FLOW.NAME.expected.json. */
public record FlowCase(Path flow, String name) {
    public static final String NAME = "[\\p{L}\\p{N}_-]+";

    private static final String ENDING = ".expected.json";
    private static final Pattern FILE =
            Pattern.compile("(?s)(.*\\.(?i:ktr|kjb))(?:\\.(" + NAME + "))?" + Pattern.quote(ENDING));

    /** The recorded tests of a flow, or of all under a folder, even those whose flow is gone. */
    public static List<FlowCase> recordedFor(Path path) throws IOException {
        boolean folder = Files.isDirectory(path);
        Path start = folder ? path : path.resolveSibling("");
        if (!Files.isDirectory(start)) {
            return List.of();
        }
        // The dot makes a link to a folder count as the folder.
        Path walked = start.resolve(".");
        try (Stream<Path> files = Files.walk(walked, folder ? Integer.MAX_VALUE : 1)) {
            return files.flatMap(file -> of(start.resolve(walked.relativize(file))).stream())
                    .filter(test -> folder || test.flow.equals(path))
                    .sorted(Comparator.comparing(FlowCase::flow).thenComparing(FlowCase::name))
                    .toList();
        }
    }

    public Path expectedFile() {
        return flow.resolveSibling(flow.getFileName() + (name.isEmpty() ? "" : "." + name) + ENDING);
    }

    @Override
    public String toString() {
        return flow + (name.isEmpty() ? "" : " [" + name + "]");
    }

    private static Optional<FlowCase> of(Path file) {
        Matcher parts = FILE.matcher(String.valueOf(file.getFileName()));
        return parts.matches()
                ? Optional.of(new FlowCase(file.resolveSibling(parts.replaceFirst("$1")), parts.replaceFirst("$2")))
                : Optional.empty();
    }
}
