package dev.ladle.engine.settings;

import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.plugin.Need;
import dev.ladle.engine.plugin.Plugin;
import dev.ladle.engine.plugin.Plugins;
import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;

/** The step types of every {@link StepLibrary} on the class path, and after them those of the plugins. */
public final class StepTypes {
    private static final StepTypes INSTALLED = new StepTypes();

    // Asking for one library more than there are opens every jar, a quarter of a small run's time. So they are read on
    // demand.
    private final Iterator<StepLibrary> unread = ServiceLoader.load(StepLibrary.class, StepTypes.class.getClassLoader())
            .iterator();
    private final List<List<StepType>> libraries = new ArrayList<>();
    private final Map<String, StepType> found = new ConcurrentHashMap<>();

    private StepTypes() {}

    public static StepTypes installed() {
        return INSTALLED;
    }

    /** Spoon's words for a step whose type is not installed. */
    public static String missingPluginMessage(String id) {
        return "The " + id + " plugin is missing. Remove this step or try adding the plugin."
                + Plugins.installed().advice(List.of(Need.step(id)));
    }

    /** It opens every plugin. A type whose id an earlier one has is left out. */
    public List<StepType> all() {
        List<StepType> all = new ArrayList<>();
        for (int i = 0; hasLibrary(i); i++) {
            all.addAll(library(i));
        }
        for (Plugin plugin : Plugins.installed().all()) {
            plugin.steps().stream()
                    .filter(type -> search(all, type.id()).isEmpty())
                    .forEach(all::add);
        }
        return List.copyOf(all);
    }

    /** By id or alias, ignoring case. */
    public Optional<StepType> find(String id) {
        StepType known = found.get(id);
        if (known != null) {
            return Optional.of(known);
        }
        Optional<StepType> type = searchLibraries(id)
                .or(() -> Plugins.installed().find(Need.step(id), plugin -> search(plugin.steps(), id)));
        if (type.isPresent()) {
            found.put(id, type.get());
        }
        return type;
    }

    /** Empty if the step's type is not installed. */
    public Optional<StepSettings> read(StepNode step) {
        return find(step.type()).map(type -> type.read(step));
    }

    private Optional<StepType> searchLibraries(String id) {
        Optional<StepType> type = Optional.empty();
        for (int i = 0; type.isEmpty() && hasLibrary(i); i++) {
            type = search(library(i), id);
        }
        return type;
    }

    private synchronized boolean hasLibrary(int index) {
        if (index == libraries.size() && unread.hasNext()) {
            libraries.add(unread.next().steps().stream().map(StepType::new).toList());
        }
        return index < libraries.size();
    }

    private synchronized List<StepType> library(int index) {
        return libraries.get(index);
    }

    private static Optional<StepType> search(List<StepType> types, String id) {
        // Most records are named after their id, and finding one that way spares parsing the others' annotations.
        for (StepType type : types) {
            if (type.settingsClass().getName().endsWith(id) && type.isKnownAs(id)) {
                return Optional.of(type);
            }
        }
        for (StepType type : types) {
            if (type.isKnownAs(id)) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }
}
