package dev.ladle.engine.database;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Loads the one driver that a connection needs. DriverManager would load them all. */
public final class Drivers {
    /** By the jars in the drivers folders, so that one added while Ladle runs is found. */
    private static final Map<List<Path>, ClassLoader> LOADERS = new ConcurrentHashMap<>();

    private Drivers() {}

    /** Ladle's own classes, and after them those of the jars in the drivers folders. */
    public static ClassLoader withAddedJars() {
        return LOADERS.computeIfAbsent(jars(), Drivers::loader);
    }

    static boolean has(String driverClass) {
        return loaderOf(driverClass).isPresent();
    }

    /** Fails with the name of the missing jar and where it goes. */
    static ClassLoader require(Address address) {
        String name = address.driverClass();
        if (name.isEmpty()) {
            throw new LadleException("No driver class is given for the URL '" + address + "'.");
        }
        return loaderOf(name).orElseThrow(() -> {
            String jar = name.equals(address.type().driverClass)
                    ? address.type().jar
                    : name.startsWith("org.apache.derby.client") ? "derbyclient.jar" : "its jar";
            return new LadleException("The JDBC driver " + name + " is not installed. Put " + jar + " in the folder "
                    + folders().getFirst() + ".");
        });
    }

    static Connection connect(Address address) throws SQLException {
        if (address.dialect() == Dialect.DERBY && System.getProperty("derby.stream.error.file") == null) {
            // Derby would write derby.log into the working folder.
            System.getProperties().putIfAbsent("derby.stream.error.method", "java.io.OutputStream.nullOutputStream");
        }
        // MariaDB's driver would print each error that it also throws.
        System.getProperties().putIfAbsent("mariadb.logging.disable", "true");
        Driver driver;
        try {
            driver = Class.forName(address.driverClass(), true, require(address))
                    .asSubclass(Driver.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError | ClassCastException e) {
            throw new SQLException("The driver " + address.driverClass() + " cannot be loaded: " + e, e);
        }
        Properties properties = new Properties();
        properties.putAll(address.properties());
        Connection connection = driver.connect(address.url(), properties);
        if (connection == null) {
            throw new SQLException("The driver " + address.driverClass() + " does not take this URL.");
        }
        return connection;
    }

    private static Optional<ClassLoader> loaderOf(String driverClass) {
        String resource = driverClass.replace('.', '/') + ".class";
        ClassLoader bundled = Drivers.class.getClassLoader();
        if (bundled.getResource(resource) != null) {
            return Optional.of(bundled);
        }
        return Optional.of(withAddedJars()).filter(loader -> loader.getResource(resource) != null);
    }

    private static List<Path> folders() {
        return Stream.concat(
                        Stream.of(Homes.ladle()),
                        Stream.ofNullable(System.getProperty("ladle.install")).map(Path::of))
                .map(folder -> folder.resolve("drivers").toAbsolutePath())
                .toList();
    }

    private static List<Path> jars() {
        List<Path> jars = new ArrayList<>();
        for (Path folder : folders()) {
            if (Files.isDirectory(folder)) {
                try (Stream<Path> files = Files.list(folder)) {
                    files.filter(file -> file.toString().endsWith(".jar"))
                            .sorted()
                            .forEach(jars::add);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
        return jars;
    }

    private static ClassLoader loader(List<Path> jars) {
        URL[] urls = new URL[jars.size()];
        try {
            for (int i = 0; i < urls.length; i++) {
                urls[i] = jars.get(i).toUri().toURL();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new URLClassLoader(urls, Drivers.class.getClassLoader());
    }
}
