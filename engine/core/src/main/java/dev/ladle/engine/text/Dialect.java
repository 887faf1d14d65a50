package dev.ladle.engine.text;

import dev.ladle.engine.LadleException;

/**
 * How delimited text marks its fields. Each mark may have several characters, or none.
 *
 * @param enclosure counts only at the start of a field; doubled inside one, it stands for itself
 * @param escape makes the separator, enclosure or escape after it plain text; before anything else it is plain text
 */
public record Dialect(String separator, String enclosure, String escape) {

    public Dialect {
        escape = escape.equals(enclosure) ? "" : escape;
    }

    public Dialect(String separator, String enclosure) {
        this(separator, enclosure, "");
    }

    /** Text can be written with any marks, but read only with ones that can be told apart. */
    void requireReadable() {
        if ((separator + enclosure + escape).chars().anyMatch(c -> c == '\n' || c == '\r')) {
            throw new LadleException("The separator, enclosure and escape cannot hold a line break.");
        }
        if (!separator.isEmpty() && (separator.equals(enclosure) || separator.equals(escape))) {
            throw new LadleException("The separator '" + separator + "' cannot also be the enclosure or the escape.");
        }
    }
}
