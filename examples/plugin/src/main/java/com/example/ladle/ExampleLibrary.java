package com.example.ladle;

import dev.ladle.engine.entry.EntryLibrary;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

/** Ladle finds this through the files in META-INF/services. */
public final class ExampleLibrary implements StepLibrary, EntryLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(Slug.class);
    }

    @Override
    public List<Class<? extends EntrySettings>> entries() {
        return List.of(LargeEnough.class);
    }
}
