package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Transformation;
import java.util.List;

/**
 * A change to a document: a function from one value to the next, so undo is keeping the old value. An edit that cannot be
 * made throws a {@link LadleException} that says why.
 */
public interface Edit {
    /** As the Undo menu item names it. */
    String label();

    Transformation applyTo(Transformation before);

    /** Only a {@link DocumentEdit} applies to a job. */
    default Document applyTo(Document before) {
        if (before instanceof Transformation transformation) {
            return applyTo(transformation);
        }
        throw new LadleException("'" + label() + "' does not apply to a job.");
    }

    /** Several edits that are undone as one. */
    static Edit all(String label, List<? extends Edit> edits) {
        return new Sequence(label, List.copyOf(edits));
    }
}
