package dev.ladle.engine.edit;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Transformation;
import java.util.List;

/** Edits applied one after the other. */
record Sequence(String label, List<Edit> edits) implements Edit {

    @Override
    public Transformation applyTo(Transformation before) {
        return (Transformation) applyTo((Document) before);
    }

    @Override
    public Document applyTo(Document before) {
        Document document = before;
        for (Edit edit : edits) {
            document = edit.applyTo(document);
        }
        return document;
    }
}
