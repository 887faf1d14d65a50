package dev.ladle.engine.entry;

import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.plugin.Need;
import dev.ladle.engine.plugin.Plugin;
import dev.ladle.engine.plugin.Plugins;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.HelpPage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** A kind of job entry. */
public record EntryType(Class<? extends EntrySettings> settingsClass) {

    private static final class Installed {
        static final List<EntryType> ALL =
                ServiceLoader.load(EntryLibrary.class, EntryType.class.getClassLoader()).stream()
                        .flatMap(library -> library.get().entries().stream())
                        .map(EntryType::new)
                        .toList();
    }

    /** Those of every {@link EntryLibrary} on the class path, and then the plugins' with other ids. It opens them all. */
    public static List<EntryType> installed() {
        List<EntryType> all = new ArrayList<>(Installed.ALL);
        for (Plugin plugin : Plugins.installed().all()) {
            plugin.entries().stream()
                    .filter(type -> search(all, type.declaration().id()).isEmpty())
                    .forEach(all::add);
        }
        return List.copyOf(all);
    }

    public static Optional<EntryType> find(String id) {
        return search(Installed.ALL, id)
                .or(() -> Plugins.installed().find(Need.entry(id), plugin -> search(plugin.entries(), id)));
    }

    /** Spoon's words for an entry whose type is not installed. */
    public static String missingPluginMessage(String id) {
        return "The " + id + " plugin is missing. Remove this job entry or try adding the plugin."
                + Plugins.installed().advice(List.of(Need.entry(id)));
    }

    private static Optional<EntryType> search(List<EntryType> types, String id) {
        return types.stream()
                .filter(type -> type.declaration().id().equalsIgnoreCase(id))
                .findFirst();
    }

    /** Whether a hop can depend on the entry's outcome. That of an unknown type can. */
    public static boolean evaluates(JobEntry entry) {
        return find(entry.type()).map(type -> type.read(entry).evaluates()).orElse(true);
    }

    /** The settings of a new entry. */
    public EntrySettings initial() {
        return settingsClass.cast(form().initial());
    }

    public Entry declaration() {
        Entry entry = settingsClass.getAnnotation(Entry.class);
        if (entry == null) {
            throw new IllegalArgumentException(settingsClass.getName() + " is not annotated with @Entry");
        }
        return entry;
    }

    public Form form() {
        return Form.of(settingsClass);
    }

    public HelpPage helpPage() {
        Entry entry = declaration();
        return HelpPage.of(entry.id(), entry.title(), entry.folder().title(), entry.help(), form());
    }

    public EntrySettings read(JobEntry entry) {
        return Binding.read(settingsClass, entry.element());
    }
}
