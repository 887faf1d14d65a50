package dev.ladle.engine.plugin;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The plugins of the user and of the installation. They are consulted only for what the class path lacks, so a run that
 * needs none does not even list their folders.
 */
public final class Plugins {
    private static final class Installed {
        static final Plugins PLUGINS = in(
                Homes.ladle(),
                Optional.ofNullable(System.getProperty("ladle.install")).map(Path::of));
    }

    private final Path userFolder;
    private final Optional<Checkout> checkout;
    private final Map<String, Plugin> inFolders = new LinkedHashMap<>();
    private volatile boolean buildsNew = true;

    private Plugins(Path userFolder, Optional<Checkout> checkout) {
        this.userFolder = userFolder;
        this.checkout = checkout;
    }

    public static Plugins installed() {
        return Installed.PLUGINS;
    }

    /** Those in the {@code plugins} folder of each. One of the user's hides the installation's of the same name. */
    public static Plugins in(Path home, Optional<Path> installation) {
        Plugins plugins = new Plugins(home.resolve("plugins").toAbsolutePath(), installation.flatMap(Checkout::at));
        plugins.addFolder(plugins.userFolder);
        installation.ifPresent(folder -> plugins.addFolder(folder.resolve("plugins")));
        return plugins;
    }

    /** Where the user puts plugins. */
    public Path userFolder() {
        return userFolder;
    }

    /** Those that need no build. The official ones are large, so they come last. */
    public List<Plugin> all() {
        return atHand().toList();
    }

    /** The official plugins that can be had: in a checkout, those whose source is there. */
    public List<OfficialPlugin> official() {
        return OfficialPlugin.ALL.stream().filter(this::canBeHad).toList();
    }

    /** From now on a checkout downloads and builds no plugin that it has never built. */
    public void buildNothingNew() {
        buildsNew = false;
    }

    /** By name. In a checkout an official one is built first if it is stale, which may take minutes. */
    public Optional<Plugin> named(String name) {
        return Optional.ofNullable(inFolders.get(name))
                .or(() -> checkout.filter(source -> OfficialPlugin.isNamed(name) && source.hasSourceOf(name))
                        .filter(source -> buildsNew || source.wasEverBuilt(name))
                        .map(source -> source.built(name)));
    }

    /** Asks the official plugin for a need, and then one plugin after another until one has it. */
    public <T> Optional<T> find(Need need, Function<Plugin, Optional<T>> ask) {
        return OfficialPlugin.giving(need)
                .flatMap(official -> named(official.name()))
                .flatMap(ask)
                .or(() -> atHand().map(ask).flatMap(Optional::stream).findFirst());
    }

    /** A provider of one of Ladle's interfaces, from the class path or a plugin. The error says how to get one. */
    public <T> T service(Class<T> service) {
        Need need = Need.service(service.getSimpleName());
        return ServiceLoader.load(service, Plugins.class.getClassLoader())
                .findFirst()
                .or(() -> find(need, plugin -> plugin.services(service).stream().findFirst()))
                .orElseThrow(
                        () -> new LadleException(advice(need).orElse(need.subject() + " is given by no plugin here.")));
    }

    /** Every provider on the class path, and then in the plugins, which are opened only as the stream gets to them. */
    public <T> Stream<T> services(Class<T> service) {
        return Stream.concat(
                ServiceLoader.load(service, Plugins.class.getClassLoader()).stream()
                        .map(ServiceLoader.Provider::get),
                atHand().flatMap(plugin -> plugin.services(service).stream()));
    }

    /** The official plugin that would meet a need, if it is not here. */
    public Optional<OfficialPlugin> lacking(Need need) {
        return OfficialPlugin.giving(need)
                .filter(this::canBeHad)
                .filter(official -> atHand(official.name()).isEmpty());
    }

    /** What may help with a need that was not met: which plugin to get and how, or else which plugins are broken. */
    public Optional<String> advice(Need need) {
        return lacking(need)
                .map(official -> need.subject() + " needs the " + official.name() + " plugin. " + howToGet(official))
                .or(() -> problems().isEmpty() ? Optional.empty() : Optional.of(String.join("\n", problems())));
    }

    /** The advice on several needs, each on a new line, to end a message with. */
    public String advice(List<Need> needs) {
        return needs.stream()
                .flatMap(need -> advice(need).stream())
                .distinct()
                .map(line -> "\n" + line)
                .collect(Collectors.joining());
    }

    public String howToGet(OfficialPlugin official) {
        return checkout.isPresent()
                ? "A run builds it, and so does './ladle plugins --build " + official.name() + "'."
                : "Unpack ladle-plugin-" + official.name() + ", a separate download of this release, into " + userFolder
                        + ".";
    }

    /** Opens every plugin, and gives a sentence for each that is broken. */
    public List<String> verify() {
        for (Plugin plugin : all()) {
            var _ = plugin.steps();
        }
        return problems();
    }

    /** A sentence for each plugin that has been asked for something and has failed. */
    public List<String> problems() {
        return atHand().flatMap(plugin -> plugin.problem().stream()).toList();
    }

    private boolean canBeHad(OfficialPlugin official) {
        return checkout.map(source -> source.hasSourceOf(official.name())).orElse(true);
    }

    private Optional<Plugin> atHand(String name) {
        return Optional.ofNullable(inFolders.get(name)).or(() -> checkout.flatMap(source -> source.atHand(name)));
    }

    private Stream<Plugin> atHand() {
        return Stream.concat(
                inFolders.values().stream().filter(plugin -> !OfficialPlugin.isNamed(plugin.name())),
                OfficialPlugin.ALL.stream().flatMap(official -> atHand(official.name()).stream()));
    }

    private void addFolder(Path folder) {
        if (!Files.isDirectory(folder)) {
            return;
        }
        List<Path> paths = new ArrayList<>();
        try (Stream<Path> listed = Files.list(folder)) {
            listed.sorted(Comparator.naturalOrder()).forEach(paths::add);
        } catch (IOException e) {
            inFolders.put(folder.toString(), Plugin.broken("plugins", folder, LadleException.describe(e)));
        }
        for (Path path : paths) {
            String name = String.valueOf(path.getFileName()).replaceFirst("(?i)\\.jar$", "");
            if (!name.startsWith(".") && (Plugin.isJar(path) || Files.isDirectory(path))) {
                inFolders.putIfAbsent(name, new Plugin(name, path));
            }
        }
    }
}
