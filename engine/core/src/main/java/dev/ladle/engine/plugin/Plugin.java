package dev.ladle.engine.plugin;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.entry.EntryLibrary;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.file.FileProvider;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.step.StepLibrary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A jar, or a folder of jars. Nothing of it is read until it is asked for something, and a broken one gives nothing. */
public final class Plugin {
    private final String name;
    private final Path path;
    private final Map<Class<?>, List<?>> providers = new HashMap<>();
    private @Nullable ClassLoader loader;
    private volatile @Nullable String problem;

    Plugin(String name, Path path) {
        this.name = name;
        this.path = path;
    }

    static Plugin broken(String name, Path path, String problem) {
        Plugin plugin = new Plugin(name, path);
        plugin.problem = problem;
        return plugin;
    }

    static boolean isJar(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    /** That of its folder, or of its jar without the ending. */
    public String name() {
        return name;
    }

    public Path path() {
        return path;
    }

    /** A folder's own jars, and then those in the folders directly below it, such as {@code lib}. */
    public List<Path> jars() throws IOException {
        try (Stream<Path> files = Files.walk(path, 2, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> isJar(file) && !Files.isDirectory(file))
                    .sorted((a, b) ->
                            a.getNameCount() == b.getNameCount() ? a.compareTo(b) : a.getNameCount() - b.getNameCount())
                    .toList();
        }
    }

    public List<StepType> steps() {
        return services(StepLibrary.class).stream()
                .flatMap(library -> library.steps().stream())
                .map(StepType::new)
                .toList();
    }

    public List<EntryType> entries() {
        return services(EntryLibrary.class).stream()
                .flatMap(library -> library.entries().stream())
                .map(EntryType::new)
                .toList();
    }

    public List<String> schemes() {
        return services(FileProvider.class).stream()
                .flatMap(system -> system.schemes().stream())
                .toList();
    }

    /** The full names of Ladle's interfaces that it has providers of. It reads every jar's index. */
    public List<String> serviceNames() {
        return attempt(() -> {
            List<String> names = new ArrayList<>();
            for (Path jar : jars()) {
                try (ZipFile zip = open(jar)) {
                    zip.stream()
                            .map(ZipEntry::getName)
                            .filter(entry -> entry.startsWith(PluginLoader.SERVICES + "dev.ladle."))
                            .forEach(entry -> names.add(entry.substring(PluginLoader.SERVICES.length())));
                }
            }
            return names.stream().distinct().sorted().toList();
        });
    }

    /** The providers that its jars list for one of Ladle's interfaces. Each is made once. */
    public synchronized <T> List<T> services(Class<T> service) {
        List<?> found = attempt(() -> {
            try (PluginContext _ = PluginContext.enter(loader())) {
                return providersOf(service);
            }
        });
        return found.stream().map(service::cast).toList();
    }

    /** Why it gives nothing, if it has been asked and has failed. */
    public Optional<String> problem() {
        return Optional.ofNullable(problem).map(why -> "The plugin " + path + " cannot be loaded: " + why);
    }

    private List<?> providersOf(Class<?> service) {
        return providers.computeIfAbsent(
                service,
                _ -> ServiceLoader.load(service, Objects.requireNonNull(loader)).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList());
    }

    /** All that the palette and the dialogs will ask is asked here, so that a fault shows once and not all over them. */
    private ClassLoader loader() throws IOException {
        if (loader != null) {
            return loader;
        }
        List<URL> urls = new ArrayList<>();
        for (Path jar : jars()) {
            // A class loader would pass over a damaged jar in silence.
            open(jar).close();
            urls.add(jar.toUri().toURL());
        }
        ClassLoader made = new PluginLoader(name, urls.toArray(URL[]::new), Plugin.class.getClassLoader());
        loader = made;
        for (StepType step : steps()) {
            var _ = List.of(step.helpPage(), step.initial());
        }
        for (EntryType entry : entries()) {
            var _ = List.of(entry.helpPage(), entry.initial());
        }
        var _ = schemes();
        return made;
    }

    private static ZipFile open(Path jar) throws IOException {
        try {
            return new ZipFile(jar.toFile());
        } catch (IOException e) {
            throw new IOException(jar.getFileName() + " is not a readable jar (" + LadleException.describe(e) + ")", e);
        }
    }

    private <T> List<T> attempt(Callable<List<T>> work) {
        try {
            List<T> result = problem == null ? work.call() : List.of();
            return problem == null ? result : List.of();
        } catch (Exception | LinkageError | ServiceConfigurationError e) {
            problem = explain(e);
            return List.of();
        }
    }

    private static String explain(Throwable failure) {
        return switch (failure) {
            case NoClassDefFoundError e
            when e.getCause() instanceof ClassNotFoundException missing ->
                "it needs the class " + missing.getMessage() + ", which is in none of its jars";
            case UnsupportedClassVersionError _ -> "it was compiled for a newer Java than this";
            case IncompatibleClassChangeError e -> "it was built for another version of Ladle or a library: " + e;
            case UncheckedIOException _, IOException _ -> LadleException.describe(failure);
            case Error e when e.getCause() != null -> explain(e.getCause());
            case ServiceConfigurationError e -> String.valueOf(e.getMessage());
            default -> LadleException.describe(failure);
        };
    }
}
