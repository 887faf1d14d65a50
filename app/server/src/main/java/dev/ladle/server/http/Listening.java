package dev.ladle.server.http;

import dev.ladle.engine.LadleException;
import dev.ladle.server.Limits;
import dev.ladle.server.ServerSettings;
import java.io.IOException;
import java.net.URI;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Jetty, bound to a port. */
public final class Listening implements AutoCloseable {
    /** Handlers block, so this is also the most requests at once; further ones wait. */
    static final int MOST_THREADS = 500;

    /** The original JDBC driver repeats the SQL in a header. */
    private static final int HEADER_BYTES = 64 << 10;

    private static final int WAITING_CONNECTIONS = 1024;
    private static final int STOP_MILLIS = 2000;

    private final ServerSettings.Listener listener;
    private final Server jetty;
    private final ServerConnector connector;

    public Listening(ServerSettings.Listener listener, Limits limits) {
        this.listener = listener;
        QueuedThreadPool threads = new QueuedThreadPool(MOST_THREADS, 4);
        threads.setName("http");
        threads.setStopTimeout(STOP_MILLIS);
        jetty = new Server(threads);
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        http.setRequestHeaderSize(HEADER_BYTES);
        // Whether the certificate fits the name is the client's to judge.
        http.addCustomizer(new SecureRequestCustomizer(false));
        connector = new ServerConnector(
                jetty, listener.tls().map(Listening::keys).orElse(null), new HttpConnectionFactory(http));
        connector.setHost(listener.host());
        connector.setPort(listener.port());
        connector.setAcceptQueueSize(WAITING_CONNECTIONS);
        connector.setIdleTimeout(limits.stall().toMillis());
        jetty.addConnector(connector);
        try {
            connector.open();
        } catch (IOException e) {
            throw failure(e.getCause() == null ? e : e.getCause());
        }
    }

    /** Starts to answer, and returns the address. */
    public URI serve(Router router) {
        jetty.setHandler(router);
        try {
            jetty.start();
        } catch (Exception e) {
            throw failure(e);
        }
        return new ServerSettings.Listener(listener.host(), connector.getLocalPort(), listener.tls()).address();
    }

    @Override
    public void close() {
        try {
            jetty.stop();
        } catch (Exception e) {
            throw failure(e);
        } finally {
            connector.close();
        }
    }

    private static SslContextFactory.Server keys(ServerSettings.Tls tls) {
        SslContextFactory.Server keys = new SslContextFactory.Server();
        keys.setKeyStorePath(tls.keyStore());
        keys.setKeyStoreType(tls.type());
        keys.setKeyStorePassword(tls.storePassword());
        keys.setKeyManagerPassword(tls.keyPassword());
        return keys;
    }

    private LadleException failure(Throwable cause) {
        return new LadleException(
                "Cannot serve on " + listener.host() + ", port " + listener.port()
                        + listener.tls()
                                .map(tls -> ", with the key store " + tls)
                                .orElse("") + ": "
                        + LadleException.describe(cause),
                cause);
    }
}
