package dev.ladle.steps.script;

import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.variable.Variables;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The connections that code has opened. Those that it leaves open end with its step or entry. */
public final class ScriptDatabases implements AutoCloseable {
    private final Set<Database> open = ConcurrentHashMap.newKeySet();

    public Database connect(DatabaseConnection settings, Variables variables) {
        Database database = Database.open(settings, variables);
        open.add(database);
        return database;
    }

    public void disconnect(Database database) {
        if (open.remove(database)) {
            database.close();
        }
    }

    @Override
    public void close() {
        open.forEach(this::disconnect);
    }
}
