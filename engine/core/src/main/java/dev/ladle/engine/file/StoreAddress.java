package dev.ladle.engine.file;

import dev.ladle.engine.LadleException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parts of {@code scheme://user:password@host/path}. Any but the scheme may be empty. */
public record StoreAddress(String scheme, String user, String password, String host, String path) {
    private static final Pattern FORM = Pattern.compile(
            "(?s)([^:]+)://(?:([^/:@]*+)(?::([^/]*))?@)?([\\w.-]*+(?::\\d++)?|\\[[\\p{XDigit}:]++](?::\\d++)?)(/.*)?");

    public static StoreAddress parse(String url) {
        Matcher parts = FORM.matcher(url);
        // With a slash in it, a password of digits would pass for a port.
        if (!parts.matches() || url.matches("(?s)[^:]+://[^/@]*:\\d++/[^/]*@.*")) {
            throw new LadleException(
                    "An address is not of the form scheme://host/path. Write a / in a password as %2F.");
        }
        IntFunction<String> part = group -> LocalFile.decode(Objects.requireNonNullElse(parts.group(group), ""));
        return new StoreAddress(
                part.apply(1).toLowerCase(Locale.ROOT),
                part.apply(2),
                part.apply(3),
                part.apply(4),
                normal(part.apply(5)));
    }

    /** Without empty parts, {@code .} and {@code ..}. */
    static String normal(String path) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : path.split("/", -1)) {
            if (part.equals("..")) {
                if (parts.pollLast() == null) {
                    throw new LadleException("The path '" + path + "' leads above the root.");
                }
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }

    @Override
    public String toString() {
        return scheme + "://" + host + "/" + path;
    }
}
