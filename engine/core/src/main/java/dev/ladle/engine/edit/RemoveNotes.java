package dev.ladle.engine.edit;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Note;
import dev.ladle.engine.xml.Element;
import java.util.Collection;
import java.util.List;

/** Removes the notes at these indexes of {@link Document#notes()}. */
public record RemoveNotes(Collection<Integer> indexes) implements DocumentEdit {

    public RemoveNotes {
        indexes = List.copyOf(indexes);
    }

    @Override
    public String label() {
        return indexes.size() == 1 ? "Delete note" : "Delete notes";
    }

    @Override
    public Element change(Document before) {
        List<Element> notes = before.root().all(Note.PATH);
        return before.root().without(Note.PATH, note -> indexes.stream().anyMatch(index -> notes.get(index) == note));
    }
}
