package dev.ladle.engine.settings;

import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.plugin.Need;
import dev.ladle.engine.plugin.Plugin;
import dev.ladle.engine.plugin.Plugins;
import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;

/** The step types of every {@link StepLibrary} on the class path, and after them those of the plugins. */
public final class StepTypes {
    private static final StepTypes INSTALLED = new StepTypes();

    private final List<StepType> types;
    private final Map<String, StepType> found = new ConcurrentHashMap<>();

    private StepTypes() {
        List<StepType> all = new ArrayList<>();
        for (StepLibrary library : ServiceLoader.load(StepLibrary.class, StepTypes.class.getClassLoader())) {
            for (Class<? extends StepSettings> settings : library.steps()) {
                all.add(new StepType(settings));
            }
        }
        this.types = List.copyOf(all);
    }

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
        List<StepType> all = new ArrayList<>(types);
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
        Optional<StepType> type = search(types, id)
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
