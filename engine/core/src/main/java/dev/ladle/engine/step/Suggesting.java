package dev.ladle.engine.step;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Settings that can list the values for some of their components by looking elsewhere, such as into a called file. */
public interface Suggesting {
    /** The names of those components, the columns of its tables included. */
    Set<String> suggested();

    /**
     * The values to pick from. It reads but changes nothing, and may block.
     *
     * @param row the table row that is being edited, if it is there yet
     */
    List<String> suggest(String component, Optional<Object> row, Environment environment);
}
