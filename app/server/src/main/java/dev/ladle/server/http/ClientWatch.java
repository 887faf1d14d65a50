package dev.ladle.server.http;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;

/** Notices that a client has hung up while nothing is being written to it, which Jetty alone does not. */
final class ClientWatch {
    private static final Duration INTERVAL = Duration.ofMillis(500);

    private final Request request;
    private final EndPoint socket;
    private final List<Runnable> actions = new ArrayList<>();
    private boolean over;
    private boolean tookBytes;

    ClientWatch(Request request) {
        this.request = request;
        this.socket = request.getConnectionMetaData().getConnection().getEndPoint();
    }

    /** The request's body must have been read. */
    synchronized void onGone(Runnable action) {
        actions.add(action);
        if (actions.size() == 1) {
            lookLater();
        }
    }

    /** Returns whether the connection can carry another request. */
    synchronized boolean stop() {
        over = true;
        return !tookBytes;
    }

    private void lookLater() {
        request.getComponents().getScheduler().schedule(this::look, INTERVAL);
    }

    private synchronized void look() {
        if (over) {
            return;
        }
        if (isGone()) {
            actions.forEach(request.getComponents().getExecutor()::execute);
        } else {
            lookLater();
        }
    }

    private boolean isGone() {
        try {
            int read = socket.fill(BufferUtil.allocate(1));
            tookBytes |= read > 0;
            return read < 0;
        } catch (IOException _) {
            return true;
        }
    }
}
