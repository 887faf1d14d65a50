package dev.ladle.jobs.xml;

import dev.ladle.engine.entry.EntryLibrary;
import dev.ladle.engine.entry.EntrySettings;
import java.util.List;

public final class XmlEntries implements EntryLibrary {
    @Override
    public List<Class<? extends EntrySettings>> entries() {
        return List.of(TransformXml.class, ValidateXml.class, XmlWellFormed.class);
    }
}
