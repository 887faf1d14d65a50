package dev.ladle.engine.edit;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Templates;
import dev.ladle.engine.xml.Element;
import java.util.List;

/** Adds a note, after the others. */
public record AddNote(String text, int x, int y) implements DocumentEdit {

    @Override
    public String label() {
        return "Add note";
    }

    @Override
    public Element change(Document before) {
        return Additions.appended(before.root(), "notepads", List.of(Templates.note(text, x, y)));
    }
}
