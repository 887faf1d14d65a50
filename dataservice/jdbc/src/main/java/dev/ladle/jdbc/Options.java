package dev.ladle.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.UnsupportedEncodingException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URLDecoder;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a URL and its properties say. Properties beat the URL. */
final class Options {
    static final String SCHEME = "jdbc:pdi:";

    private static final String PARAMETER = "PARAMETER_";
    private static final Pattern URL_PARTS =
            Pattern.compile("(?s)jdbc:pdi://(\\[[^\\]]+]|[^/?:@]+)(?::(\\d{1,5}))?(/[^?]*)?(?:\\?(.*))?");
    private static final Pattern ENCODED = Pattern.compile("(?s)(?:[^%]*+%\\p{XDigit}{2})++[^%]*+");
    private static final String[][] KNOWN = {
        {"user", "The account on the server"},
        {"password", "Its password"},
        {"secure", "true to connect with TLS"},
        {"certificate", "A file with the certificates to trust, in place of Java's own"},
        {"maxrows", "The most rows that a query gives"},
        {"webappname", "Goes before the URL's path"},
        {"proxyhostname", "An HTTP proxy"},
        {"proxyport", "Its port"},
        {"nonproxyhosts", "A regular expression for the hosts that are reached without it"}
    };

    private final Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, String> parameters = new TreeMap<>();
    private final String host;
    private final String port;
    private final String path;

    Options(String url, @Nullable Properties properties) throws SQLException {
        Matcher parts = URL_PARTS.matcher(url.trim());
        if (!parts.matches()) {
            // The URL may hold a password, so it is left out.
            throw Errors.cannotConnect("The URL must look like jdbc:pdi://host:port/kettle?option=value.", null);
        }
        host = String.valueOf(parts.group(1));
        port = parts.group(2) == null ? "" : ":" + parts.group(2);
        path = withoutSlashes(Objects.toString(parts.group(3), ""));
        for (String option : Objects.toString(parts.group(4), "").split("&", -1)) {
            String[] nameAndValue = option.split("=", 2);
            put(decoded(nameAndValue[0]), nameAndValue.length == 2 ? decoded(nameAndValue[1]) : "");
        }
        if (properties != null) {
            properties.stringPropertyNames().forEach(name -> put(name, properties.getProperty(name, "")));
        }
        if (Boolean.parseBoolean(get("local"))) {
            throw Errors.cannotConnect("local=true is not supported. Give the host and port of 'ladle serve'.", null);
        }
    }

    static DriverPropertyInfo[] described(Properties given) {
        return Stream.of(KNOWN)
                .map(option -> {
                    DriverPropertyInfo info = new DriverPropertyInfo(option[0], given.getProperty(option[0]));
                    info.description = option[1];
                    return info;
                })
                .toArray(DriverPropertyInfo[]::new);
    }

    /** Empty if it is not given. */
    String get(String name) {
        return values.getOrDefault(name, "");
    }

    int number(String name, int otherwise) throws SQLException {
        try {
            return get(name).isEmpty() ? otherwise : Integer.parseInt(get(name).trim());
        } catch (NumberFormatException e) {
            throw Errors.cannotConnect("The option " + name + " is '" + get(name) + "', which is no number.", e);
        }
    }

    /** With their prefix, as the server takes them. */
    Map<String, String> parameters() {
        return parameters;
    }

    /** The URL with no options, since they may be secret. */
    String shown() {
        return SCHEME + "//" + host + port + "/" + path;
    }

    /** The web address that the names of requests are added to. */
    String base() throws SQLException {
        if (!get("secure").matches("(?i)true|false|")) {
            throw Errors.cannotConnect("The option secure must be true or false.", null);
        }
        boolean secure = Boolean.parseBoolean(get("secure"));
        if (!secure && !get("certificate").isEmpty()) {
            throw Errors.cannotConnect("The option certificate needs secure=true.", null);
        }
        String application = withoutSlashes(get("webappname"));
        return (secure ? "https://" : "http://") + host + port + "/" + (application.isEmpty() ? "" : application + "/")
                + (path.isEmpty() ? "kettle" : path) + "/";
    }

    /** Null leaves the choice to Java's own settings. */
    @Nullable
    Proxy proxy() throws SQLException {
        if (get("proxyhostname").isEmpty()) {
            return null;
        }
        try {
            return host.matches(get("nonproxyhosts"))
                    ? Proxy.NO_PROXY
                    : new Proxy(Proxy.Type.HTTP, new InetSocketAddress(get("proxyhostname"), number("proxyport", 80)));
        } catch (IllegalArgumentException e) {
            throw Errors.cannotConnect("The proxy's options are not valid: " + e.getMessage(), e);
        }
    }

    /** Names the original's options that are given and have no effect. */
    @Nullable
    SQLWarning warning() {
        String idle = Stream.of("debugtrans", "windowmode", "windowsize", "windowevery", "windowlimit")
                .filter(values::containsKey)
                .collect(Collectors.joining(", "));
        return idle.isEmpty() ? null : new SQLWarning("These options have no effect: " + idle + ".", "01000");
    }

    private void put(String name, String value) {
        if (!value.isEmpty()) {
            (name.startsWith(PARAMETER) ? parameters : values).put(name, value);
        }
    }

    private static String withoutSlashes(String path) {
        return path.replaceAll("^/+|/+$", "");
    }

    /** The original decodes twice, so its clients encode twice. */
    @SuppressWarnings("JdkObsolete") // Java 8 has no form that takes a Charset.
    private static String decoded(String text) throws SQLException {
        try {
            String once = URLDecoder.decode(text, UTF_8.name());
            return ENCODED.matcher(once).matches() ? URLDecoder.decode(once, UTF_8.name()) : once;
        } catch (UnsupportedEncodingException | IllegalArgumentException e) {
            throw Errors.cannotConnect("A percent sign in the URL's options must be written %25.", null);
        }
    }
}
