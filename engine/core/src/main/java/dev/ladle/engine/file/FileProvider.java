package dev.ladle.engine.file;

import dev.ladle.engine.variable.Variables;
import java.util.List;

/** Gives every step and entry the files behind a kind of address. Plugins list theirs for {@link java.util.ServiceLoader}. */
public interface FileProvider {
    /** In lower case and without the colon. */
    List<String> schemes();

    /**
     * Touches no file and connects to nothing.
     *
     * @param url whole and with its variables expanded; it may hold a password, so messages must not quote it
     * @param variables those of the run, for endpoints and credentials
     */
    Location locate(String url, Variables variables);
}
