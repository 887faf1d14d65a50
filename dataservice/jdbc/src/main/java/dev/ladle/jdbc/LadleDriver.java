package dev.ladle.jdbc;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Objects;
import java.util.Properties;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The driver for {@code jdbc:pdi://host:port/kettle}, which queries the data services of a Ladle server. */
public class LadleDriver implements Driver {
    static final String VERSION =
            Objects.toString(LadleDriver.class.getPackage().getImplementationVersion(), "0.0");

    static {
        try {
            DriverManager.registerDriver(new LadleDriver());
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public @Nullable Connection connect(String url, @Nullable Properties properties) throws SQLException {
        return acceptsURL(url) ? ServiceConnection.open(new Options(url, properties)) : null;
    }

    @Override
    public boolean acceptsURL(@Nullable String url) {
        return url != null && url.startsWith(Options.SCHEME);
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, @Nullable Properties properties) {
        return Options.described(properties == null ? new Properties() : properties);
    }

    @Override
    public int getMajorVersion() {
        return numberIn(VERSION, 0);
    }

    @Override
    public int getMinorVersion() {
        return numberIn(VERSION, 1);
    }

    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw Errors.unsupported("Logging");
    }

    static int numberIn(String version, int place) {
        String[] parts = version.split("[.-]", -1);
        return place < parts.length && parts[place].matches("\\d{1,9}") ? Integer.parseInt(parts[place]) : 0;
    }
}
