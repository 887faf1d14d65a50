package dev.ladle.steps.inject;

import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.settings.StepType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The keys by which the settings of one type of step are injected: Kettle's, from {@code keys.properties}, and for every
 * setting the path of its tag.
 */
public final class InjectionKeys {
    private static final Properties TABLE = load();
    private static final Pattern ENTRY = Pattern.compile("([^=]+)=([^:?]+)(?::(\\w+))?(?:\\?(!?)(\\w+))?");

    private final Form form;
    private final Map<String, List<Destination>> kettles = new LinkedHashMap<>();
    private final Map<String, Destination> byTag = new LinkedHashMap<>();
    private boolean replacing;

    public InjectionKeys(StepType type) {
        this.form = type.form();
        read(TABLE.getProperty(type.id(), ""));
        addTags(form, List.of(), "");
    }

    /** The ids of the steps that Kettle can inject into. */
    static List<String> stepIds() {
        return TABLE.stringPropertyNames().stream()
                .filter(name -> !name.contains("."))
                .sorted()
                .toList();
    }

    /** Whether a key looks like one of Kettle's, and yet no step takes it. That needs no template to tell. */
    public static boolean isUnknownEverywhere(String key) {
        return key.equals(key.toUpperCase(Locale.ROOT))
                && TABLE.values().stream().noneMatch(keys -> (" " + keys).contains(" " + key + "="));
    }

    /** Kettle's keys, and then the tags of the settings that none of them reaches. */
    public List<String> names() {
        Set<List<Property>> reached = new HashSet<>();
        List<String> names = new ArrayList<>();
        kettles.forEach((key, destinations) -> {
            destinations.forEach(destination -> reached.add(destination.path()));
            if (!destinations.isEmpty() && key.equals(key.toUpperCase(Locale.ROOT))) {
                names.add(key);
            }
        });
        byTag.forEach((tag, destination) -> {
            if (!reached.contains(destination.path())
                    && !destination.setting().label().isEmpty()) {
                names.add(tag);
            }
        });
        return names;
    }

    /** Empty for a key that is not known. One that is known and can change nothing leads nowhere. */
    Optional<List<Destination>> find(String key) {
        return Optional.ofNullable(kettles.get(key))
                .or(() -> Optional.ofNullable(byTag.get(key)).map(List::of))
                .or(() -> Optional.ofNullable(kettles.get(key.toUpperCase(Locale.ROOT))));
    }

    /** Whether injected rows take the place of the template's; otherwise they are laid over them. */
    boolean isReplacing() {
        return replacing;
    }

    private void read(String entries) {
        for (String entry : entries.split(" +", -1)) {
            if (entry.equals("replacing")) {
                replacing = true;
            } else if (entry.startsWith("+")) {
                read(listed("part." + entry.substring(1)));
            } else if (!entry.isEmpty()) {
                add(entry);
            }
        }
    }

    private void add(String entry) {
        Matcher parts = ENTRY.matcher(entry);
        if (!parts.matches()) {
            throw new IllegalStateException("Cannot read the injection key " + entry);
        }
        List<Destination> destinations =
                kettles.computeIfAbsent(Objects.requireNonNull(parts.group(1)), _ -> new ArrayList<>());
        String names = Objects.requireNonNull(parts.group(2));
        if (!names.equals("-")) {
            destinations.add(new Destination(
                    Destination.find(form, names),
                    words(parts.group(3)),
                    guard(parts.group(5), "".equals(parts.group(4)))));
        }
    }

    private Predicate<Object> guard(@Nullable String flag, boolean on) {
        if (flag == null) {
            return _ -> true;
        }
        Property property = form.property(flag);
        return settings -> property.get(settings).equals(on);
    }

    private static Map<String, String> words(@Nullable String list) {
        Map<String, String> words = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        if (list != null) {
            for (String pair : listed("words." + list).split("\\|", -1)) {
                words.put(pair.substring(0, pair.indexOf('>')), pair.substring(pair.indexOf('>') + 1));
            }
        }
        return words;
    }

    private void addTags(Form within, List<Property> above, String parentTag) {
        for (Property property : within.properties()) {
            List<Property> path =
                    Stream.concat(above.stream(), Stream.of(property)).toList();
            String tag = parentTag.isEmpty() || property.tag().isEmpty()
                    ? parentTag + property.tag()
                    : parentTag + "/" + property.tag();
            Destination destination = new Destination(path);
            if (destination.depth() > 1) {
                continue;
            }
            switch (property.shape()) {
                case GROUP, ROWS -> addTags(property.form(), path, tag);
                default -> byTag.putIfAbsent(tag, destination);
            }
        }
    }

    private static String listed(String name) {
        return Objects.requireNonNull(TABLE.getProperty(name), name);
    }

    private static Properties load() {
        Properties table = new Properties();
        try (InputStream in = InjectionKeys.class.getResourceAsStream("keys.properties")) {
            table.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return table;
    }
}
