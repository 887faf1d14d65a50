package dev.ladle.engine.web;

import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpHeaders;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An answer whose body is still to be read. */
public record WebResponse(int status, HttpHeaders headers, InputStream body) implements AutoCloseable {
    private static final Pattern CHARSET = Pattern.compile("(?i)charset\\s*=\\s*\"?([^\\s;\",]+)");

    /** The charset that a Content-Type names. */
    public static Charset charsetOf(String contentType, Charset otherwise) {
        Matcher named = CHARSET.matcher(contentType);
        return named.find() ? Charset.forName(named.group(1), otherwise) : otherwise;
    }

    public Charset charset(Charset ifUnnamed) {
        return charsetOf(headers.firstValue("Content-Type").orElse(""), ifUnnamed);
    }

    public String text(Charset ifUnnamed) throws IOException {
        return new String(body.readAllBytes(), charset(ifUnnamed));
    }

    @Override
    public void close() throws IOException {
        body.close();
    }
}
