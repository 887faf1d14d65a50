package dev.ladle.steps.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.web.Urls;
import dev.ladle.engine.web.Urls.Pair;
import dev.ladle.engine.web.WebAccess;
import dev.ladle.engine.web.WebLimits;
import dev.ladle.engine.web.WebOptions;
import dev.ladle.engine.web.WebRequest;
import dev.ladle.engine.web.WebRequest.Body;
import dev.ladle.steps.web.Argument;
import dev.ladle.steps.web.Endpoint;
import dev.ladle.steps.web.ResponseFields;
import dev.ladle.steps.web.RowCalls;
import dev.ladle.steps.web.SocketSettings;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;

@Step(
        id = "HTTPPOST",
        title = "HTTP post",
        folder = Folder.LOOKUP,
        help = "Posts a field, a file or a form for each incoming row, and adds the response to the row.",
        inert = "closeIdleConnectionsTime")
public record HttpPost(
        @Setting(tag = "", label = "Address", tab = "Request")
        Endpoint endpoint,

        @Setting(
                tag = "requestEntity",
                label = "Body field",
                help = "Sent as text/xml, unless a Content-Type header says otherwise.",
                kind = Kind.FIELD)
        String bodyField,

        @Setting(tag = "postafile", label = "It names a file to send", appliesIf = "bodyField")
        boolean postsFile,

        @Setting(tag = "encoding", label = "Encoding", help = "UTF-8 if empty.", kind = Kind.ENCODING)
        String encoding,

        @Setting(tag = "result", label = "Response", section = "Response")
        ResponseFields response,

        @Setting(
                tag = "lookup/arg",
                label = "Form fields and headers",
                help = "Form fields are the body if there is no Body field.",
                tab = "Fields")
        List<BodyArgument> arguments,

        @Setting(
                tag = "lookup/query",
                label = "Query parameters",
                help = "As in Kettle, they are posted as a form if nothing else is the body.")
        List<Argument> parameters,

        @Setting(tag = "", label = "Access", tab = "Access") WebAccess access,

        @Setting(tag = "", label = "Time-outs", tab = "Limits")
        SocketSettings timeouts,

        @Setting(tag = Setting.LADLE, label = "Limits") WebLimits limits)
        implements StepSettings {

    public record BodyArgument(
            @Setting(tag = "", label = "Argument") Argument argument,
            @Setting(tag = "header", label = "Is a header") boolean isHeader) {}

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(response.fields(inputs.variables()));
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW.reaching(Traits.Reach.WRITES);
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>();
        boolean hasForm = !arguments(false).isEmpty();
        if (hasForm && !bodyField.isEmpty()) {
            findings.add(Finding.problem("The form fields are not sent, since the Body field is the body."));
        }
        if (!parameters.isEmpty() && hasOtherBody()) {
            findings.add(Finding.difference("Kettle sends either the query parameters or the body; Ladle sends both."));
        } else if (bodyField.isEmpty() && (hasForm || !parameters.isEmpty())) {
            findings.add(Finding.difference("Unless a header names its type, Kettle sends a form as text/xml."));
        }
        return findings;
    }

    @Override
    public Operator open(StepContext context) {
        Charset charset = Encodings.named(context.expand(encoding));
        WebOptions options = timeouts.options(access, limits, context);
        return new RowCalls(context, options, "HTTPPOST001", response.fields(context.variables()), (row, client) -> {
            List<Pair> query = hasOtherBody() ? row.pairs(parameters) : List.of();
            URI url = Urls.with(endpoint.of(row, context.variables()), List.of(), query);
            WebRequest request = new WebRequest("POST", url, row.pairs(arguments(true)), body(row, charset, context));
            return response.fetch(client, request, charset, true);
        });
    }

    private Body body(RowCalls.Row row, Charset charset, Environment environment) throws IOException {
        if (bodyField.isEmpty()) {
            String form = Urls.form(row.pairs(hasOtherBody() ? arguments(false) : parameters), charset);
            return Body.of("application/x-www-form-urlencoded", form.getBytes(UTF_8));
        }
        String type = encoding.isBlank() ? "text/xml" : "text/xml; charset=" + charset.name();
        if (postsFile) {
            return Body.of(type, environment.locate(row.textOrEmpty(bodyField)));
        }
        String text = row.body(bodyField, WebRequest.contentType(row.pairs(arguments(true)), type), charset);
        if (!charset.newEncoder().canEncode(text)) {
            throw new LadleException("The body has a character that " + charset.name() + " lacks.");
        }
        return Body.of(type, text.getBytes(charset));
    }

    private boolean hasOtherBody() {
        return !bodyField.isEmpty() || !arguments(false).isEmpty();
    }

    private List<Argument> arguments(boolean headers) {
        return arguments.stream()
                .filter(row -> row.isHeader() == headers)
                .map(BodyArgument::argument)
                .toList();
    }
}
