package dev.ladle.jobs.common;

import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.entry.EntryContext;

public final class Databases {
    private Databases() {}

    /** Connects until the entry ends. */
    public static Database connect(EntryContext context, String connection) {
        return context.own(Database.open(Connections.of(context).require(connection), context.variables()));
    }
}
