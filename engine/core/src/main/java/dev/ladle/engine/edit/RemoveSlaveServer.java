package dev.ladle.engine.edit;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.SharedFile;
import dev.ladle.engine.slave.SlaveServers;
import dev.ladle.engine.xml.Element;

/** Removes a slave server. An entry that names it keeps the name, so that it fails rather than runs here. */
public record RemoveSlaveServer(String name) implements DocumentEdit {
    @Override
    public String label() {
        return "Delete slave server";
    }

    @Override
    public Element change(Document before) {
        return before.root().without(SlaveServers.path(before), SharedFile.isNamed(name));
    }
}
