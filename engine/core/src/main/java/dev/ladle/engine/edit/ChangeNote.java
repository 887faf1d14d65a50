package dev.ladle.engine.edit;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Note;
import dev.ladle.engine.xml.Element;

/** Sets the text of the note at an index of {@link Document#notes()}. */
public record ChangeNote(int index, String text) implements DocumentEdit {

    @Override
    public String label() {
        return "Edit note";
    }

    @Override
    public Element change(Document before) {
        Element changed = before.notes().get(index).element();
        return before.root().updateAll(Note.PATH, note -> note == changed ? note.withText("note", text) : note);
    }
}
