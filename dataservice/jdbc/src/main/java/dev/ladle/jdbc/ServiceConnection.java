package dev.ladle.jdbc;

import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Connection}. It holds no socket: each query is a request of its own, so several may be open at once. */
final class ServiceConnection extends Facade<Connection> {
    private static final int LOGIN_SECONDS = 60;

    final Options options;

    private final Server server;
    private final Set<ServiceStatement> statements = ConcurrentHashMap.newKeySet();
    private final Properties clientInfo = new Properties();
    private String serverVersion = "";
    private @Nullable SQLWarning warning;
    private boolean autoCommit = true;
    private volatile int networkMillis;
    private volatile boolean closed;

    private ServiceConnection(Options options) throws SQLException {
        super(Connection.class);
        this.options = options;
        this.server = new Server(options);
        this.warning = options.warning();
    }

    static Connection open(Options options) throws SQLException {
        ServiceConnection connection = new ServiceConnection(options);
        connection.greet(DriverManager.getLoginTimeout() > 0 ? DriverManager.getLoginTimeout() : LOGIN_SECONDS);
        return connection.face;
    }

    /** A request that is not yet sent. Without a time-out of its own it has the network's. */
    Request request(int timeoutSeconds) {
        return new Request(server, timeoutSeconds > 0 ? Server.millis(timeoutSeconds) : networkMillis);
    }

    String serverVersion() {
        return serverVersion;
    }

    void forget(ServiceStatement statement) {
        statements.remove(statement);
    }

    private void greet(int timeoutSeconds) throws SQLException {
        try (Request request = request(timeoutSeconds)) {
            request.list(Collections.emptyMap());
            while (request.next()) {
                // Reading to the end lets the socket be used again.
            }
            serverVersion = request.serverVersion();
        }
    }

    /** Each way to make a statement comes here. */
    @Override
    @Nullable
    Object otherwise(Method method, @Nullable Object[] arguments) throws SQLException {
        boolean prepared = method.getName().equals("prepareStatement");
        if (!prepared && !method.getName().equals("createStatement")) {
            return super.otherwise(method, arguments);
        }
        List<@Nullable Object> wishes = Arrays.asList(arguments);
        if (Stream.of(ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.TYPE_SCROLL_SENSITIVE, ResultSet.CONCUR_UPDATABLE)
                .anyMatch(wishes::contains)) {
            warning = new SQLWarning("Results are forward-only and read-only.", "01000");
        }
        ServiceStatement statement = prepared
                ? new PreparedQuery(this, String.valueOf(arguments[0]))
                : new ServiceStatement(Statement.class, this);
        statements.add(statement);
        return statement.face;
    }

    public DatabaseMetaData getMetaData() {
        return new ServerDescription(this).face;
    }

    public String nativeSQL(String sql) {
        return SqlText.withoutEscapes(sql);
    }

    public boolean isValid(int timeoutSeconds) throws SQLException {
        if (timeoutSeconds < 0) {
            throw Errors.misuse("A time-out cannot be negative.");
        }
        try {
            requireOpen();
            greet(timeoutSeconds);
            return true;
        } catch (SQLException e) {
            return false;
        }
    }

    public boolean getAutoCommit() {
        return autoCommit;
    }

    public void setAutoCommit(boolean autoCommit) {
        this.autoCommit = autoCommit;
    }

    public int getNetworkTimeout() {
        return networkMillis;
    }

    public void setNetworkTimeout(Executor unused, int millis) throws SQLException {
        if (millis < 0) {
            throw Errors.misuse("A time-out cannot be negative.");
        }
        networkMillis = millis;
    }

    public @Nullable SQLWarning getWarnings() {
        return warning;
    }

    public void clearWarnings() {
        warning = null;
    }

    public Map<String, Class<?>> getTypeMap() {
        return new HashMap<>();
    }

    public Properties getClientInfo() {
        return (Properties) clientInfo.clone();
    }

    public @Nullable String getClientInfo(String name) {
        return clientInfo.getProperty(name);
    }

    public void setClientInfo(String name, @Nullable String value) {
        clientInfo.compute(name, (key, old) -> value);
    }

    public void setClientInfo(Properties all) {
        clientInfo.clear();
        all.stringPropertyNames().forEach(name -> setClientInfo(name, all.getProperty(name)));
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    public void close() {
        closed = true;
        statements.forEach(ServiceStatement::close);
    }

    public void abort(Executor executor) {
        closed = true;
        executor.execute(this::close);
    }
}
