package dev.ladle.designer.workspace;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/** What the designer remembers from one start to the next. */
public record Preferences(boolean dark, List<Path> recentFiles, Options options) {
    public static final Preferences INITIAL = new Preferences(false, List.of(), Options.INITIAL);

    private static final int MOST_RECENT_FILES = 8;

    /** A file that is missing or damaged must not keep the designer from starting, so it counts as empty. */
    public static Preferences read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            Properties stored = new Properties();
            stored.load(in);
            return new Preferences(
                    "dark".equals(stored.getProperty("theme")),
                    stored.getProperty("recent", "").lines().map(Path::of).toList(),
                    Options.parse(stored.getProperty("options", "<options/>")));
        } catch (IOException | IllegalArgumentException | LadleException e) {
            return INITIAL;
        }
    }

    public Preferences withDark(boolean on) {
        return new Preferences(on, recentFiles, options);
    }

    public Preferences withOptions(Options chosen) {
        return new Preferences(dark, recentFiles, chosen);
    }

    public Preferences withRecent(Path file) {
        return new Preferences(
                dark,
                Stream.concat(Stream.of(file), recentFiles.stream())
                        .distinct()
                        .limit(MOST_RECENT_FILES)
                        .toList(),
                options);
    }

    public Path write(Path file) throws IOException {
        Properties stored = new Properties();
        stored.setProperty("theme", dark ? "dark" : "light");
        stored.setProperty(
                "recent",
                String.join("\n", recentFiles.stream().map(Path::toString).toList()));
        stored.setProperty("options", options.xml());
        Files.createDirectories(file.toAbsolutePath().getParent());
        try (AtomicFile out = AtomicFile.open(file)) {
            stored.store(out, null);
            out.commit();
        }
        return file;
    }
}
