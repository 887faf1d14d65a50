package dev.ladle.engine.web;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.web.Urls.Pair;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

public record WebRequest(
        String method,
        URI url,
        List<Pair> headers,
        @Nullable Body body) {
    /** What a request sends. It is opened again for a retry. */
    public record Body(String contentType, long length, Content content) {
        public static Body of(String contentType, byte[] bytes) {
            return new Body(contentType, bytes.length, () -> new ByteArrayInputStream(bytes));
        }

        public static Body of(String contentType, Location file) throws IOException {
            return new Body(contentType, file.size(), file::read);
        }
    }

    @FunctionalInterface
    public interface Content {
        InputStream open() throws IOException;
    }

    public static WebRequest get(URI url) {
        return new WebRequest("GET", url, List.of(), null);
    }

    /** What the headers say that the body is. */
    public static String contentType(List<Pair> headers, String otherwise) {
        return headers.stream()
                .filter(header -> header.name().strip().equalsIgnoreCase("Content-Type"))
                .map(header -> String.valueOf(header.value()))
                .findFirst()
                .orElse(otherwise);
    }

    public static boolean onlyReads(String method) {
        return List.of("GET", "HEAD", "OPTIONS").contains(method);
    }

    boolean isSafeToRepeat() {
        return onlyReads(method) || method.equals("PUT") || method.equals("DELETE");
    }

    boolean hasHeader(String name) {
        return headers.stream().anyMatch(header -> header.name().strip().equalsIgnoreCase(name));
    }

    /** Adds a header, unless it is empty or the request has its own. */
    WebRequest withDefault(String name, String value) {
        return value.isEmpty() || hasHeader(name)
                ? this
                : new WebRequest(
                        method,
                        url,
                        Stream.concat(headers.stream(), Stream.of(new Pair(name, value)))
                                .toList(),
                        body);
    }

    /** Any header may hold a key, so another server gets only those that say what kind of answer is wanted. */
    WebRequest redirectedTo(URI target) {
        boolean trusted = isSameServer(target);
        List<Pair> kept = headers.stream()
                .filter(header -> trusted || header.name().matches("(?i)Accept(-Language|-Encoding)?|User-Agent"))
                .toList();
        return new WebRequest(method.equals("HEAD") ? method : "GET", target, kept, null);
    }

    private boolean isSameServer(URI target) {
        boolean becomesSecure = url.getPort() < 0 && target.getScheme().equalsIgnoreCase("https");
        return url.getHost().equalsIgnoreCase(target.getHost())
                && url.getPort() == target.getPort()
                && (becomesSecure || url.getScheme().equalsIgnoreCase(target.getScheme()));
    }
}
