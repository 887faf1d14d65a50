package dev.ladle.engine.edit;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.xml.Element;

/** Sets one of a document's own tags, by its path below {@link Document#info()}: {@code name}, {@code size_rowset}. */
public record SetInfoTag(String path, String value) implements DocumentEdit {

    @Override
    public String label() {
        return "Edit settings";
    }

    @Override
    public Element change(Document before) {
        return before.root().update(before.infoPath(), info -> info.withText(path, value));
    }
}
