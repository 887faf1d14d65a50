package dev.ladle.server;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.Log;
import dev.ladle.server.http.Endpoint;
import dev.ladle.server.http.Listening;
import dev.ladle.server.http.Router;
import dev.ladle.server.state.StateFolder;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A running server. */
public final class LadleServer implements AutoCloseable {
    private final ServerContext context;
    private final List<Endpoint> endpoints;
    private final URI address;
    private final Deque<Runnable> closers;

    private LadleServer(ServerSettings settings, Log log, Deque<Runnable> closers) {
        this.closers = closers;
        // The port first: a server that cannot listen must fire no schedule.
        Listening listening = new Listening(settings.listener(), settings.limits());
        closers.push(listening::close);
        StateFolder state = new StateFolder(settings.stateFolder());
        closers.push(state.lock());
        context = new ServerContext(settings, state, log);
        List<Feature> features = Features.of(context);
        features.forEach(feature -> closers.push(feature::close));
        endpoints = features.stream()
                .flatMap(feature -> feature.endpoints().stream())
                .toList();
        address = listening.serve(new Router(endpoints, context));
    }

    public static LadleServer start(ServerSettings settings, Log log) {
        Deque<Runnable> closers = new ArrayDeque<>();
        try {
            return new LadleServer(settings, log, closers);
        } catch (LadleException e) {
            closers.forEach(Runnable::run);
            throw e;
        }
    }

    /** Such as {@code http://127.0.0.1:8080}. */
    public URI address() {
        return address;
    }

    public ServerContext context() {
        return context;
    }

    public List<Endpoint> endpoints() {
        return endpoints;
    }

    /** Waits until a client asks the server to stop. */
    public void awaitShutDown() {
        context.awaitShutDown();
    }

    @Override
    public synchronized void close() {
        context.shutDown();
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }
}
