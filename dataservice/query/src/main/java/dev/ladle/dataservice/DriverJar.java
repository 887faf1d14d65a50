package dev.ladle.dataservice;

import dev.ladle.engine.LadleException;
import dev.ladle.jdbc.LadleDriver;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The jar of the JDBC driver, for handing to users. It is the one on Ladle's own class path. */
public final class DriverJar {
    public static final String FILE_NAME = "ladle-jdbc.jar";
    public static final String DRIVER_CLASS = LadleDriver.class.getName();

    private DriverJar() {}

    public static Path path() {
        try {
            Path jar = Path.of(LadleDriver.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (!Files.isRegularFile(jar)) {
                throw new LadleException("The JDBC driver is not packed into a jar: it runs from " + jar + ".");
            }
            return jar;
        } catch (URISyntaxException e) {
            throw new LadleException("Cannot tell where the JDBC driver is: " + e.getMessage(), e);
        }
    }
}
