package dev.ladle.engine.step;

import dev.ladle.engine.value.Schema;

/** Settings of a step that writes to a table. Its dialog has the SQL button, which creates or alters that table. */
public interface NeedsTable {
    /** The names are expanded, and each field is named as its column. An empty schema means the preferred one. */
    record Table(String connection, String schema, String name, Schema columns) {}

    /** Connects to nothing. Throws if the settings name no single table. */
    Table neededTable(Environment environment, Schema input);
}
