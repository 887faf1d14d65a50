package dev.ladle.steps.web;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.web.Urls;
import dev.ladle.engine.web.WebClient;
import dev.ladle.engine.web.WebRequest;
import dev.ladle.engine.web.WebResponse;
import dev.ladle.steps.json.JsonText;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The fields that a web step fills from each response. Nest it with the tag {@code result}. */
public record ResponseFields(
        @Setting(tag = "name", label = "Body field", kind = Kind.NEW_FIELD, initial = "result")
        String body,

        @Setting(
                tag = "code",
                label = "Status field",
                help = "A status such as 404 or 500 does not fail the row: test this field.",
                kind = Kind.NEW_FIELD)
        String status,

        @Setting(tag = "response_time", label = "Response time field", help = "In milliseconds.", kind = Kind.NEW_FIELD)
        String time,

        @Setting(tag = "response_header", label = "Headers field", help = "A JSON object.", kind = Kind.NEW_FIELD)
        String headers) {

    public List<Field> fields(Variables variables) {
        Conversions conversions = Conversions.of(variables);
        return wanted(List.of(
                conversions.newField(variables.expand(body), ValueType.STRING),
                conversions.newField(variables.expand(status), ValueType.INTEGER),
                conversions.newField(variables.expand(time), ValueType.INTEGER),
                conversions.newField(variables.expand(headers), ValueType.STRING)));
    }

    /** Sends the request, and gives the values of {@link #fields}. */
    public List<Object> fetch(WebClient client, WebRequest request, Charset ifUnnamed, boolean failsIfUnauthorized) {
        long start = System.nanoTime();
        return client.send(request, response -> {
            long milliseconds = Duration.ofNanos(System.nanoTime() - start).toMillis();
            if (failsIfUnauthorized && response.status() == 401) {
                throw new LadleException(Urls.shown(request.url()) + " refused the login (status 401).");
            }
            return wanted(List.of(response.text(ifUnnamed), (long) response.status(), milliseconds, json(response)));
        });
    }

    private <T> List<T> wanted(List<T> all) {
        List<String> names = List.of(body, status, time, headers);
        return IntStream.range(0, all.size())
                .filter(i -> !names.get(i).isEmpty())
                .mapToObj(all::get)
                .toList();
    }

    /** The JDK hands names over in lower case. They get their usual capitals back, which JSON paths rely on. */
    private static String json(WebResponse response) {
        Map<String, Object> all = new LinkedHashMap<>();
        response.headers().map().forEach((name, values) -> {
            String usual = Pattern.compile("^et(?=ag$)|^www|\\b[a-z]")
                    .matcher(name)
                    .replaceAll(initial -> initial.group().toUpperCase(Locale.ROOT));
            all.put(usual, values.size() == 1 ? values.getFirst() : values);
        });
        return JsonText.of(all);
    }
}
