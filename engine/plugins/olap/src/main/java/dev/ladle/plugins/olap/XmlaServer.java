package dev.ladle.plugins.olap;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.web.Urls;
import dev.ladle.engine.web.Urls.Pair;
import dev.ladle.engine.web.WebClient;
import dev.ladle.engine.web.WebOptions;
import dev.ladle.engine.web.WebRequest;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.text.StringEscapeUtils;

/** The two calls of XML for Analysis 1.1. One may be made while the answer to another is being read. */
final class XmlaServer implements AutoCloseable {
    private static final String NAMESPACE = "urn:schemas-microsoft-com:xml-analysis";

    interface Reading<T> {
        T read(Answer answer) throws XMLStreamException;
    }

    private final URI url;
    private final WebClient client;
    private final Map<String, String> properties = new LinkedHashMap<>();

    XmlaServer(OlapInput settings, Environment environment, Log log) {
        url = Urls.of(settings.url(), environment.variables());
        String password = Passwords.resolve(settings.password(), environment.variables());
        client = new WebClient(
                new WebOptions()
                        .keepingCookies(true)
                        .login(WebOptions.basic(environment.expand(settings.user()), password)),
                log);
        String catalog = environment.expand(settings.catalog());
        if (!catalog.isBlank()) {
            properties.put("Catalog", catalog);
        }
    }

    <T> T execute(String mdx, Reading<T> reading) {
        takeFirst("DataSourceInfo", "DISCOVER_DATASOURCES", "DataSourceName");
        takeFirst("Catalog", "DBSCHEMA_CATALOGS", "CATALOG_NAME");
        return call(
                "Execute",
                "<Command>" + tags(Map.of("Statement", mdx)) + "</Command>",
                "<Format>Multidimensional</Format><AxisFormat>TupleFormat</AxisFormat>",
                reading);
    }

    private void takeFirst(String property, String rowset, String column) {
        if (!properties.containsKey(property)) {
            discover(rowset, Map.of()).stream()
                    .limit(1)
                    .forEach(row -> properties.put(property, row.getOrDefault(column, "")));
        }
    }

    List<Map<String, String>> discover(String rowset, Map<String, String> restrictions) {
        String request =
                "<RequestType>%s</RequestType><Restrictions><RestrictionList>%s</RestrictionList></Restrictions>"
                        .formatted(rowset, tags(restrictions));
        return call("Discover", request, "", answer -> {
            List<Map<String, String>> rows = new ArrayList<>();
            while (!answer.enter("row").isEmpty()) {
                rows.add(answer.children());
            }
            return rows;
        });
    }

    String catalog() {
        return properties.getOrDefault("Catalog", "");
    }

    private <T> T call(String method, String content, String ownProperties, Reading<T> reading) {
        String envelope = """
                <?xml version="1.0" encoding="UTF-8"?>
                <soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/"><soap:Body>
                <%1$s xmlns="%2$s">%3$s<Properties><PropertyList>%4$s<Content>Data</Content></PropertyList></Properties></%1$s>
                </soap:Body></soap:Envelope>""".formatted(method, NAMESPACE, content, tags(properties) + ownProperties);
        WebRequest request = new WebRequest(
                "POST",
                url,
                List.of(new Pair("SOAPAction", "\"" + NAMESPACE + ":" + method + "\"")),
                WebRequest.Body.of("text/xml; charset=UTF-8", envelope.getBytes(UTF_8)));
        return client.send(request, response -> {
            // SOAP sends its faults with status 500.
            if (response.status() != 200 && response.status() != 500) {
                throw new LadleException(Urls.shown(url) + " gave status " + response.status()
                        + (response.status() == 401 ? ": the login was refused." : "."));
            }
            try {
                return reading.read(new Answer(response.body()));
            } catch (XMLStreamException e) {
                if (e.getCause() instanceof IOException broken) {
                    throw broken;
                }
                throw new LadleException(
                        "The answer of %s, with status %s, is not XML for Analysis: %s"
                                .formatted(
                                        Urls.shown(url),
                                        response.status(),
                                        LadleException.describe(e)
                                                .lines()
                                                .findFirst()
                                                .orElse("")),
                        e);
            }
        });
    }

    private static String tags(Map<String, String> values) {
        return values.entrySet().stream()
                .map(value ->
                        "<%1$s>%2$s</%1$s>".formatted(value.getKey(), StringEscapeUtils.escapeXml10(value.getValue())))
                .collect(Collectors.joining());
    }

    @Override
    public void close() {
        client.close();
    }
}
