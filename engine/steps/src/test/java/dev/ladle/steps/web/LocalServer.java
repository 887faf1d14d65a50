package dev.ladle.steps.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;

/** A real web server on a free loopback port. Paths that were given no handler echo the request. */
final class LocalServer implements AutoCloseable {
    final List<HttpExchange> requests = new CopyOnWriteArrayList<>();
    private final HttpServer server;

    LocalServer() {
        this(plain());
    }

    LocalServer(HttpServer server) {
        this.server = server;
        server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
        on("/", exchange -> {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            reply(exchange, 200, (exchange.getRequestMethod() + " " + exchange.getRequestURI() + " " + body).strip());
        });
        server.start();
    }

    static InetSocketAddress freeAddress() {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    }

    private static HttpServer plain() {
        try {
            return HttpServer.create(freeAddress(), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void reply(HttpExchange exchange, int status, String body) throws IOException {
        byte[] bytes = (exchange.getRequestMethod().equals("HEAD") ? "" : body).getBytes(UTF_8);
        exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
        exchange.getResponseBody().write(bytes);
        exchange.close();
    }

    void on(String path, HttpHandler handler) {
        server.createContext(path, exchange -> {
            requests.add(exchange);
            handler.handle(exchange);
        });
    }

    void redirect(String path, String target) {
        on(path, exchange -> {
            exchange.getResponseHeaders().add("Location", target);
            exchange.getResponseHeaders().add("Set-Cookie", "visit=1; Path=/");
            reply(exchange, 302, "");
        });
    }

    int port() {
        return server.getAddress().getPort();
    }

    String url(String path) {
        return "http://127.0.0.1:" + port() + path;
    }

    String lastHeader(String name) {
        return requests.getLast().getRequestHeaders().getFirst(name);
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
