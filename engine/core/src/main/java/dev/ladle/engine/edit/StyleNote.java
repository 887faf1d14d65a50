package dev.ladle.engine.edit;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Note;
import dev.ladle.engine.xml.Element;

/** Sets the style of the note at an index of {@link Document#notes()}. */
public record StyleNote(int index, Note.Style style) implements DocumentEdit {
    @Override
    public String label() {
        return "Edit note";
    }

    @Override
    public Element change(Document before) {
        Note styled = before.notes().get(index);
        return before.root().updateAll(Note.PATH, note -> note == styled.element() ? styled.with(style) : note);
    }
}
