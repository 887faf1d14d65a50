package org.pentaho.di.core.database;

import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.database.SqlNames;
import dev.ladle.steps.script.ScriptDatabases;
import dev.ladle.steps.script.ScriptVariables;
import java.util.List;
import org.pentaho.di.core.Const;

/** A connection's settings. As in Kettle, only the URL and the driver have their variables expanded. */
public final class DatabaseMeta {
    final DatabaseConnection settings;
    final ScriptVariables variables;
    final ScriptDatabases databases;

    private DatabaseMeta(DatabaseConnection settings, ScriptVariables variables, ScriptDatabases databases) {
        this.settings = settings;
        this.variables = variables;
        this.databases = databases;
    }

    /** Those of the file, and the shared ones. */
    public static List<DatabaseMeta> all(ScriptVariables variables, ScriptDatabases databases) {
        return Connections.of(variables.environment()).all().stream()
                .map(settings -> new DatabaseMeta(settings, variables, databases))
                .toList();
    }

    public String getName() {
        return settings.name();
    }

    public String getPluginId() {
        return settings.type().code();
    }

    public String getHostname() {
        return orNull(settings.host());
    }

    public String getDatabasePortNumberString() {
        return orNull(settings.port());
    }

    public String getDatabaseName() {
        return orNull(settings.database());
    }

    public String getUsername() {
        return orNull(settings.user());
    }

    public String getPassword() {
        return Passwords.reveal(settings.password());
    }

    public String getURL() {
        return settings.jdbcUrl(variables.all());
    }

    public String getDriverClass() {
        return settings.jdbcDriver(variables.all());
    }

    public String quoteField(String name) {
        return SqlNames.of(settings, variables.all()).name(name);
    }

    public String getQuotedSchemaTableCombination(String schema, String table) {
        return SqlNames.of(settings, variables.all()).table(Const.nullToEmpty(schema), table);
    }

    private static String orNull(String setting) {
        return Const.NVL(setting, null);
    }

    @Override
    public String toString() {
        return getName();
    }
}
