package dev.ladle.engine.database;

import dev.ladle.engine.value.Choice;
import java.util.Arrays;

/** The connection types of Kettle's files, each with its driver and the shape of its URL. */
public enum DatabaseType implements Choice {
    SQLITE("SQLite", Dialect.SQLITE, "org.sqlite.JDBC", "sqlite-jdbc.jar", "jdbc:sqlite:"),
    POSTGRESQL("PostgreSQL", Dialect.POSTGRESQL, "org.postgresql.Driver", "postgresql.jar", "jdbc:postgresql:"),
    MYSQL("MySQL", Dialect.MYSQL, "org.mariadb.jdbc.Driver", "mariadb-java-client.jar", "jdbc:mariadb:"),
    MARIADB("MariaDB", MYSQL),
    MSSQLNATIVE(
            "MS SQL Server (Native)",
            Dialect.SQL_SERVER,
            "com.microsoft.sqlserver.jdbc.SQLServerDriver",
            "mssql-jdbc.jar",
            "jdbc:sqlserver:"),
    MSSQL("MS SQL Server", MSSQLNATIVE),
    ORACLE("Oracle", Dialect.ORACLE, "oracle.jdbc.OracleDriver", "ojdbc17.jar", "jdbc:oracle:"),
    H2("H2", Dialect.H2, "org.h2.Driver", "h2.jar", "jdbc:h2:"),
    DERBY("Apache Derby", Dialect.DERBY, "org.apache.derby.iapi.jdbc.AutoloadedDriver", "derby.jar", "jdbc:derby:"),
    HYPERSONIC("Hypersonic", Dialect.HSQLDB, "org.hsqldb.jdbcDriver", "hsqldb.jar", "jdbc:hsqldb:"),
    REDSHIFT(
            "Redshift", Dialect.POSTGRESQL, "com.amazon.redshift.jdbc.Driver", "redshift-jdbc42.jar", "jdbc:redshift:"),
    MONETDB("MonetDB", Dialect.MONETDB, "org.monetdb.jdbc.MonetDriver", "monetdb-jdbc.jar", "jdbc:monetdb:"),
    TERADATA("Teradata", Dialect.STANDARD, "com.teradata.jdbc.TeraDriver", "terajdbc.jar", "jdbc:teradata:"),
    KETTLE_THIN("Pentaho Data Services", Dialect.STANDARD, "dev.ladle.jdbc.LadleDriver", "ladle-jdbc.jar", "jdbc:pdi:"),
    GENERIC("Generic database", Dialect.STANDARD, "", "", "jdbc:"),
    /** A type that Ladle lacks. The file keeps its own code. */
    OTHER("Other (not supported)", GENERIC);

    private final String label;
    final Dialect dialect;
    final String driverClass;
    final String jar;
    private final String scheme;

    DatabaseType(String label, Dialect dialect, String driverClass, String jar, String scheme) {
        this.label = label;
        this.dialect = dialect;
        this.driverClass = driverClass;
        this.jar = jar;
        this.scheme = scheme;
    }

    DatabaseType(String label, DatabaseType twin) {
        this(label, twin.dialect, twin.driverClass, twin.jar, twin.scheme);
    }

    @Override
    public String code() {
        return this == KETTLE_THIN ? "KettleThin" : name();
    }

    @Override
    public String label() {
        return label;
    }

    static DatabaseType ofCode(String code) {
        return Arrays.stream(values())
                .filter(type -> type.code().equalsIgnoreCase(code) || type.label.equalsIgnoreCase(code))
                .findFirst()
                .orElse(OTHER);
    }

    /** What a URL that the user wrote leads to; {@link #GENERIC} if that is unknown. */
    static DatabaseType ofUrl(String url) {
        String usual = url.replaceFirst("^jdbc:mysql:", MYSQL.scheme).replaceFirst("^jdbc:jtds:", "jdbc:");
        return Arrays.stream(values())
                .filter(type -> usual.startsWith(type.scheme))
                .findFirst()
                .orElse(GENERIC);
    }

    /** The port is empty for the database's usual one. */
    String url(String host, String port, String database) {
        String server = "//" + (host.isEmpty() ? "localhost" : host) + (port.isEmpty() ? "" : ":" + port);
        boolean embedded = host.isEmpty() || database.startsWith("mem:");
        return scheme
                + switch (this) {
                    case SQLITE -> database;
                    case H2 ->
                        embedded
                                ? (database.matches("\\w[^:]*") ? "./" : "") + database
                                : "tcp:" + server + "/" + database;
                    case HYPERSONIC -> embedded ? database : "hsql:" + server + "/" + database;
                    case DERBY -> embedded ? database : server + "/" + database;
                    case MSSQL, MSSQLNATIVE -> server + (database.isEmpty() ? "" : ";databaseName=" + database);
                    case TERADATA ->
                        "//" + host + "/DBS_PORT=" + (port.isEmpty() ? "1025" : port)
                                + (database.isEmpty() ? "" : ",DATABASE=" + database);
                    case ORACLE -> "thin:@" + oracleAddress(host, port.isEmpty() ? "1521" : port, database);
                    // The database is the web application, which Carte does not have.
                    case KETTLE_THIN -> server + "/" + database.replaceFirst("(^|/)kettle/?$|/$", "") + "/kettle";
                    default -> server + "/" + database;
                };
    }

    /** The database is a SID, a service name after a slash, or with no host a whole descriptor. */
    private static String oracleAddress(String host, String port, String database) {
        if (host.isEmpty()) {
            return database;
        }
        return host + ":" + port + (database.startsWith("/") || database.startsWith(":") ? "" : ":") + database;
    }
}
