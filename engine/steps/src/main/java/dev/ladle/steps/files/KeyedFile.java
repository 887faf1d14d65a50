package dev.ladle.steps.files;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the keys and values of properties and INI files, in the file's order. A key's last value counts. */
public final class KeyedFile {
    private static final Pattern SECTION = Pattern.compile("\\[(.*)]");
    private static final Pattern REFERENCE = Pattern.compile("\\$\\{(?:([^/}]+)/)?([^/}]+)}");
    private static final int DEEPEST_REFERENCE = 16;
    private static final int LONGEST_VALUE = 1 << 24;

    public record Pair(String section, String key, String value) {}

    private KeyedFile() {}

    public static List<Pair> properties(Location file) throws IOException {
        Map<String, Pair> entries = new LinkedHashMap<>();
        Properties collector = new Properties() {
            private static final long serialVersionUID = 1;

            @Override
            public synchronized @Nullable Object put(Object key, Object value) {
                return entries.put(key.toString(), new Pair("", key.toString(), value.toString()));
            }
        };
        try (InputStream content = file.read()) {
            collector.load(content);
        } catch (IllegalArgumentException e) {
            throw new LadleException(file + " is not a properties file: " + e.getMessage(), e);
        }
        return List.copyOf(entries.values());
    }

    /** The entries of one section, or of all if its name is empty. A value may refer to {@code ${section/key}}. */
    public static List<Pair> ini(Location file, Charset charset, String wanted) throws IOException {
        Map<String, Map<String, String>> sections = sections(file, charset);
        if (!wanted.isEmpty() && !sections.containsKey(wanted)) {
            throw new LadleException(file + " has no section '" + wanted + "'.");
        }
        List<Pair> entries = new ArrayList<>();
        sections.forEach((section, values) -> {
            if (wanted.isEmpty() || wanted.equals(section)) {
                values.forEach(
                        (key, value) -> entries.add(new Pair(section, key, resolved(value, section, sections, 0))));
            }
        });
        return entries;
    }

    private static Map<String, Map<String, String>> sections(Location file, Charset charset) throws IOException {
        Map<String, Map<String, String>> sections = new LinkedHashMap<>();
        String section = "";
        for (String untrimmed : FileOperations.text(file, FileOperations.bytes(file), charset)
                .replace("\uFEFF", "")
                .lines()
                .toList()) {
            String line = untrimmed.strip();
            if (SECTION.matcher(line).matches()) {
                section = line.substring(1, line.length() - 1).strip();
                sections.putIfAbsent(section, new LinkedHashMap<>());
            } else if (!line.isEmpty() && !line.startsWith(";") && !line.startsWith("#")) {
                String[] parts = line.split("[=:]", 2);
                sections.computeIfAbsent(section, _ -> new LinkedHashMap<>())
                        .put(parts[0].strip(), parts.length > 1 ? parts[1].strip() : "");
            }
        }
        return sections;
    }

    private static String resolved(String value, String section, Map<String, Map<String, String>> sections, int depth) {
        String result = REFERENCE.matcher(value).replaceAll(found -> {
            String other = Objects.requireNonNullElse(found.group(1), section);
            String target = sections.getOrDefault(other, Map.of()).get(found.group(2));
            if (target != null && depth == DEEPEST_REFERENCE) {
                throw new LadleException(
                        "The value of " + found.group() + " in the section '" + section + "' refers to itself.");
            }
            if (target == null) {
                return Matcher.quoteReplacement(found.group());
            }
            // Stored, so that no value is resolved twice.
            String plain = resolved(target, other, sections, depth + 1);
            Objects.requireNonNull(sections.get(other)).put(found.group(2), plain);
            return Matcher.quoteReplacement(plain);
        });
        if (depth > 0 && result.length() > LONGEST_VALUE) {
            throw new LadleException(
                    "A value in the section '" + section + "' expands past " + LONGEST_VALUE + " characters.");
        }
        return result;
    }
}
