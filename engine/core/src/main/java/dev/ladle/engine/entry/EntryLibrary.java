package dev.ladle.engine.entry;

import java.util.List;

/** A set of entry types, found with {@link java.util.ServiceLoader}. Built-in entries and plugins arrive the same way. */
public interface EntryLibrary {
    List<Class<? extends EntrySettings>> entries();
}
