package dev.ladle.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Base64;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/** Sends forms to the server. It keeps no session, and any thread may use it. */
final class Server {
    private static final int CONNECT_SECONDS = 30;
    private static final int LONGEST_ERROR = 1 << 16;
    private static final Pattern WEB_RESULT = Pattern.compile("(?s)<webresult>.*<message>(.*)</message>");

    private final String base;
    private final String login;
    private final @Nullable Proxy proxy;
    private final @Nullable SSLSocketFactory trusting;

    Server(Options options) throws SQLException {
        base = options.base();
        // The original unescapes both, so its clients may hold them escaped.
        login = unescaped(options.get("user")) + ":" + unescaped(options.get("password"));
        proxy = options.proxy();
        trusting = options.get("certificate").isEmpty() ? null : trusting(options.get("certificate"));
    }

    /** Returns once the server has answered with success. A wait of 0 has no end. */
    HttpURLConnection post(String endpoint, Map<String, String> form, int waitMillis) throws IOException, SQLException {
        HttpURLConnection http = open(endpoint);
        int connectSeconds = DriverManager.getLoginTimeout() > 0 ? DriverManager.getLoginTimeout() : CONNECT_SECONDS;
        http.setConnectTimeout(waitMillis > 0 ? Math.min(waitMillis, millis(connectSeconds)) : millis(connectSeconds));
        http.setReadTimeout(waitMillis);
        http.setInstanceFollowRedirects(false);
        http.setUseCaches(false);
        http.setDoOutput(true);
        http.setRequestProperty("Content-Type", "application/x-www-form-urlencoded; charset=UTF-8");
        http.setRequestProperty("Authorization", "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8)));
        try {
            http.connect();
        } catch (IOException e) {
            throw Errors.cannotConnect("Cannot connect to " + base + ": " + e, e);
        }
        try (OutputStream body = http.getOutputStream()) {
            body.write(encoded(form).getBytes(UTF_8));
        }
        if (http.getResponseCode() != HttpURLConnection.HTTP_OK) {
            throw refusal(http);
        }
        return http;
    }

    static int millis(int seconds) {
        return (int) Math.min(Integer.MAX_VALUE, 1000L * seconds);
    }

    private HttpURLConnection open(String endpoint) throws IOException, SQLException {
        URL url;
        try {
            url = new URI(base + endpoint + "/").toURL();
        } catch (URISyntaxException e) {
            throw Errors.cannotConnect(e.getMessage() + ".", e);
        }
        HttpURLConnection http = (HttpURLConnection) (proxy == null ? url.openConnection() : url.openConnection(proxy));
        if (trusting != null) {
            ((HttpsURLConnection) http).setSSLSocketFactory(trusting);
        }
        return http;
    }

    private SQLException refusal(HttpURLConnection http) throws IOException {
        int status = http.getResponseCode();
        String text;
        try (InputStream body = http.getErrorStream()) {
            text = body == null ? "" : new String(Values.bytesOf(body, LONGEST_ERROR), UTF_8).trim();
        }
        String state = http.getHeaderField("SQL-State");
        if (state != null) {
            return Errors.of(state, text);
        }
        Matcher result = WEB_RESULT.matcher(text);
        return Errors.of(
                status == HttpURLConnection.HTTP_UNAUTHORIZED ? "28000" : "08004",
                base + " answered " + status + ": "
                        + (result.find() ? unescaped(String.valueOf(result.group(1))) : http.getResponseMessage()));
    }

    @SuppressWarnings("JdkObsolete") // Java 8 has no form that takes a Charset.
    private static String encoded(Map<String, String> form) throws IOException {
        StringJoiner fields = new StringJoiner("&");
        for (Map.Entry<String, String> field : form.entrySet()) {
            fields.add(URLEncoder.encode(field.getKey(), UTF_8.name()) + "="
                    + URLEncoder.encode(field.getValue(), UTF_8.name()));
        }
        return fields.toString();
    }

    private static String unescaped(String markup) {
        return markup.replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&quot;", "\"")
                .replace("&amp;", "&");
    }

    private static SSLSocketFactory trusting(String file) throws SQLException {
        try (InputStream in = Files.newInputStream(Paths.get(file))) {
            KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
            trusted.load(null, null);
            for (Certificate certificate :
                    CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                trusted.setCertificateEntry("trusted" + trusted.size(), certificate);
            }
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(trusted);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
            return context.getSocketFactory();
        } catch (IOException | GeneralSecurityException e) {
            throw Errors.cannotConnect("Cannot read the certificate " + file + ": " + e, e);
        }
    }
}
