package dev.ladle.engine.compare;

import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.Locale;

/**
 * Something that a document has or lacks as a whole.
 *
 * @param nodes the step or entry that it is, or the two that a hop joins; a step has the number 0
 * @param index its place among the document's parts of its sort
 */
public record Part(Sort sort, String name, List<EntryId> nodes, int index, Element element) {
    public enum Sort {
        SETTINGS,
        PARAMETER,
        CONNECTION,
        STEP,
        ENTRY,
        HOP,
        DATA_SERVICE,
        NOTE;

        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** The element is left out, since it may hold passwords. */
    @Override
    public String toString() {
        return name.isEmpty() ? sort.word() : sort.word() + " \"" + name + "\"";
    }
}
