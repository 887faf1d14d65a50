package dev.ladle.engine;

import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/** The folders that hold a user's settings, Ladle's and Kettle's. They need not exist. */
public final class Homes {
    private Homes() {}

    public static Path ladle() {
        return environment("LADLE_HOME").orElseGet(() -> configurationFolder().resolve("ladle"));
    }

    /** The {@code .kettle} folder, of which KETTLE_HOME names the parent. */
    public static Path kettle() {
        return environment("KETTLE_HOME")
                .orElseGet(() -> Path.of(System.getProperty("KETTLE_HOME", System.getProperty("user.home"))))
                .resolve(".kettle");
    }

    /** The working folder's if it has one, as in Kettle. */
    public static Path kettleProperties() {
        Path local = Path.of("kettle.properties");
        return Files.exists(local) ? local : kettle().resolve(local);
    }

    /** What every run starts from: kettle.properties, below the system properties. Reads the disk. */
    public static Variables variables() {
        Properties kettle = new Properties();
        Path file = kettleProperties();
        if (Files.exists(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                kettle.load(in);
            } catch (IOException | IllegalArgumentException e) {
                throw new LadleException("Cannot read " + file + ": " + e.getMessage(), e);
            }
        }
        return Variables.NONE.with(asMap(kettle)).with(asMap(System.getProperties()));
    }

    private static Map<String, String> asMap(Properties properties) {
        Map<String, String> map = new HashMap<>();
        for (String name : properties.stringPropertyNames()) {
            map.put(name, properties.getProperty(name, ""));
        }
        return map;
    }

    private static Path configurationFolder() {
        Path home = Path.of(System.getProperty("user.home"));
        if (System.getProperty("os.name").startsWith("Mac")) {
            return home.resolve("Library/Application Support");
        }
        return environment("APPDATA").or(() -> environment("XDG_CONFIG_HOME")).orElse(home.resolve(".config"));
    }

    private static Optional<Path> environment(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    }
}
