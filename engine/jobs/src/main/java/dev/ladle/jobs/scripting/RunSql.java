package dev.ladle.jobs.scripting;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.SqlScript;
import dev.ladle.engine.database.SqlText;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.jobs.common.Databases;
import java.io.IOException;
import java.io.InputStream;

@Entry(
        id = "SQL",
        title = "SQL",
        folder = EntryFolder.SCRIPTING,
        help = "Runs SQL statements, up to the first that fails. Each is committed as it ends.")
public record RunSql(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION, required = true)
        String connection,

        @Setting(tag = "sqlfromfile", label = "Read the SQL from a file", spelling = "T/F")
        boolean fromFile,

        @Setting(
                tag = "sqlfilename",
                label = "File",
                help = "In UTF-8.",
                kind = Kind.INPUT_FILE,
                appliesIf = "fromFile",
                required = true)
        String file,

        @Setting(tag = "sql", label = "SQL", kind = Kind.SQL, appliesIf = "!fromFile")
        String sql,

        @Setting(tag = "useVariableSubstitution", label = "Replace variables", spelling = "T/F")
        boolean expands,

        @Setting(
                tag = "sendOneStatement",
                label = "Send it as one statement",
                spelling = "T/F",
                help = "For a procedure or a trigger, whose body holds semicolons.")
        boolean whole)
        implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        String written = fromFile ? read(context.locate(context.expand(file))) : sql;
        String script = expands ? SqlText.withoutParameters(written, context.variables()) : written;
        Database database = Databases.connect(context, connection);
        if (whole && !script.isBlank()) {
            SqlScript.runWhole(database, script);
        } else {
            SqlScript.run(database, script);
        }
        return previous.succeeded();
    }

    private static String read(Location file) throws IOException {
        try (InputStream in = file.read()) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
