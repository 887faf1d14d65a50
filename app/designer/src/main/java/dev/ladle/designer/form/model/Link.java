package dev.ladle.designer.form.model;

import dev.ladle.engine.database.Connections;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.database.SqlText;
import dev.ladle.engine.step.Environment;
import java.util.function.Function;

/** The way to one of a document's databases. Each use connects anew, and blocks. */
public record Link(Environment environment, String connection) {
    /** Changes nothing. */
    public <T> T look(Function<Database, T> question) {
        try (Database database = Database.forLooking(settings(), environment.variables())) {
            return question.apply(database);
        }
    }

    /** Runs and commits the statements, and says how many there were. */
    public int execute(String script) {
        try (Database database = Database.open(settings(), environment.variables())) {
            database.execute(script);
            return SqlText.statements(script, database.dialect()).size();
        }
    }

    private DatabaseConnection settings() {
        return Connections.of(environment).require(connection);
    }
}
