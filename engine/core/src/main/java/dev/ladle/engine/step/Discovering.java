package dev.ladle.engine.step;

import dev.ladle.engine.value.Schema;
import java.util.Map;
import java.util.Optional;

/** Settings that can find their fields by looking at a file or a database. Get Fields calls it; checks never do. */
public interface Discovering {
    /** Reads but changes nothing. May block, and should end when the thread is interrupted. */
    Schema discover(Environment environment) throws Exception;

    /** Why the fields that these settings find are probably not the ones that the user wants. It may block too. */
    default Optional<String> doubt(Environment environment) throws Exception {
        return Optional.empty();
    }

    /** Texts for empty settings that the fields depend on, by the names of their components. It may block too. */
    default Map<String, String> discoverSettings(Environment environment) throws Exception {
        return Map.of();
    }
}
