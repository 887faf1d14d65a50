package dev.ladle.steps.remote;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Environment;

/** Reads where a server is from settings. */
public final class Servers {
    private Servers() {}

    public static int port(String setting, int ifBlank, Environment environment) {
        long port = environment.wholeNumber("port", setting, ifBlank);
        if (port < 1 || port > 0xFFFF) {
            throw new LadleException("The port is " + port + ", which is not between 1 and 65535.");
        }
        return (int) port;
    }

    /** Libraries take an empty name for this machine. */
    public static String host(String name) {
        if (name.isBlank()) {
            throw new LadleException("No server is given.");
        }
        return name.strip();
    }
}
