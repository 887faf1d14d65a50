package dev.ladle.engine.edit;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.logtable.LogTable;
import dev.ladle.engine.logtable.LogTableKind;
import dev.ladle.engine.xml.Element;

/** Changes the settings of one of a document's log tables. */
public record SetLogTable(LogTableKind kind, LogTable table) implements DocumentEdit {
    @Override
    public String label() {
        return "Edit log table";
    }

    @Override
    public Element change(Document before) {
        return kind.write(before, table);
    }
}
