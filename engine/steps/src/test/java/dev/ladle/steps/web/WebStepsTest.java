package dev.ladle.steps.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.web.WebLimits;
import dev.ladle.engine.xml.Element;
import dev.ladle.steps.Trial;
import dev.ladle.steps.lookup.RestClient;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebStepsTest {
    private static final String RESULT = "<result><name>body</name><code>status</code></result>";
    private static final String LOGIN = "<httpLogin>ann</httpLogin><httpPassword>s3cret</httpPassword>";
    private static final String BASIC = "Basic YW5uOnMzY3JldA==";
    private static final String KEY = "<headers><header><field>v</field><name>X-Key</name></header></headers>";
    private static final String URL_IN_FIELD = "<urlInField>Y</urlInField><urlField>v</urlField>";

    private final LocalServer server = new LocalServer();

    @TempDir
    Path folder;

    @AfterEach
    void stopServer() {
        server.close();
    }

    @Test
    void restSendsEveryMethodWithParametersAndBody() {
        String settings = """
                <dynamicMethod>Y</dynamicMethod><methodFieldName>m</methodFieldName><bodyField>v</bodyField>
                <applicationType>JSON</applicationType>
                <parameters><parameter><field>v</field><name>q</name></parameter></parameters>
                <matrixParameters><matrixParameter><field>m</field><name>x</name></matrixParameter></matrixParameters>
                """;
        assertThat(rest("/a b?z=1", settings)
                        .input("m:String | v:String", "GET | é&", "HEAD | a", "DELETE | a", "patch | é")
                        .rows())
                .containsExactly(
                        "GET | é& | GET /a%20b;x=GET?z=1&q=%C3%A9%26 | 200",
                        "HEAD | a | <empty> | 200",
                        "DELETE | a | DELETE /a%20b;x=DELETE?z=1&q=a | 200",
                        "patch | é | PATCH /a%20b;x=patch?z=1&q=%C3%A9 é | 200");
        assertThat(server.lastHeader("Content-Type")).isEqualTo("application/json");
    }

    @Test
    void anErrorStatusIsAnAnswerWithHeaders() {
        server.on("/no", exchange -> {
            exchange.getResponseHeaders().add("X-Rate-Limit", "5");
            LocalServer.reply(exchange, 401, "no");
        });
        String all =
                "<result><code>s</code><response_time>t</response_time><response_header>h</response_header></result>";
        assertThat(once(new Trial("Rest", "<method>GET</method>" + url("/no") + all))
                        .rows()
                        .getFirst())
                .matches("a \\| 401 \\| \\d+ \\| \\{.*\"X-Rate-Limit\":\"5\".*");
        assertThat(once(new Trial("HTTP", url("/no") + RESULT)).failure()).contains("refused the login");
    }

    @Test
    void credentialsFollowARedirectOnlyOnTheSameServer() {
        try (LocalServer other = new LocalServer()) {
            server.redirect("/here", "/end");
            server.redirect("/away", other.url("/end"));
            assertThat(once(rest("/here", LOGIN + KEY)).rows()).containsExactly("a | GET /end | 200");
            assertThat(Stream.of("Authorization", "X-Key", "Cookie").map(server::lastHeader))
                    .containsExactly(BASIC, "a", "visit=1");
            assertThat(once(rest("/away", LOGIN + KEY)).rows()).containsExactly("a | GET /end | 200");
            assertThat(Stream.of("Authorization", "X-Key").map(other::lastHeader))
                    .containsOnlyNulls();
        }
        server.redirect("/loop", "/loop");
        assertThat(once(rest("/loop", "")).failure()).contains("redirects more than 20 times");
    }

    @Test
    void cookiesOutliveARowOnlyIfAsked() {
        server.redirect("/login", "/end");
        String[] rows = {"v:String", server.url("/login"), server.url("/next")};
        rest("", URL_IN_FIELD).input(rows).rows();
        assertThat(server.lastHeader("Cookie")).isNull();
        rest("", URL_IN_FIELD + own("keep_cookies", "Y")).input(rows).rows();
        assertThat(server.lastHeader("Cookie")).isEqualTo("visit=1");
    }

    @Test
    void secretsReachNoLog() {
        Trial trial = rest("", LOGIN + URL_IN_FIELD + KEY)
                .input("v:String", server.url("/?key=s3cret"), server.url("/s3cret<lf>x"));
        assertThat(trial.failure()).contains("Row 2", "header 'X-Key'");
        assertThat(trial.log()).contains("status 200").doesNotContain("s3cret", BASIC);
    }

    @Test
    void theLoginGoesToAProxyThatAsks() {
        try (LocalServer proxy = new LocalServer()) {
            proxy.on(
                    "/p",
                    exchange -> LocalServer.reply(
                            exchange,
                            BASIC.equals(exchange.getRequestHeaders().getFirst("Proxy-Authorization")) ? 200 : 407,
                            "proxied"));
            String through = "<proxyHost>127.0.0.1</proxyHost><proxyPort>" + proxy.port() + "</proxyPort>";
            assertThat(once(rest("/p", LOGIN + through)).rows()).containsExactly("a | proxied | 200");
            assertThat(proxy.lastHeader("Authorization")).isNull();
        }
    }

    @Test
    void aPostIsRepeatedOnlyIfTheServerTurnedItAway() {
        Deque<Integer> statuses = new ArrayDeque<>(List.of(429, 503, 502, 502, 200));
        server.on("/busy", exchange -> LocalServer.reply(exchange, statuses.remove(), "r"));
        String retrying = url("/busy") + RESULT + own("retries", "5", "retry_delay", "1");
        assertThat(once(new Trial("HTTPPOST", retrying)).rows()).containsExactly("a | r | 502");
        assertThat(once(new Trial("HTTP", retrying)).rows()).containsExactly("a | r | 200");
    }

    @Test
    void silenceTimesOutAndStopCancels() throws InterruptedException {
        CountDownLatch asked = new CountDownLatch(2);
        server.on("/silent", _ -> asked.countDown());
        server.on("/stalls", exchange -> {
            exchange.sendResponseHeaders(200, 10);
            exchange.getResponseBody().flush();
        });
        for (String path : List.of("/stalls", "/silent")) {
            assertThat(once(rest(path, own("read_timeout", "300"))).failure()).contains("sent nothing for 300 ms");
        }
        Run run = once(rest("/silent", own("read_timeout", "0"))).start();
        asked.await();
        run.stop();
        assertThat(run.await().status()).isEqualTo(RunResult.Status.STOPPED);
    }

    @Test
    void theLimitCountsUnpackedBytes() {
        server.on("/packed", exchange -> {
            exchange.getResponseHeaders().add("Content-Encoding", "gzip");
            exchange.sendResponseHeaders(200, 0);
            try (OutputStream body = new GZIPOutputStream(exchange.getResponseBody())) {
                body.write("x"
                        .repeat(Integer.parseInt(exchange.getRequestURI().getQuery()))
                        .getBytes(UTF_8));
            }
        });
        Trial trial = rest("", URL_IN_FIELD + own("largest_response", "1"))
                .input("v:String", server.url("/packed?2000000"), server.url("/packed?3"))
                .withErrorHop();
        assertThat(trial.rows()).singleElement().asString().endsWith("xxx | 200");
        assertThat(trial.rejected()).singleElement().asString().endsWith("2000000 | Rest001");
    }

    @Test
    void aValueFromAQueryStaysAValueOnEveryWayIntoAUrl() {
        String template = server.url("/r/${Q}?q=${Q}");
        String field = "<fields><field><name>v</name><type>String</type><%s>%s</%1$s></field></fields>";
        List<Trial> ways = List.of(
                once(rest("/r/${Q}?q=${Q}", "")),
                rest("", URL_IN_FIELD).after("GetVariable", field.formatted("variable", template)),
                rest("", URL_IN_FIELD).after("RowGenerator", "<limit>1</limit>" + field.formatted("nullif", template)));
        for (Trial way : ways) {
            assertThat(way.askedFor("a/b&c=#").rows().getFirst()).contains("GET /r/a%2Fb%26c%3D%23?q=a%2Fb%26c%3D%23");
        }
        assertThat(rest("", URL_IN_FIELD)
                        .input("v:String", server.url("/?q=a&b"))
                        .askedFor("a&b")
                        .failure())
                .contains("cannot be told from the text around it");
        assertThat(once(rest("/r/${Q}/x", "")).askedFor("..").failure()).contains("cannot be part of a URL's path");
        assertThat(once(new Trial("HTTP", "<url>${Q}</url>"))
                        .askedFor(server.url("/"))
                        .failure())
                .contains("cannot choose the server");
    }

    @Test
    void postSendsAFormAFieldOrAFile() throws IOException {
        String form = "<arg><name>v</name><parameter>f</parameter></arg>";
        String query = "<query><name>v</name><parameter>q</parameter></query>";
        assertThat(post("<lookup>" + query + "</lookup>", "a é")).contains("POST / q=a+%C3%A9 |");
        assertThat(post("<lookup>" + form + query + "</lookup>", "a b")).contains("POST /?q=a%20b f=a+b |");
        assertThat(server.lastHeader("Content-Type")).isEqualTo("application/x-www-form-urlencoded");
        assertThat(post("<requestEntity>v</requestEntity>", "<a/>")).contains("POST / <a/> |");
        assertThat(server.lastHeader("Content-Type")).isEqualTo("text/xml");
        Path file = Files.writeString(folder.resolve("body.xml"), "<file/>");
        assertThat(post("<requestEntity>v</requestEntity><postafile>Y</postafile>", file.toString()))
                .contains("POST / <file/> |");
    }

    @Test
    void getSendsParametersAndHeaders() {
        String lookup = "<lookup><arg><name>v</name><parameter>q</parameter></arg>"
                + "<header><name>v</name><parameter>X-Key</parameter></header></lookup>";
        assertThat(once(new Trial("HTTP", url("/") + LOGIN + lookup + RESULT)).rows())
                .containsExactly("a | GET /?q=a | 200");
        assertThat(Stream.of("Authorization", "X-Key").map(server::lastHeader)).containsExactly(BASIC, "a");
    }

    @Test
    void aServiceIsAvailableIfItAnswersWell() {
        server.on("/gone", exchange -> LocalServer.reply(exchange, 404, ""));
        assertThat(new Trial("WebServiceAvailable", "<urlField>v</urlField><resultfieldname>up</resultfieldname>")
                        .input("v:String", server.url("/"), server.url("/gone"), "nonsense")
                        .rows())
                .map(row -> row.endsWith("true"))
                .containsExactly(true, false, false);
    }

    @Test
    void jsonInputReadsAUrl() {
        server.on("/json", exchange -> LocalServer.reply(exchange, 200, "[{\"n\":1},{\"n\":2}]"));
        server.on("/gone", exchange -> LocalServer.reply(exchange, 404, "{}"));
        String settings = "<IsInFields>Y</IsInFields><readurl>Y</readurl><valueField>v</valueField>"
                + "<removeSourceField>Y</removeSourceField><fields><field><name>n</name><path>$[*].n</path></field></fields>";
        Trial trial = new Trial("JsonInput", settings).input("v:String", server.url("/gone"), server.url("/json"));
        assertThat(trial.withErrorHop().rows()).containsExactly("1", "2");
        assertThat(trial.rejected()).hasSize(1);
    }

    @Test
    void aTrustStoreAdmitsItsServer() throws Exception {
        Path store = folder.resolve("keys.p12");
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        new ProcessBuilder(
                        keytool,
                        "-genkeypair",
                        "-keyalg",
                        "EC",
                        "-dname",
                        "CN=test",
                        "-ext",
                        "san=ip:127.0.0.1",
                        "-storepass",
                        "secret",
                        "-keystore",
                        store.toString())
                .start()
                .waitFor();
        KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
        keys.init(KeyStore.getInstance(store.toFile(), "secret".toCharArray()), "secret".toCharArray());
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(keys.getKeyManagers(), null, null);
        HttpsServer https = HttpsServer.create(LocalServer.freeAddress(), 0);
        https.setHttpsConfigurator(new HttpsConfigurator(tls));
        try (LocalServer secure = new LocalServer(https)) {
            String settings = "<method>GET</method><url>https://127.0.0.1:" + secure.port() + "</url>" + RESULT;
            String trust =
                    "<trustStoreFile>" + store + "</trustStoreFile><trustStorePassword>secret</trustStorePassword>";
            assertThat(once(new Trial("Rest", settings)).failure()).contains("no trusted connection");
            assertThat(once(new Trial("Rest", settings + trust)).rows()).containsExactly("a | GET / | 200");
        }
    }

    @Test
    void ownSettingsLiveInTheLadleGroupBesideOthers() {
        Element step = Element.parse("<step><attributes><group><name>Other</name></group></attributes><GUI/></step>");
        RestClient plain = Binding.read(RestClient.class, step);
        Form form = Form.of(RestClient.class);
        RestClient patient = form.with(plain, form.property("limits"), new WebLimits("3", "1000", "256", false));
        Element written = Binding.write(step, patient);
        assertThat(written.all("attributes/group"))
                .map(group -> group.text("name"))
                .containsExactly("Other", "Ladle");
        assertThat(Binding.read(RestClient.class, written)).isEqualTo(patient);
        assertThat(Binding.write(written, plain).source()).doesNotContain("Ladle");
    }

    private String post(String settings, String value) {
        return new Trial("HTTPPOST", url("/") + RESULT + settings)
                .input("v:String", value)
                .rows()
                .getFirst();
    }

    private Trial rest(String path, String settings) {
        return new Trial("Rest", "<method>GET</method>" + url(path) + RESULT + settings);
    }

    private String url(String path) {
        return "<url>" + server.url(path) + "</url>";
    }

    private static Trial once(Trial trial) {
        return trial.input("v:String", "a");
    }

    private static String own(String... keysAndValues) {
        return "<attributes><group><name>Ladle</name>"
                + "<attribute><key>%s</key><value>%s</value></attribute>"
                        .repeat(keysAndValues.length / 2)
                        .formatted((Object[]) keysAndValues)
                + "</group></attributes>";
    }
}
