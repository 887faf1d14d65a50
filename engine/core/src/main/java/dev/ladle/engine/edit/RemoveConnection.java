package dev.ladle.engine.edit;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.xml.Element;

/** Removes a connection, and clears the settings that used it. */
public record RemoveConnection(String name) implements DocumentEdit {

    @Override
    public String label() {
        return "Delete connection";
    }

    @Override
    public Element change(Document before) {
        Element root = before.root()
                .without("connection", connection -> connection.text("name").equalsIgnoreCase(name));
        return PutConnection.followingUses(root, name, "");
    }
}
