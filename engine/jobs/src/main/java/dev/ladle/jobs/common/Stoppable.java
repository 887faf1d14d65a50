package dev.ladle.jobs.common;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.entry.EntryContext;
import java.io.Closeable;
import java.io.IOException;

/** For connections whose waits an interrupt does not end. */
public final class Stoppable {
    private Stoppable() {}

    /** Closes the connection when the entry ends or is stopped. */
    public static <T extends Closeable> T own(T connection, EntryContext context) {
        context.onStop(() -> {
            try {
                connection.close();
            } catch (IOException e) {
                context.log().detailed(LadleException.describe(e));
            }
        });
        return context.own(connection);
    }
}
