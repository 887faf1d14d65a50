package dev.ladle.engine.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.variable.Variables.Part;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds web addresses in which values stay values. */
public final class Urls {
    private static final Pattern PAST_THE_HOST = Pattern.compile("(?s)\\s*[^/?#]*//[^/?#]*[/?#].*");
    private static final Pattern ILLEGAL = Pattern.compile("[^!-~]+|[\"<>\\\\^`{|}]|%(?!\\p{XDigit}{2})");
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{[\\w.]+}");

    /** A name and a value: a header, a parameter or a form's field. A parameter with no value is its name alone. */
    public record Pair(String name, @Nullable String value) {}

    private Urls() {}

    public static URI of(String setting, Variables variables) {
        return of(variables.expandToParts(setting));
    }

    /** Encodes the values from a query, and in the rest only the characters that no URL may hold. */
    public static URI of(List<Part> parts) {
        StringBuilder url = new StringBuilder();
        for (Part part : parts) {
            url.append(part.fromQuery() ? valueAfter(url, part.text()) : part.text());
        }
        Matcher unset = VARIABLE.matcher(url);
        if (unset.find()) {
            throw new LadleException("The URL holds " + unset.group() + ", which has no value here.");
        }
        return parse(url.toString());
    }

    /** The text is left out of errors, since it may hold a password. */
    static URI parse(String text) {
        if (text.isBlank()) {
            throw new LadleException("The URL is empty.");
        }
        URI url = reference(text);
        if (!"http".equalsIgnoreCase(url.getScheme()) && !"https".equalsIgnoreCase(url.getScheme())) {
            throw new LadleException("The URL must start with http:// or https://");
        }
        if (url.getHost() == null || url.getPort() > 0xFFFF) {
            throw new LadleException("The URL has no valid host name and port.");
        }
        return url;
    }

    static URI reference(String text) {
        try {
            return new URI(ILLEGAL.matcher(text.strip()).replaceAll(illegal -> encode(illegal.group())));
        } catch (URISyntaxException e) {
            throw new LadleException("The URL is not valid: " + e.getReason() + " at character " + (e.getIndex() + 1));
        }
    }

    /** Adds matrix parameters to the path and query parameters to the query. */
    public static URI with(URI url, List<Pair> matrix, List<Pair> query) {
        String path = url.getRawPath().isEmpty() ? "/" : url.getRawPath();
        StringJoiner all = new StringJoiner("&", "?", "").setEmptyValue("");
        if (url.getRawQuery() != null && !url.getRawQuery().isEmpty()) {
            all.add(url.getRawQuery());
        }
        query.forEach(pair -> all.add(spell(pair, UTF_8)));
        String segment = matrix.stream().map(pair -> ";" + spell(pair, UTF_8)).collect(Collectors.joining());
        return URI.create(url.getScheme() + "://" + url.getRawAuthority() + path + segment + all);
    }

    /** The body of a submitted form. */
    public static String form(List<Pair> fields, Charset charset) {
        return fields.stream()
                .map(field -> spell(field, charset).replace("%20", "+"))
                .collect(Collectors.joining("&"));
    }

    /** For messages: only the server, since logins, paths and queries all can hold secrets. */
    public static String shown(URI url) {
        return url.getScheme() + "://" + url.getHost() + (url.getPort() < 0 ? "" : ":" + url.getPort());
    }

    private static String valueAfter(CharSequence start, String value) {
        if (!PAST_THE_HOST.matcher(start).matches() && !value.isEmpty()) {
            throw new LadleException("A value from a query cannot choose the server of a URL.");
        }
        if (start.toString().indexOf('?') < 0 && value.matches("\\.\\.?")) {
            throw new LadleException("The value '" + value + "' from a query cannot be part of a URL's path.");
        }
        return encode(value);
    }

    private static String spell(Pair pair, Charset charset) {
        return encode(pair.name(), charset) + (pair.value() == null ? "" : "=" + encode(pair.value(), charset));
    }

    private static String encode(String value) {
        return encode(value, UTF_8);
    }

    private static String encode(String value, Charset charset) {
        return URLEncoder.encode(value, charset).replace("+", "%20");
    }
}
