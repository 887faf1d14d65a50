package dev.ladle.jdbc;

import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.RowIdLifetime;
import java.sql.SQLException;
import java.sql.SQLSyntaxErrorException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link DatabaseMetaData}. The data services are the tables of one schema, in no catalog. */
final class ServerDescription extends Facade<DatabaseMetaData> {
    private static final String SCHEMA = "Kettle";
    private static final String TABLE = "TABLE";

    private final ServiceConnection connection;

    ServerDescription(ServiceConnection connection) {
        super(DatabaseMetaData.class);
        this.connection = connection;
    }

    @Override
    @Nullable
    Object otherwise(Method method, @Nullable Object[] arguments) throws SQLException {
        return method.getReturnType().isPrimitive()
                ? Values.nothing(method.getReturnType())
                : super.otherwise(method, arguments);
    }

    public ResultSet getSchemas() {
        return getSchemas(null, null);
    }

    public ResultSet getSchemas(@Nullable String catalog, @Nullable String schemas) {
        Table result = new Table("TABLE_SCHEM TABLE_CATALOG");
        if (isOurs(catalog, schemas)) {
            result.add().set("TABLE_SCHEM", SCHEMA);
        }
        return result.result();
    }

    public ResultSet getTableTypes() {
        return new Table("TABLE_TYPE").add().set("TABLE_TYPE", TABLE).result();
    }

    public ResultSet getTables(
            @Nullable String catalog, @Nullable String schemas, @Nullable String tables, String @Nullable [] types)
            throws SQLException {
        Table result = new Table("TABLE_CAT TABLE_SCHEM TABLE_NAME TABLE_TYPE REMARKS TYPE_CAT TYPE_SCHEM TYPE_NAME"
                + " SELF_REFERENCING_COL_NAME REF_GENERATION");
        if (isOurs(catalog, schemas) && (types == null || Stream.of(types).anyMatch(TABLE::equalsIgnoreCase))) {
            services(tables)
                    .forEach((name, remarks) -> result.add()
                            .set("TABLE_SCHEM", SCHEMA)
                            .set("TABLE_NAME", name)
                            .set("TABLE_TYPE", TABLE)
                            .set("REMARKS", remarks));
        }
        return result.result();
    }

    /** A service whose fields cannot be told is an error if it alone was asked for, and is otherwise left out. */
    public ResultSet getColumns(
            @Nullable String catalog, @Nullable String schemas, @Nullable String tables, @Nullable String columns)
            throws SQLException {
        Table result = new Table("TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME DATA_TYPE# TYPE_NAME COLUMN_SIZE#"
                + " BUFFER_LENGTH# DECIMAL_DIGITS# NUM_PREC_RADIX# NULLABLE# REMARKS COLUMN_DEF SQL_DATA_TYPE#"
                + " SQL_DATETIME_SUB# CHAR_OCTET_LENGTH# ORDINAL_POSITION# IS_NULLABLE SCOPE_CATALOG SCOPE_SCHEMA"
                + " SCOPE_TABLE SOURCE_DATA_TYPE# IS_AUTOINCREMENT IS_GENERATEDCOLUMN");
        Set<String> names = isOurs(catalog, schemas) ? services(tables).keySet() : Collections.emptySet();
        for (String name : names) {
            try (Request request = connection.request(0)) {
                request.list(Collections.singletonMap("serviceName", name));
                addColumns(result, name, request.columns(), like(columns));
            } catch (SQLSyntaxErrorException e) {
                if (name.equalsIgnoreCase(tables)) {
                    throw e;
                }
            }
        }
        return result.result();
    }

    private static void addColumns(Table result, String table, List<ResultColumn> columns, Predicate<String> wanted) {
        for (int index = 0; index < columns.size(); index++) {
            ResultColumn column = columns.get(index);
            if (wanted.test(column.name)) {
                result.add()
                        .set("TABLE_SCHEM", SCHEMA)
                        .set("TABLE_NAME", table)
                        .set("COLUMN_NAME", column.name)
                        .set("DATA_TYPE", column.type.sqlType)
                        .set("TYPE_NAME", column.type.sqlName)
                        .set("COLUMN_SIZE", column.size == 0 ? null : column.size)
                        .set("DECIMAL_DIGITS", column.scale)
                        .set("NUM_PREC_RADIX", 10)
                        .set("NULLABLE", DatabaseMetaData.columnNullable)
                        .set("ORDINAL_POSITION", index + 1)
                        .set("IS_NULLABLE", "YES")
                        .set("IS_AUTOINCREMENT", "NO")
                        .set("IS_GENERATEDCOLUMN", "NO");
            }
        }
    }

    public ResultSet getTypeInfo() {
        Table result = new Table("TYPE_NAME DATA_TYPE# PRECISION# LITERAL_PREFIX LITERAL_SUFFIX CREATE_PARAMS NULLABLE#"
                + " CASE_SENSITIVE? SEARCHABLE# UNSIGNED_ATTRIBUTE? FIXED_PREC_SCALE? AUTO_INCREMENT? LOCAL_TYPE_NAME"
                + " MINIMUM_SCALE# MAXIMUM_SCALE# SQL_DATA_TYPE# SQL_DATETIME_SUB# NUM_PREC_RADIX#");
        for (ColumnType type : ColumnType.values()) {
            if (type != ColumnType.DATE) {
                result.add()
                        .set("TYPE_NAME", type.sqlName)
                        .set("DATA_TYPE", type.sqlType)
                        .set("PRECISION", type.hasSlices() ? Integer.MAX_VALUE : type.size)
                        .set("LITERAL_PREFIX", type == ColumnType.STRING ? "'" : null)
                        .set("LITERAL_SUFFIX", type == ColumnType.STRING ? "'" : null)
                        .set("NULLABLE", DatabaseMetaData.typeNullable)
                        .set("CASE_SENSITIVE", type == ColumnType.STRING)
                        .set("SEARCHABLE", DatabaseMetaData.typeSearchable)
                        .set("UNSIGNED_ATTRIBUTE", false)
                        .set("FIXED_PREC_SCALE", false)
                        .set("AUTO_INCREMENT", false)
                        .set("NUM_PREC_RADIX", 10);
            }
        }
        return result.result();
    }

    public Connection getConnection() {
        return connection.face;
    }

    public String getURL() {
        return connection.options.shown();
    }

    public String getUserName() {
        return connection.options.get("user");
    }

    public String getDatabaseProductVersion() {
        return connection.serverVersion();
    }

    public int getDatabaseMajorVersion() {
        return LadleDriver.numberIn(connection.serverVersion(), 0);
    }

    public int getDatabaseMinorVersion() {
        return LadleDriver.numberIn(connection.serverVersion(), 1);
    }

    public String getDriverVersion() {
        return LadleDriver.VERSION;
    }

    public int getDriverMajorVersion() {
        return LadleDriver.numberIn(LadleDriver.VERSION, 0);
    }

    public int getDriverMinorVersion() {
        return LadleDriver.numberIn(LadleDriver.VERSION, 1);
    }

    public RowIdLifetime getRowIdLifetime() {
        return RowIdLifetime.ROWID_UNSUPPORTED;
    }

    public boolean supportsResultSetType(int type) {
        return type == ResultSet.TYPE_FORWARD_ONLY;
    }

    public boolean supportsResultSetConcurrency(int type, int concurrency) {
        return supportsResultSetType(type) && concurrency == ResultSet.CONCUR_READ_ONLY;
    }

    public boolean supportsResultSetHoldability(int holdability) {
        return holdability == ResultSet.HOLD_CURSORS_OVER_COMMIT;
    }

    public boolean supportsTransactionIsolationLevel(int level) {
        return level == Connection.TRANSACTION_NONE;
    }

    /** The remarks on those that match, by name. */
    private Map<String, String> services(@Nullable String pattern) throws SQLException {
        Map<String, String> services = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        try (Request request = connection.request(0)) {
            request.list(Collections.emptyMap());
            while (request.next()) {
                services.put(String.valueOf(request.value(0)), Objects.toString(request.value(1), ""));
            }
        }
        services.keySet().removeIf(like(pattern).negate());
        return services;
    }

    private static boolean isOurs(@Nullable String catalog, @Nullable String schemas) {
        return (catalog == null || catalog.isEmpty() || catalog.equals("%"))
                && ("".equals(schemas) || like(schemas).test(SCHEMA));
    }

    /** Ignores case, as names in queries do. */
    private static Predicate<String> like(@Nullable String pattern) {
        String given = pattern == null ? "%" : pattern;
        StringBuilder regex = new StringBuilder("(?isu)\\A");
        for (Matcher piece = Pattern.compile("(?s)(%+)|(_)|\\\\?(.)").matcher(given); piece.find(); ) {
            String literal = piece.group(3);
            regex.append(literal != null ? Pattern.quote(literal) : piece.group(2) != null ? "." : ".*");
        }
        return Pattern.compile(regex + "\\z").asPredicate();
    }
}
