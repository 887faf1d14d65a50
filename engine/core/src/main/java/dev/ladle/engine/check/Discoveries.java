package dev.ladle.engine.check;

import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.value.Schema;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Remembers what {@link dev.ladle.engine.step.Discovering} found, for {@link Fields}. A result belongs to the settings
 * that gave it, so it outlives a rename and lapses with an edit. Any thread may use it.
 */
public final class Discoveries {
    private final Map<StepSettings, Schema> schemas = new ConcurrentHashMap<>();

    public void put(StepSettings settings, Schema discovered) {
        schemas.put(settings, discovered);
    }

    public Optional<Schema> get(StepSettings settings) {
        return schemas.isEmpty() ? Optional.empty() : Optional.ofNullable(schemas.get(settings));
    }
}
