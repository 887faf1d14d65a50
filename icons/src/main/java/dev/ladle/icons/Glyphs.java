package dev.ladle.icons;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;

/** The icons as SVG path data, to be stroked with round caps and joins. Needs no window. */
public final class Glyphs {
    public static final int GRID = 24;
    public static final double STROKE = 1.8;
    public static final String UNKNOWN = "unknown";

    private static final Map<String, String> PATHS = load();

    private Glyphs() {}

    public static Set<String> names() {
        return PATHS.keySet();
    }

    /** The path for a step's id or an action's name, or the placeholder's if there is none. */
    public static String path(String name) {
        String path = PATHS.get(name);
        return path != null ? path : path(UNKNOWN);
    }

    private static Map<String, String> load() {
        Properties entries = new Properties();
        try (InputStream in = Glyphs.class.getResourceAsStream("glyphs.properties")) {
            entries.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Pattern part = Pattern.compile("\\{(.+?)}");
        Map<String, String> paths = new HashMap<>();
        for (String name : entries.stringPropertyNames()) {
            paths.put(
                    name, part.matcher(entries.getProperty(name)).replaceAll(use -> entries.getProperty(use.group(1))));
        }
        return Map.copyOf(paths);
    }
}
