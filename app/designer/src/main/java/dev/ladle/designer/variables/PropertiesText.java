package dev.ladle.designer.variables;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.AtomicFile;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text of a properties file. A change rewrites only the entries that it concerns. */
public record PropertiesText(String text) {
    private static final Pattern LINE_START = Pattern.compile("(?<=\\n)|(?<=\\r)(?!\\n)");
    private static final Pattern COMMENT = Pattern.compile("[ \\t\\f]*[#!]");
    private static final Pattern KEY = Pattern.compile("[ \\t\\f]*+(?:\\\\.|[^\\\\=:\\s])++[ \\t\\f]*+[=:][ \\t\\f]*+");

    /** Empty if there is no file. Kettle reads the file as Latin-1, which also keeps every byte. */
    public static PropertiesText read(Path file) throws IOException {
        return new PropertiesText(Files.exists(file) ? Files.readString(file, StandardCharsets.ISO_8859_1) : "");
    }

    public void write(Path file) throws IOException {
        Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
        AtomicFile.write(file, text.getBytes(StandardCharsets.ISO_8859_1));
    }

    /** In the order of the file. */
    public Map<String, String> values() {
        Map<String, String> values = new LinkedHashMap<>();
        entries().forEach(entry -> parse(entry).ifPresent(found -> values.put(found.getKey(), found.getValue())));
        return values;
    }

    /** With what differs between two sets of values, so that it keeps what others have changed since the first was read. */
    public PropertiesText changed(Map<String, String> before, Map<String, String> after) {
        Map<String, String> changes = new LinkedHashMap<>(after);
        changes.entrySet().removeAll(before.entrySet());
        Map<String, String> added = new LinkedHashMap<>(changes);
        StringBuilder result = new StringBuilder();
        for (String entry : entries()) {
            String name = parse(entry).map(Map.Entry::getKey).orElse(null);
            if (name != null && changes.containsKey(name)) {
                Matcher key = KEY.matcher(entry);
                result.append(key.lookingAt() ? key.group() : escaped(name, true) + "=")
                        .append(escaped(changes.getOrDefault(name, ""), false))
                        .append(entry.substring(withoutLineEnd(entry).length()));
                added.remove(name);
            } else if (name == null || after.containsKey(name) || !before.containsKey(name)) {
                result.append(entry);
            }
        }
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        added.forEach((name, value) -> {
            if (!result.isEmpty() && withoutLineEnd(result.toString()).length() == result.length()) {
                result.append(lineEnd);
            }
            result.append(continues(result.toString()) ? lineEnd : "");
            result.append(escaped(name, true))
                    .append('=')
                    .append(escaped(value, false))
                    .append(lineEnd);
        });
        return new PropertiesText(result.toString());
    }

    /** The lines, with their ends, and joined where a backslash continues one. */
    private List<String> entries() {
        List<String> entries = new ArrayList<>();
        StringBuilder entry = new StringBuilder();
        for (String line : LINE_START.split(text, -1)) {
            boolean comment = entry.isEmpty() && COMMENT.matcher(line).lookingAt();
            entry.append(line);
            if (comment || !continues(line)) {
                entries.add(entry.toString());
                entry.setLength(0);
            }
        }
        entries.add(entry.toString());
        return entries;
    }

    private static boolean continues(String line) {
        String bare = withoutLineEnd(line);
        int end = bare.length();
        while (end > 0 && bare.charAt(end - 1) == '\\') {
            end--;
        }
        return (bare.length() - end) % 2 == 1;
    }

    private static String withoutLineEnd(String line) {
        return line.substring(
                0, line.length() - (line.endsWith("\r\n") ? 2 : line.endsWith("\n") || line.endsWith("\r") ? 1 : 0));
    }

    private static Optional<Map.Entry<String, String>> parse(String entry) {
        Properties one = new Properties();
        try {
            one.load(new StringReader(entry));
        } catch (IOException | IllegalArgumentException e) {
            throw new LadleException("A line of the file cannot be read: " + e.getMessage(), e);
        }
        return one.stringPropertyNames().stream().findFirst().map(name -> Map.entry(name, one.getProperty(name, "")));
    }

    private static String escaped(String plain, boolean isName) {
        StringBuilder result = new StringBuilder();
        for (int index = 0; index < plain.length(); index++) {
            char character = plain.charAt(index);
            if (character < ' ' || character > '~') {
                result.append("\\u%04X".formatted((int) character));
            } else {
                boolean special =
                        character == '\\' || (isName ? " =:#!" : index == 0 ? " " : "").indexOf(character) >= 0;
                result.append(special ? "\\" : "").append(character);
            }
        }
        return result.toString();
    }
}
