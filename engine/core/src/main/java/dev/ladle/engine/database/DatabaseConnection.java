package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.variable.Variables;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The settings of a named connection. Kettle keeps many of them as coded attributes, so it is read and written with
 * {@link ConnectionXml}. The methods that connect may block, and end when the thread is interrupted.
 */
public record DatabaseConnection(
        @Setting(tag = "name", label = "Connection name", tab = "General", required = true)
        String name,

        @Setting(tag = "type", label = "Connection type") DatabaseType type,

        @Setting(
                tag = "access",
                label = "Access",
                help = "JNDI takes the address and login from simple-jndi/jdbc.properties.")
        Access access,

        @Setting(
                tag = "server",
                label = "Host name",
                kind = Kind.VARIABLE_TEXT,
                section = "Address",
                appliesIf = SERVERS,
                help = "Leave it empty for an embedded H2, Derby or Hypersonic database.")
        String host,

        @Setting(
                tag = "port",
                label = "Port",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = SERVERS,
                help = "Leave it empty for the database's usual port.")
        String port,

        @Setting(
                tag = "database",
                label = "Database",
                kind = Kind.VARIABLE_TEXT,
                help =
                        "The database's name, the file of an embedded one, or the JNDI name. For Oracle: a SID or /service.")
        String database,

        @Setting(tag = "CUSTOM_URL", label = "JDBC URL", kind = Kind.VARIABLE_TEXT, appliesIf = "type=GENERIC")
        String url,

        @Setting(
                tag = "CUSTOM_DRIVER_CLASS",
                label = "Driver class",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "type=GENERIC",
                help = "Its jar goes in the drivers folder. Leave it empty for a bundled driver.")
        String driverClass,

        @Setting(
                tag = "username",
                label = "User name",
                kind = Kind.VARIABLE_TEXT,
                section = "Login",
                appliesIf = LOGINS)
        String user,

        @Setting(
                tag = "password",
                label = "Password",
                kind = Kind.PASSWORD,
                appliesIf = LOGINS,
                help = "What you type is kept in your own settings, and the file holds a variable for it.")
        String password,

        @Setting(
                tag = "MSSQLUseIntegratedSecurity",
                label = "Use integrated security",
                spelling = "true/false",
                appliesIf = "type=MSSQLNATIVE")
        boolean integratedSecurity,

        @Setting(
                tag = "options/option",
                label = "Driver options",
                tab = "Options",
                help = "Passed to the JDBC driver, such as sslmode for PostgreSQL or instance for SQL Server."
                        + " SEQUENCE_FOR_BATCH_ID names a sequence that numbers the runs in log tables.")
        List<Option> options,

        @Setting(tag = "", label = "Advanced", tab = "Advanced")
        Advanced advanced,

        @Setting(
                tag = "IS_CLUSTERED",
                label = "Each partition has a database of its own",
                tab = "Partitions",
                help =
                        "A partitioned step connects to the one with its partition's ID. Other steps use the General tab.")
        boolean partitioned,

        @Setting(
                tag = "partitions/partition",
                label = "Partitions",
                appliesIf = "partitioned",
                help = "A partition without a user name takes the login of the General tab.")
        List<DatabasePartition> partitions,

        @Setting(tag = "unsupported/option", label = "") List<String> lacking) {

    static final String SERVERS =
            "type=POSTGRESQL|MYSQL|MARIADB|MSSQLNATIVE|MSSQL|ORACLE|H2|DERBY|HYPERSONIC|REDSHIFT|MONETDB|TERADATA|KETTLE_THIN|OTHER";
    static final String LOGINS = SERVERS + "|GENERIC";

    public enum Access implements Choice {
        NATIVE("Native", "Native (JDBC)"),
        JNDI("JNDI", "JNDI");

        private final String code;
        private final String label;

        Access(String code, String label) {
            this.code = code;
            this.label = label;
        }

        @Override
        public String code() {
            return code;
        }

        @Override
        public String label() {
            return label;
        }
    }

    public record Option(
            @Setting(tag = "name", label = "Parameter", kind = Kind.VARIABLE_TEXT)
            String name,

            @Setting(tag = "value", label = "Value", kind = Kind.VARIABLE_TEXT)
            String value) {}

    /** Each tag is the code of an attribute. */
    public record Advanced(
            @Setting(
                    tag = "PREFERRED_SCHEMA_NAME",
                    label = "Preferred schema",
                    kind = Kind.VARIABLE_TEXT,
                    section = "Names",
                    help = "For steps that name a table and no schema.")
            String preferredSchema,

            @Setting(tag = "QUOTE_ALL_FIELDS", label = "Quote all names")
            boolean quoteAll,

            @Setting(tag = "FORCE_IDENTIFIERS_TO_LOWERCASE", label = "Force names to lower case")
            boolean lowerCase,

            @Setting(tag = "FORCE_IDENTIFIERS_TO_UPPERCASE", label = "Force names to upper case")
            boolean upperCase,

            @Setting(tag = "PRESERVE_RESERVED_WORD_CASE", label = "Preserve the case of reserved words", absent = "Y")
            boolean preserveReservedCase,

            @Setting(tag = "MSSQL_DOUBLE_DECIMAL_SEPARATOR", label = "Use .. between schema and table (SQL Server)")
            boolean doubleDot,

            @Setting(
                    tag = "SUPPORTS_BOOLEAN_DATA_TYPE",
                    label = "Supports the Boolean type",
                    initial = "Y",
                    section = "Values",
                    help = "Without it, Booleans are written as Y and N.")
            boolean booleans,

            @Setting(
                    tag = "SUPPORTS_TIMESTAMP_DATA_TYPE",
                    label = "Supports the Timestamp type",
                    initial = "Y",
                    help = "Without it, timestamps are read as Dates, to the millisecond.")
            boolean timestamps,

            @Setting(tag = "STRICT_NUMBER_38_INTERPRETATION", label = "Read NUMBER(38) as BigNumber (Oracle)")
            boolean strictNumber38,

            @Setting(
                    tag = "STREAM_RESULTS",
                    label = "Stream results (MySQL, MariaDB)",
                    absent = "Y",
                    section = "Session",
                    help = "Without it, the driver holds a query's whole result in memory.")
            boolean streaming,

            @Setting(
                    tag = "SQL_CONNECT",
                    label = "Run after connecting",
                    kind = Kind.SQL,
                    help = "SQL statements, separated by semicolons.")
            String connectSql) {}

    /** What the driver is given, which may hold a password. */
    public String jdbcUrl(Variables variables) {
        return Address.of(this, variables).url();
    }

    public String jdbcDriver(Variables variables) {
        return Address.of(this, variables).driverClass();
    }

    public DatabaseConnection withDatabase(String other) {
        return leadingTo(new DatabasePartition("", host, port, other, user, password));
    }

    /** The connection of a step's copy that runs this partition: the same one, unless it is partitioned. */
    public DatabaseConnection inPartition(String id) {
        flawOfPartition(id).ifPresent(flaw -> {
            throw new LadleException(flaw);
        });
        return partitioned ? leadingTo(partition(id).orElseThrow()) : this;
    }

    /** Why a step's copy that runs this partition cannot use the connection. */
    public Optional<String> flawOfPartition(String id) {
        String subject = "The connection '" + name + "' ";
        if (!partitioned) {
            return Optional.empty();
        }
        if (access == Access.JNDI || type == DatabaseType.GENERIC) {
            return Optional.of(subject + "has one JNDI name or URL, so it cannot be partitioned.");
        }
        return partition(id).isPresent() ? Optional.empty() : Optional.of(subject + "has no partition '" + id + "'.");
    }

    private Optional<DatabasePartition> partition(String id) {
        return partitions.stream().filter(each -> each.id().equals(id)).findFirst();
    }

    private DatabaseConnection leadingTo(DatabasePartition place) {
        boolean ownLogin = !place.user().isEmpty();
        return new DatabaseConnection(
                name,
                type,
                access,
                place.host(),
                place.port(),
                place.database(),
                url,
                driverClass,
                ownLogin ? place.user() : user,
                ownLogin ? place.password() : password,
                integratedSecurity,
                options,
                advanced,
                false,
                List.of(),
                lacking);
    }

    /** What the connection asks for that Ladle lacks. */
    public List<Finding> check() {
        return lacking.stream().map(Finding::unsupported).toList();
    }

    /** Why connecting cannot work here: a missing variable, JNDI name or driver. Reads the disk, connects to nothing. */
    public Optional<String> problem(Variables variables) {
        try {
            if (lacking.isEmpty()) {
                Drivers.require(Address.of(firstPartition(), variables));
            }
            return Optional.empty();
        } catch (LadleException e) {
            return Optional.of(LadleException.describe(e));
        }
    }

    /** The variables of the address that have no value. */
    public Set<String> unsetVariables(Variables variables) {
        return Address.unsetVariables(firstPartition(), variables);
    }

    /** The {@link #problem} that will remain once the {@link #unsetVariables} are set, if it can be told now. */
    public Optional<String> problemBesideVariables(Variables variables) {
        Map<String, String> anyValues = new HashMap<>();
        unsetVariables(variables).forEach(variable -> anyValues.put(variable, "1"));
        boolean valuesChooseDriver = access() == Access.JNDI || type() == DatabaseType.GENERIC;
        return valuesChooseDriver && !anyValues.isEmpty() ? Optional.empty() : problem(variables.with(anyValues));
    }

    private DatabaseConnection firstPartition() {
        return partitioned && !partitions.isEmpty() ? leadingTo(partitions.getFirst()) : this;
    }

    /** Connects, and says in a sentence what answered: for each partition, if it has any. */
    public String test(Variables variables) {
        if (partitioned && !partitions.isEmpty()) {
            return partitions.stream()
                    .map(each -> each.id() + ": " + inPartition(each.id()).test(variables))
                    .collect(Collectors.joining(" "));
        }
        try (Database opened = Database.forLooking(this, variables)) {
            return opened.describe();
        }
    }

    /** The tables and views of a schema, sorted. An empty schema means the preferred or the current one. */
    public List<String> tables(Variables variables, String schema) {
        try (Database opened = Database.forLooking(this, variables)) {
            return opened.tables(variables.expand(schema));
        }
    }

    public List<String> columns(Variables variables, String schema, String table) {
        try (Database opened = Database.forLooking(this, variables)) {
            return opened.columns(opened.names().table(variables.expand(schema), variables.expand(table)));
        }
    }

    /** Runs statements separated by semicolons, and commits them. */
    public void execute(Variables variables, String script) {
        try (Database opened = Database.open(this, variables)) {
            opened.execute(script);
        }
    }

    /** Leaves out the secrets. */
    @Override
    public String toString() {
        return name + " (" + type.label() + ")";
    }
}
