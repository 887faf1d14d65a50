package dev.ladle.engine.plugin;

import dev.ladle.engine.LadleException;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The official plugins in a checkout of Ladle's source, where a script builds them and knows when they are stale. */
final class Checkout {
    private static final String SCRIPT = "tools/build-plugin";

    private final Path root;
    private final Map<String, Plugin> ready = new ConcurrentHashMap<>();
    private final Map<String, Boolean> fresh = new ConcurrentHashMap<>();

    private Checkout(Path root) {
        this.root = root;
    }

    static Optional<Checkout> at(Path installation) {
        return Files.exists(installation.resolve(SCRIPT)) ? Optional.of(new Checkout(installation)) : Optional.empty();
    }

    boolean hasSourceOf(String name) {
        return Files.exists(module(name).resolve("pom.xml"));
    }

    boolean wasEverBuilt(String name) {
        return Files.isDirectory(folder(name));
    }

    /** Empty if it would have to be built first. */
    Optional<Plugin> atHand(String name) {
        if (fresh.computeIfAbsent(name, _ -> wasEverBuilt(name) && script("--is-fresh", name))) {
            return Optional.of(ready.computeIfAbsent(name, _ -> new Plugin(name, folder(name))));
        }
        return Optional.ofNullable(ready.get(name));
    }

    /** Builds it if it is stale, which may take minutes. A build that failed is not tried again by this process. */
    Plugin built(String name) {
        return atHand(name).orElseGet(() -> build(name));
    }

    private synchronized Plugin build(String name) {
        Plugin plugin = ready.get(name);
        if (plugin == null) {
            plugin = script(name)
                    ? new Plugin(name, folder(name))
                    : Plugin.broken(name, module(name), "its build failed; '" + SCRIPT + " " + name + "' shows why");
            ready.put(name, plugin);
        }
        return plugin;
    }

    private boolean script(String... arguments) {
        List<String> command =
                new ArrayList<>(List.of("bash", root.resolve(SCRIPT).toString()));
        command.addAll(List.of(arguments));
        try {
            Process process = new ProcessBuilder(command)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.INHERIT)
                    .start();
            // Not onExit, which needs a thread of the common pool: those may all be waiting for this very answer.
            return process.waitFor() == 0;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new LadleException("Stopped while waiting for " + SCRIPT + ".", e);
        } catch (IOException e) {
            throw new LadleException("Cannot run " + SCRIPT + ": " + LadleException.describe(e), e);
        }
    }

    private Path module(String name) {
        return root.resolve("engine/plugins").resolve(name);
    }

    private Path folder(String name) {
        return module(name).resolve("target/plugins").resolve(name);
    }
}
