package dev.ladle.engine.edit;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.xml.Element;

/** An edit that serves jobs as well as transformations. */
public interface DocumentEdit extends Edit {
    /** The document's root after the edit. */
    Element change(Document before);

    @Override
    default Transformation applyTo(Transformation before) {
        return before.withRoot(change(before));
    }

    @Override
    default Document applyTo(Document before) {
        return before.withRoot(change(before));
    }
}
