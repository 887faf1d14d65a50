package dev.ladle.engine;

import dev.ladle.engine.variable.Variables;
import java.net.InetAddress;
import java.net.UnknownHostException;

/** The computer that Ladle runs on. */
public final class Machine {
    private Machine() {}

    public static String name(Variables variables) {
        return variables
                .get("KETTLE_SYSTEM_HOSTNAME")
                .filter(name -> !name.isBlank())
                .orElseGet(Machine::ownName);
    }

    private static String ownName() {
        try {
            return InetAddress.getLocalHost().getHostName();
        } catch (UnknownHostException e) {
            throw new LadleException(
                    "This machine's name is not known: " + e.getMessage() + ". Set KETTLE_SYSTEM_HOSTNAME.", e);
        }
    }
}
