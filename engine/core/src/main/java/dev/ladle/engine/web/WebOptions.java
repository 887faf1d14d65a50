package dev.ladle.engine.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Environment;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Base64;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** How a {@link WebClient} connects. Each method changes this object and returns it. */
public final class WebOptions {
    Duration connectTimeout = Duration.ofSeconds(30);
    Duration readTimeout = Duration.ofMinutes(10);
    long retries;
    Duration retryDelay = Duration.ZERO;
    long largestMegabytes = Integer.MAX_VALUE;
    boolean keepsCookies;
    String login = "";
    String proxyLogin = "";

    @Nullable
    InetSocketAddress proxy;

    @Nullable
    SSLContext tls;

    /** The value of an Authorization header; empty if there is no user. */
    public static String basic(String user, String password) {
        return user.isBlank()
                ? ""
                : "Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
    }

    /** Settings in milliseconds. An empty one keeps the default, and 0 or less waits for ever. */
    public WebOptions timeouts(String connect, String read, Environment environment) {
        connectTimeout = orForEver(environment.wholeNumber("connection time-out", connect, connectTimeout.toMillis()));
        readTimeout = orForEver(environment.wholeNumber("read time-out", read, readTimeout.toMillis()));
        return this;
    }

    public WebOptions retries(long count, Duration firstDelay) {
        retries = count;
        retryDelay = firstDelay;
        return this;
    }

    /** Counted after unpacking. Without it there is no limit, which suits a body that is streamed. */
    public WebOptions largestResponse(long megabytes) {
        largestMegabytes = Math.min(megabytes, Integer.MAX_VALUE);
        return this;
    }

    public WebOptions keepingCookies(boolean keeps) {
        keepsCookies = keeps;
        return this;
    }

    /** See {@link #basic}. */
    public WebOptions login(String authorization) {
        login = authorization;
        return this;
    }

    /** The login is sent once the proxy has asked for one. */
    public WebOptions proxy(String host, long port, String authorization) {
        if (port < 1 || port > 0xFFFF) {
            throw new LadleException("The proxy port is " + port + ", which is not between 1 and 65535.");
        }
        proxy = InetSocketAddress.createUnresolved(host, (int) port);
        proxyLogin = authorization;
        return this;
    }

    public WebOptions tls(@Nullable SSLContext context) {
        tls = context;
        return this;
    }

    private static Duration orForEver(long milliseconds) {
        return milliseconds > 0 ? Duration.ofMillis(milliseconds) : Duration.ofDays(3650);
    }
}
