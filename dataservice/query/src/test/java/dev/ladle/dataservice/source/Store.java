package dev.ladle.dataservice.source;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ladle.engine.database.ConnectionXml;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.SqlText;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.nio.file.Path;
import java.util.UUID;

/** The databases that filters are pushed into. */
enum Store {
    SQLITE("TEXT COLLATE NOCASE"),
    H2("VARCHAR_IGNORECASE(40)"),
    POSTGRESQL("VARCHAR(40)"),
    MARIADB("VARCHAR(40) COLLATE utf8mb4_general_ci");

    /** Where the database has one, a type of text that ignores case. */
    final String text;

    Store(String text) {
        this.text = text;
    }

    static String port(String server) {
        String port = System.getenv("LADLE_TEST_" + server + "_PORT");
        assumeTrue(port != null, "tools/servers has not started " + server);
        return port;
    }

    /** The tags of a connection to a new database on which the script has run. */
    String create(Path folder, String script) {
        String name = "s" + UUID.randomUUID().toString().replace("-", "");
        if (this == POSTGRESQL || this == MARIADB) {
            execute(connection(this == POSTGRESQL ? "postgres" : "ladle"), "CREATE DATABASE " + name);
        }
        String connection = connection(
                switch (this) {
                    case SQLITE -> folder.resolve(name).toString();
                    case H2 -> "mem:" + name + ";DB_CLOSE_DELAY=-1";
                    default -> name;
                });
        execute(connection, script);
        return connection;
    }

    static void execute(String connection, String script) {
        Element settings = Element.parse("<connection>" + connection + "</connection>");
        try (Database database = Database.open(ConnectionXml.read(settings), Variables.NONE)) {
            SqlText.statements(script, database.dialect())
                    .forEach(statement -> database.run(session -> session.execute(statement)));
        }
    }

    private String connection(String database) {
        String place = this == SQLITE || this == H2
                ? ""
                : "<server>127.0.0.1</server><port>%s</port><username>%s</username>"
                        .formatted(port(name()), this == POSTGRESQL ? "postgres" : "root");
        return "<type>" + this + "</type><database>" + database + "</database>" + place;
    }
}
