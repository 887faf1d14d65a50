package dev.ladle.engine.web;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.web.Urls.Pair;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.CookieManager;
import java.net.CookiePolicy;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** The one way to call the web, for one thread at a time. An interrupt cancels a request. */
public final class WebClient implements AutoCloseable {
    private static final int MOST_REDIRECTS = 20;
    private static final Duration LONGEST_RETRY_DELAY = Duration.ofMinutes(5);
    private static final Pattern SET_BY_THE_TRANSPORT = Pattern.compile("(?i)Content-Length|Connection|Expect|Upgrade");

    static {
        // Kettle's files may set a Host header, and log in to a proxy for https. The JDK drops both by default.
        System.getProperties().putIfAbsent("jdk.httpclient.allowRestrictedHeaders", "host");
        System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
    }

    /** Reads an answer. It is called again if the body breaks off and the request is retried. */
    @FunctionalInterface
    public interface Handler<T> {
        T handle(WebResponse response) throws IOException;
    }

    private final WebOptions options;
    private final Log log;
    private final CookieManager cookies = new CookieManager(null, CookiePolicy.ACCEPT_ORIGINAL_SERVER);
    private final HttpClient client;
    private boolean proxyAsked;

    public WebClient(WebOptions options, Log log) {
        this.options = options;
        this.log = log;
        HttpClient.Builder builder =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(options.connectTimeout);
        if (options.proxy != null) {
            builder.proxy(ProxySelector.of(options.proxy));
        }
        if (options.tls != null) {
            builder.sslContext(options.tls);
        }
        client = builder.build();
    }

    /** Follows redirects, and retries as the options say. Any status is an answer; no answer is a LadleException. */
    public <T> T send(WebRequest request, Handler<T> handler) {
        if (!options.keepsCookies) {
            cookies.getCookieStore().removeAll();
        }
        String call = request.method() + " " + Urls.shown(request.url());
        Duration delay = options.retryDelay;
        for (long retriesLeft = options.retries; ; retriesLeft--) {
            String trouble;
            try (WebResponse response = follow(request.withDefault("Authorization", loginFor(request.url())))) {
                log.detailed(call + " gave status " + response.status());
                if (retriesLeft <= 0 || !isPassing(response.status(), request)) {
                    return handler.handle(response);
                }
                trouble = "status " + response.status();
                delay = retryAfter(response).orElse(delay);
            } catch (IOException e) {
                trouble = describe(e);
                if (retriesLeft <= 0 || !isPassing(e, request)) {
                    throw new LadleException(call + " failed: " + trouble + ".", e);
                }
            }
            delay = Collections.min(List.of(delay, LONGEST_RETRY_DELAY));
            log.basic(call + " is tried again in " + delay.toMillis() + " ms: " + trouble);
            pause(delay);
            delay = delay.multipliedBy(2);
        }
    }

    @Override
    public void close() {
        client.shutdownNow();
    }

    private String loginFor(URI url) {
        if (url.getUserInfo() == null) {
            return options.login;
        }
        String[] login = url.getUserInfo().split(":", 2);
        return WebOptions.basic(login[0], login.length > 1 ? login[1] : "");
    }

    private WebResponse follow(WebRequest first) throws IOException {
        WebRequest request = first;
        for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            WebResponse response = exchange(request);
            int status = response.status();
            Optional<String> target = response.headers().firstValue("Location");
            boolean moved = List.of(301, 302, 307, 308).contains(status)
                    && request.method().matches("GET|HEAD");
            if (status == 407 && !proxyAsked && !options.proxyLogin.isEmpty()) {
                proxyAsked = true;
            } else if (target.isPresent() && (moved || status == 303)) {
                request = request.redirectedTo(resolve(request.url(), target.get()));
            } else {
                return response;
            }
            response.close();
        }
        throw new LadleException(Urls.shown(first.url()) + " redirects more than " + MOST_REDIRECTS + " times.");
    }

    private static URI resolve(URI from, String location) {
        // URI.resolve drops the last segment of the path before a bare query.
        String reference = location.startsWith("?") ? from.getRawPath() + location : location;
        return Urls.parse(from.resolve(Urls.reference(reference)).toString());
    }

    private WebResponse exchange(WebRequest request) throws IOException {
        AtomicLong sent = new AtomicLong();
        ArrivingBody body = new ArrivingBody(options.readTimeout);
        var pending = client.sendAsync(build(request, sent), HttpResponse.BodyHandlers.ofPublisher());
        var response = await(pending, sent);
        response.body().subscribe(body);
        cookies.put(request.url(), response.headers().map());
        try {
            boolean packed = response.headers().allValues("Content-Encoding").contains("gzip") && body.fill();
            InputStream content = packed ? new GZIPInputStream(body) : body;
            return new WebResponse(
                    response.statusCode(),
                    response.headers(),
                    new CountedStream(content, new AtomicLong(), options.largestMegabytes));
        } catch (IOException e) {
            body.close();
            throw e;
        }
    }

    /** The read time-out does not run while a long body is still going out. */
    private <T> T await(CompletableFuture<T> pending, AtomicLong sent) throws IOException {
        try {
            long before;
            do {
                before = sent.get();
                try {
                    return pending.get(options.readTimeout.toMillis(), TimeUnit.MILLISECONDS);
                } catch (TimeoutException _) {
                    log.detailed("Waiting for an answer; " + sent.get() + " bytes are sent");
                }
            } while (sent.get() > before);
            throw ArrivingBody.silence(options.readTimeout);
        } catch (InterruptedException _) {
            throw ArrivingBody.interrupted();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
        } finally {
            pending.cancel(true);
        }
    }

    private HttpRequest build(WebRequest request, AtomicLong sent) throws IOException {
        WebRequest.Body body = request.body();
        List<String> jar = cookies.get(request.url(), Map.of()).getOrDefault("Cookie", List.of());
        WebRequest full = request.withDefault("Content-Type", body == null ? "" : body.contentType())
                .withDefault("Cookie", String.join("; ", jar))
                .withDefault("Accept-Encoding", "gzip")
                .withDefault("User-Agent", "Ladle")
                .withDefault("Proxy-Authorization", proxyAsked ? options.proxyLogin : "");
        HttpRequest.Builder builder = HttpRequest.newBuilder(request.url());
        for (Pair header : full.headers()) {
            String name = header.name().strip();
            try {
                if (!SET_BY_THE_TRANSPORT.matcher(name).matches()) {
                    builder.header(name, Objects.requireNonNullElse(header.value(), ""));
                }
            } catch (IllegalArgumentException _) {
                // The JDK's message quotes the value, which may be a key.
                throw new LadleException("The header '" + name + "' has a character that HTTP does not allow there.");
            }
        }
        return builder.method(request.method(), publisher(body, sent)).build();
    }

    private static BodyPublisher publisher(WebRequest.@Nullable Body body, AtomicLong sent) {
        if (body == null || body.length() == 0) {
            return BodyPublishers.noBody();
        }
        Supplier<InputStream> content = () -> {
            try {
                return new CountedStream(body.content().open(), sent, Integer.MAX_VALUE);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        return BodyPublishers.fromPublisher(BodyPublishers.ofInputStream(content), body.length());
    }

    private static boolean isPassing(int status, WebRequest request) {
        return status == 429 || status == 503 || (request.isSafeToRepeat() && (status == 502 || status == 504));
    }

    private static boolean isPassing(IOException failure, WebRequest request) {
        boolean neverSent = failure instanceof ConnectException || failure instanceof HttpConnectTimeoutException;
        boolean lasting = failure instanceof InterruptedIOException || failure instanceof SSLException;
        return neverSent || (request.isSafeToRepeat() && !lasting);
    }

    private static Optional<Duration> retryAfter(WebResponse response) {
        return response.headers()
                .firstValue("Retry-After")
                .filter(seconds -> seconds.matches("\\d{1,9}"))
                .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)));
    }

    private static void pause(Duration delay) {
        try {
            Thread.sleep(delay);
        } catch (InterruptedException _) {
            throw new UncheckedIOException(ArrivingBody.interrupted());
        }
    }

    private String describe(IOException failure) {
        String whom = options.proxy == null ? "the server" : "the proxy";
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof UnresolvedAddressException) {
                return "the name of " + whom + " is unknown";
            }
        }
        return switch (failure) {
            case HttpConnectTimeoutException _ -> "no connection within " + options.connectTimeout.toMillis() + " ms";
            case ConnectException _ -> whom + " takes no connection";
            case SSLException e -> "no trusted connection could be made (" + e.getMessage() + ")";
            default -> LadleException.describe(failure);
        };
    }
}
