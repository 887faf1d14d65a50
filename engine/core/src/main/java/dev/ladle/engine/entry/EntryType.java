package dev.ladle.engine.entry;

import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.HelpPage;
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

    /** Those of every {@link EntryLibrary} on the class path. */
    public static List<EntryType> installed() {
        return Installed.ALL;
    }

    public static Optional<EntryType> find(String id) {
        return installed().stream()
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
