package dev.ladle.engine.file;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.plugin.Need;
import dev.ladle.engine.plugin.PluginContext;
import dev.ladle.engine.plugin.Plugins;
import dev.ladle.engine.variable.Variables;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Chooses the file system by the start of an address. */
public final class Schemes {
    private static final Pattern URL =
            Pattern.compile("(?is)(file|zip|jar|gz|[a-z][a-z0-9+.-]+(?=:(?:[a-z]+:)?//)):(.*)");

    private static final class OnClassPath {
        static final List<FileProvider> SYSTEMS =
                ServiceLoader.load(FileProvider.class, FileProvider.class.getClassLoader()).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList();
    }

    private Schemes() {}

    /** The scheme of an address, or of the archive in it, if nothing here opens it. */
    public static Optional<String> unknownIn(String name) {
        Matcher url = URL.matcher(name);
        if (!url.matches()) {
            return Optional.empty();
        }
        String scheme = schemeOf(name, url);
        return switch (scheme) {
            case "file" -> Optional.empty();
            case "zip", "jar", "gz" -> unknownIn(name.substring(url.start(2)));
            default -> find(scheme).isPresent() ? Optional.empty() : Optional.of(scheme);
        };
    }

    static Location locate(String name, Path folder, Variables variables) {
        Matcher url = URL.matcher(name);
        if (!url.matches()) {
            return LocalFile.ofName(name, folder);
        }
        String scheme = schemeOf(name, url);
        String rest = name.substring(url.start(2));
        return switch (scheme) {
            case "file" -> LocalFile.ofUrlPath(rest, folder);
            case "zip", "jar", "gz" -> PackedFile.of(scheme, rest, archive -> Location.of(archive, folder, variables));
            default -> {
                FileProvider system = find(scheme).orElseThrow(() -> unknown(scheme));
                try (PluginContext _ = PluginContext.of(system)) {
                    yield system.locate(name, variables);
                }
            }
        };
    }

    private static String schemeOf(String name, Matcher url) {
        return name.substring(0, url.end(1)).toLowerCase(Locale.ROOT);
    }

    private static Optional<FileProvider> find(String scheme) {
        return among(OnClassPath.SYSTEMS, scheme)
                .or(() -> Plugins.installed()
                        .find(Need.scheme(scheme), plugin -> among(plugin.services(FileProvider.class), scheme)));
    }

    private static Optional<FileProvider> among(List<FileProvider> systems, String scheme) {
        return systems.stream()
                .filter(system -> system.schemes().contains(scheme))
                .findFirst();
    }

    /** The rest of the URL may hold a password, so it is left out. */
    private static LadleException unknown(String scheme) {
        return new LadleException("Ladle cannot open '" + scheme + ":' addresses. "
                + Plugins.installed()
                        .advice(Need.scheme(scheme))
                        .orElse("It opens local files, file:, zip: and gz: addresses, and those of its plugins."));
    }
}
