package dev.ladle.engine.text;

import dev.ladle.engine.LadleException;
import java.io.Serializable;
import java.util.List;

/**
 * How delimited text marks its fields. Each mark may have several characters, or none.
 *
 * @param enclosure counts only at the start of a field; doubled inside one, it stands for itself
 * @param escape makes the separator, enclosure or escape after it plain text; before anything else it is plain text
 * @param skipsSpaces whether spaces at the start of a field, before any enclosure, are no part of it
 */
public record Dialect(String separator, String enclosure, String escape, boolean skipsSpaces) implements Serializable {
    static final List<String> USUAL_SEPARATORS = List.of(",", ";", "\t", "|");

    public Dialect {
        escape = escape.equals(enclosure) ? "" : escape;
    }

    public Dialect(String separator, String enclosure) {
        this(separator, enclosure, "");
    }

    public Dialect(String separator, String enclosure, String escape) {
        this(separator, enclosure, escape, false);
    }

    Dialect withSeparator(String other) {
        return new Dialect(other, enclosure, escape, skipsSpaces);
    }

    Dialect spaced() {
        return new Dialect(separator, enclosure, escape, true);
    }

    /** The separator as it is typed into a step's setting. */
    public String separatorAsSetting() {
        return separator.replace("\t", "$[09]");
    }

    String describeSeparator() {
        return "'" + separatorAsSetting() + "'" + (skipsSpaces ? " and a space" : "");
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
