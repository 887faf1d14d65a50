package dev.ladle.engine.document;

import dev.ladle.engine.xml.Element;

/** Names one entry of a job. The copies of an entry share its name, and differ in their number. */
public record EntryId(String name, int number) {
    /** The first copy, which is the only one of most entries. */
    public EntryId(String name) {
        this(name, 0);
    }

    /** One end of a hop's element: {@code from} or {@code to}. */
    public static EntryId at(Element hop, String end) {
        return new EntryId(hop.text(end), hop.number(end + "_nr", 0));
    }

    /** Names match ignoring case. */
    public boolean means(EntryId other) {
        return number == other.number && name.equalsIgnoreCase(other.name);
    }
}
