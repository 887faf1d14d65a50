package dev.ladle.steps.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.web.Certificates;
import dev.ladle.engine.web.Urls;
import dev.ladle.engine.web.Urls.Pair;
import dev.ladle.engine.web.WebAccess;
import dev.ladle.engine.web.WebLimits;
import dev.ladle.engine.web.WebOptions;
import dev.ladle.engine.web.WebRequest;
import dev.ladle.engine.web.WebResponse;
import dev.ladle.steps.web.Endpoint;
import dev.ladle.steps.web.ResponseFields;
import dev.ladle.steps.web.RowCalls;
import java.net.URI;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

@Step(
        id = "Rest",
        title = "REST client",
        folder = Folder.LOOKUP,
        help = "Sends one HTTP request for each incoming row, and adds the response to the row.",
        // The login is always sent with the first request.
        inert = "preemptive")
public record RestClient(
        @Setting(tag = "", label = "Address", tab = "Request")
        Endpoint endpoint,

        @Setting(
                tag = "method",
                label = "Method",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "!methodInField",
                initial = "GET",
                required = true,
                suggestions = {"GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"})
        String method,

        @Setting(tag = "dynamicMethod", label = "Take the method from a field")
        boolean methodInField,

        @Setting(
                tag = "methodFieldName",
                label = "Method field",
                kind = Kind.FIELD,
                appliesIf = "methodInField",
                required = true)
        String methodField,

        @Setting(
                tag = "bodyField",
                label = "Body field",
                help = "Sent with POST, PUT and PATCH.",
                kind = Kind.ANY_FIELD)
        String bodyField,

        @Setting(tag = "applicationType", label = "Body type", help = "A Content-Type header takes its place.")
        BodyType bodyType,

        @Setting(tag = "result", label = "Response", section = "Response")
        ResponseFields response,

        @Setting(tag = "headers/header", label = "Headers", tab = "Headers")
        List<Value> headers,

        @Setting(tag = "parameters/parameter", label = "Query parameters", tab = "Parameters")
        List<Value> parameters,

        @Setting(tag = "matrixParameters/matrixParameter", label = "Matrix parameters")
        List<Value> matrixParameters,

        @Setting(tag = "", label = "Access", tab = "Access") WebAccess access,
        @Setting(tag = "", label = "Certificates") Certificates certificates,

        @Setting(tag = Setting.LADLE, label = "Time-outs", tab = "Limits")
        Timeouts timeouts,

        @Setting(tag = Setting.LADLE, label = "Limits") WebLimits limits)
        implements PassesValues {

    public record Value(
            @Setting(tag = "field", label = "Field", kind = Kind.FIELD, required = true)
            String field,

            @Setting(tag = "name", label = "Name", kind = Kind.VARIABLE_TEXT, required = true)
            String name)
            implements RowCalls.FieldValue {}

    public record Timeouts(
            @Setting(
                    tag = "connect_timeout",
                    label = "Connection time-out (ms)",
                    help = "0 waits for ever.",
                    kind = Kind.VARIABLE_TEXT,
                    absent = "30000")
            String connect,

            @Setting(
                    tag = "read_timeout",
                    label = "Read time-out (ms)",
                    help = "The longest that the server may stay silent. 0 waits for ever.",
                    kind = Kind.VARIABLE_TEXT,
                    absent = "600000")
            String read) {}

    public enum BodyType implements Choice {
        TEXT_PLAIN("text/plain"),
        XML("application/xml"),
        JSON("application/json"),
        OCTET_STREAM("application/octet-stream"),
        XHTML("application/xhtml+xml"),
        FORM_URLENCODED("application/x-www-form-urlencoded"),
        ATOM_XML("application/atom+xml"),
        SVG_XML("application/svg+xml"),
        TEXT_XML("text/xml");

        private final String mediaType;

        BodyType(String mediaType) {
            this.mediaType = mediaType;
        }

        @Override
        public String code() {
            return name().replace('_', ' ');
        }

        @Override
        public String label() {
            return mediaType;
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(response.fields(inputs.variables()));
    }

    @Override
    public Traits traits() {
        boolean onlyReads = !methodInField && WebRequest.onlyReads(method);
        return Traits.ROW_BY_ROW.reaching(onlyReads ? Traits.Reach.QUERIES : Traits.Reach.WRITES);
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>(certificates.check());
        if (WebRequest.onlyReads(method) && !(parameters.isEmpty() && matrixParameters.isEmpty())) {
            findings.add(Finding.difference("Kettle 9.0 drops the parameters of a " + method + "; Ladle sends them."));
        }
        return findings;
    }

    @Override
    public Operator open(StepContext context) {
        WebOptions options = access.applyTo(limits.options(context), context)
                .timeouts(timeouts.connect(), timeouts.read(), context)
                .tls(certificates.context(context));
        if (!context.expand(access.proxyHost()).isBlank()) {
            // As in Kettle, with a proxy the login is the proxy's.
            options.login("");
        }
        return new RowCalls(
                context,
                options,
                "Rest001",
                response.fields(context.variables()),
                (row, client) -> response.fetch(client, request(row, context), UTF_8, false));
    }

    private WebRequest request(RowCalls.Row row, Environment environment) {
        String verb = (methodInField ? row.textOrEmpty(methodField) : environment.expand(method))
                .strip()
                .toUpperCase(Locale.ROOT);
        if (!verb.matches("GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS")) {
            throw new LadleException(RowErrors.quote(verb) + " is not an HTTP method.");
        }
        URI url = Urls.with(
                endpoint.of(row, environment.variables()), row.pairs(matrixParameters), row.pairs(parameters));
        List<Pair> sent = row.pairs(headers);
        return new WebRequest(verb, url, sent, verb.matches("POST|PUT|PATCH") ? body(row, sent) : null);
    }

    private WebRequest.Body body(RowCalls.Row row, List<Pair> sent) {
        String type = WebRequest.contentType(sent, bodyType.mediaType);
        Charset charset = WebResponse.charsetOf(type, UTF_8);
        String text = bodyField.isEmpty() ? "" : row.body(bodyField, type, charset);
        return WebRequest.Body.of(type, text.getBytes(charset));
    }
}
