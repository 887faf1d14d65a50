package dev.ladle.repository.steps;

import dev.ladle.engine.entry.EntryLibrary;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.StepLibrary;
import dev.ladle.engine.step.StepSettings;
import java.util.List;

/** The step and the job entry that need a repository. */
public final class RepositoryLibrary implements StepLibrary, EntryLibrary {
    @Override
    public List<Class<? extends StepSettings>> steps() {
        return List.of(GetRepositoryNames.class);
    }

    @Override
    public List<Class<? extends EntrySettings>> entries() {
        return List.of(ConnectedToRepository.class);
    }
}
