package dev.ladle.engine.edit;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Note;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.List;

/** Puts the note at an index of {@link Document#notes()} over all the others, or under them. */
public record RestackNote(int index, boolean onTop) implements DocumentEdit {
    @Override
    public String label() {
        return onTop ? "Raise note" : "Lower note";
    }

    @Override
    public Element change(Document before) {
        List<Element> notes = new ArrayList<>(before.root().all(Note.PATH));
        Element moved = notes.remove(index);
        notes.add(onTop ? notes.size() : 0, moved);
        return before.root().withAll(Note.PATH, notes);
    }
}
